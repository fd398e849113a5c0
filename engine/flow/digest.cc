// Stored games hold digests, so a game that could be stored must always get the same one. A new
// fact may be added only if no such game has it.

#include "engine/flow/game.h"

namespace railhead {
namespace {

// FNV-1a over text and numbers.
class Hash {
 public:
  Hash& operator<<(std::string_view text) {
    for (const char c : text) Mix(static_cast<unsigned char>(c));
    Mix(0);
    return *this;
  }

  Hash& operator<<(int number) {
    const auto bits = static_cast<std::uint32_t>(number);
    for (unsigned shift = 0; shift < 32; shift += 8) Mix((bits >> shift) & 0xFFU);
    return *this;
  }

  std::uint64_t value() const { return value_; }

 private:
  void Mix(unsigned byte) { value_ = (value_ ^ byte) * 0x100000001B3U; }

  std::uint64_t value_ = 0xCBF29CE484222325U;
};

// Each fact is hashed alone and the hashes are added, so the order of the title's tables is free.
class Facts {
 public:
  template <typename... Parts>
  void Add(const Parts&... parts) {
    Hash hash;
    (hash << ... << parts);
    sum_ += hash.value() ^ (hash.value() >> 29U);
  }

  std::uint64_t sum() const { return sum_; }

 private:
  std::uint64_t sum_ = 0;
};

std::string_view NameOf(const TitleData& data, CompanyId company) {
  return company ? data.companies[company].name : "";
}

void AddCompany(const View& game, CompanyId id, Facts& facts) {
  const std::string_view name = NameOf(game.data(), id);
  const Company& company = game.company(id);
  facts.Add("company", name, game.Cash(id), game.Price(id), company.president.index(),
            game.PercentHeld(kPool, id));
  if (company.loans > 0) facts.Add("loans", name, company.loans);
  if (company.parent) facts.Add("parent", name, NameOf(game.data(), company.parent));
  if (company.has_permit) facts.Add("permit", name);
  if (company.marked_hex) facts.Add("mark", name, game.data().hexes[company.marked_hex].name);
  for (const Seat seat : game.data().seats()) {
    const Percent percent = game.PercentHeld(seat, id);
    if (percent > 0) facts.Add("holding", name, seat.index(), percent);
  }
  for (const TrainId train : game.data().trains.ids()) {
    const int copies = company.trains[train];
    if (copies > 0) facts.Add("trains", name, game.data().trains[train].name, copies);
  }
}

}  // namespace

std::uint64_t Digest(const Ruleset& rules, const State& state) {
  const TitleData& data = rules.data();
  const View game(data, state);
  const Waiting waiting = WhoActs(rules, state);
  Facts facts;
  facts.Add("turn", waiting.seat.index(), NameOf(data, waiting.company), game.phase().name,
            state.calendar.round.set, state.calendar.round.number);
  for (const Seat seat : data.seats()) {
    facts.Add("cash", seat.index(), game.Cash(seat));
    if (state.players[seat].loans > 0)
      facts.Add("player loans", seat.index(), state.players[seat].loans);
  }
  for (int place = 0; place < state.on_offer.size(); ++place)
    facts.Add("offer", place, NameOf(data, state.on_offer[place]));
  for (const CompanyId id : data.companies.ids()) AddCompany(game, id, facts);
  for (const PrivateId id : data.privates.ids()) {
    const Party owner = game.Owner(id);
    facts.Add("private", data.privates[id].name, owner.seat().index(),
              NameOf(data, owner.company()));
  }
  for (const HexId id : data.hexes.ids()) {
    const HexState& hex = game.hex(id);
    const std::string_view name = data.hexes[id].name;
    if (hex.tile) facts.Add("tile", name, data.tiles[hex.tile].name, hex.rotation);
    for (const Station station : hex.stations) {
      facts.Add("station", name, station.stop, NameOf(data, station.company));
    }
  }
  return facts.sum();
}

}  // namespace railhead
