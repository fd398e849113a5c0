#include "services/interchange/checkpoints.h"

#include <algorithm>

#include "engine/mechanics/stations.h"
#include "engine/mechanics/worth.h"
#include "engine/steps/player_turns.h"
#include "services/interchange/game_file.h"
#include "services/interchange/json_text.h"

namespace railhead::interchange {
namespace {

Json ToJson(const SiteId& id) { return id.As<Json>(); }

Json Sorted(std::vector<std::string> texts) {
  std::sort(texts.begin(), texts.end());
  return texts;
}

Json PrivatesOf(const View& game, Party owner) {
  std::vector<std::string> names;
  for (const PrivateId id : game.data().privates.ids()) {
    if (game.Owner(id) == owner) names.emplace_back(game.data().privates[id].name);
  }
  return Sorted(std::move(names));
}

Json DescribePlayer(const SiteTable& table, Seat seat) {
  const View game = table.view();
  Json player{
      {"cash", game.Cash(seat)},
      {"privates", PrivatesOf(game, seat)},
      {"bankrupt", game.state().players[seat].bankrupt},
      {"penalty", game.state().players[seat].loans * game.data().loan_rules.player_loan_penalty},
      {"shares", Json::object()}};
  for (const CompanyId id : game.data().companies.ids()) {
    const Percent percent = game.PercentHeld(seat, id);
    if (percent > 0) player["shares"][table.ids().CompanyName(id)] = percent;
  }
  return player;
}

Json DescribeCompany(const SiteTable& table, CompanyId id) {
  const View game = table.view();
  const Company& company = game.company(id);
  // The site overdraws a company whose president must raise its debt.
  Json json{{"cash", game.Cash(id) - company.debt}};
  if (company.status == CompanyStatus::kUnfounded) return json;
  std::vector<std::string> tokens;
  for (const StopRef city : StationsOf(game, id)) {
    tokens.push_back(std::string(game.data().hexes[city.hex].name) + "/" +
                     std::to_string(table.ids().SiteNumberOf(city)));
  }
  json["tokens"] = Sorted(std::move(tokens));
  json["trains"] = Sorted(table.ids().TrainIdsOf(id));
  json["privates"] = PrivatesOf(game, id);
  json["loans"] = company.loans;
  if (company.parent) json["parent"] = table.ids().CompanyName(company.parent);
  // The site knows no acting president.
  if (company.president && company.HeldBy(kBank).president == 0)
    json["president"] = ToJson(table.IdOf(company.president));
  if (game.HasPrice(id)) {
    json["price"] = game.Price(id);
    json["cell"] = {company.cell.row, company.cell.column};
    json["pool"] = game.PercentHeld(kPool, id);
  }
  return json;
}

void DescribeProgress(const SiteTable& table, Json& json) {
  const View game = table.view();
  const Calendar& calendar = game.state().calendar;
  json["round"] = SiteRoundName(calendar);
  json["phase"] = Theirs(table.dialect().phases, game.phase().name);
  json["finished"] = game.finished();
  for (const Seat seat : game.data().seats()) {
    json["scores"][table.IdOf(seat).text] = NetWorth(game, seat);
  }
  if (game.finished()) {
    json["reason"] = SiteEndReason(calendar.ended);
  } else if (const Waiting waiting = table.waiting(); waiting.company) {
    json["next"] = table.ids().CompanyName(waiting.company);
  } else {
    json["next"] = ToJson(table.IdOf(waiting.seat));
  }
  Seat seat = calendar.priority;
  for (int step = 0; step < game.data().players; ++step, seat = NextInOrder(game, seat)) {
    json["order"].push_back(ToJson(table.IdOf(seat)));
  }
  for (const CompanyId id : game.state().on_offer)
    json["offer"].push_back(table.ids().CompanyName(id));
}

Json Describe(const SiteTable& table) {
  const View game = table.view();
  Money bank = game.Cash(kBank);
  for (const CompanyId id : game.data().companies.ids()) bank += game.company(id).debt;
  Json json{{"bank", bank}, {"companies", Json::object()}, {"tiles", Json::object()}};
  DescribeProgress(table, json);
  for (const Seat seat : game.data().seats()) {
    json["players"][table.IdOf(seat).text] = DescribePlayer(table, seat);
  }
  for (const CompanyId id : game.data().companies.ids()) {
    // This leaves out one that has been bought out, even while its stations await a choice.
    if (!game.company(id).president && game.Cash(id) == 0 &&
        game.KindOf(id) != CompanyKind::kNational && game.KindOf(id) != CompanyKind::kMunicipal)
      continue;
    json["companies"][table.ids().CompanyName(id)] = DescribeCompany(table, id);
  }
  for (const HexId hex : game.data().hexes.ids()) {
    if (!game.hex(hex).tile) continue;
    json["tiles"][game.data().hexes[hex].name] =
        Json::array({table.ids().TileIdOn(hex), game.hex(hex).rotation});
  }
  return json;
}

// In a checkpoint a missing key means none or zero.
bool IsNothing(const Json& value) { return value.empty() || value == 0 || value == false; }

std::optional<Difference> Compare(const Json& expected, const Json& actual,
                                  const std::string& path) {
  static const Json kNothing;
  const auto is_tree = [](const Json& value) { return value.is_object() || value.is_null(); };
  if (expected == actual || (IsNothing(expected) && IsNothing(actual))) return std::nullopt;
  if (!is_tree(expected) || !is_tree(actual)) {
    const auto show = [](const Json& value) {
      return value.is_null() ? "nothing" : value.dump(-1, ' ', true);
    };
    return Difference{.path = path, .expected = show(expected), .actual = show(actual)};
  }
  for (const Json* side : {&expected, &actual}) {
    for (const auto& item : side->items()) {
      const std::string& key = item.key();
      const auto member = [&](const Json& tree) -> const Json& {
        return tree.contains(key) ? tree[key] : kNothing;
      };
      if (auto difference =
              Compare(member(expected), member(actual), path.empty() ? key : path + "." + key)) {
        return difference;
      }
    }
  }
  return std::nullopt;
}

std::optional<Difference> CompareLine(const SiteTable& table, std::int64_t id, const Json& line,
                                      const Json& patched) {
  Json expected = patched;
  for (const char* key : {"id", "round", "phase", "next", "bank", "finished", "reason", "scores"}) {
    if (line.contains(key)) expected[key] = line[key];
  }
  Json actual = Describe(table);
  actual["id"] = id;
  if (!line.contains("scores")) actual.erase("scores");
  // The site moves priority only as a round ends, and we with every action. `next` covers it then.
  const RoundKind round = table.state().calendar.round.kind;
  if (round != RoundKind::kOperating && round != RoundKind::kCompany && round != RoundKind::kLine) {
    expected.erase("order");
    actual.erase("order");
  }
  return Compare(expected, actual, "");
}

Json ParseLine(std::string_view text, int number) {
  try {
    Json line = ParseJson(text);
    if (!line.is_object() || !line.value("set", Json::object()).is_object()) {
      throw FileError("it is not a checkpoint");
    }
    return line;
  } catch (const FileError& error) {
    throw FileError("line " + std::to_string(number) + " of the checkpoints: " + error.what());
  }
}

}  // namespace

std::string DescribeState(const SiteTable& table) { return Describe(table).dump(); }

std::optional<Difference> CompareWithCheckpoints(Replay& replay, std::string_view checkpoints) {
  const std::string text = ToUtf8(checkpoints);
  Json patched = Json::object();
  std::optional<std::int64_t> id;
  int number = 0;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view row = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(row.size() + 1, rest.size()));
    ++number;
    if (row.find_first_not_of(" \t\r") == std::string_view::npos) continue;
    const Json line = ParseLine(row, number);
    if (id && replay.done())
      return Difference{*id, "id", "a further action", "the end of the game's file"};
    id = id ? replay.PlayEntry() : 0;
    patched.merge_patch(line.value("set", Json::object()));
    if (std::optional<Difference> difference = CompareLine(replay.table(), *id, line, patched)) {
      difference->action = *id;
      return difference;
    }
  }
  if (!id) throw FileError("the file of checkpoints is empty");
  if (!replay.done())
    return Difference{*id, "id", "the end of the checkpoints", "a further action"};
  return std::nullopt;
}

}  // namespace railhead::interchange
