#include "services/interchange/piece_ids.h"

#include <algorithm>
#include <charconv>
#include <utility>

namespace railhead::interchange {
namespace {

constexpr Certificates kPresident = Certificates::President();
constexpr Certificates kOneShare = Certificates::Ordinary(1);
constexpr Certificates kOneHalf = Certificates::Ordinary(0, 1);
constexpr Certificates kOneDouble = Certificates::Double();

// Calls visit(size) for each single certificate.
template <typename Visit>
void ForEachCertificate(Certificates certificates, Visit visit) {
  for (const Certificates size : {kOneShare, kOneHalf, kOneDouble, kPresident}) {
    for (; certificates.Includes(size); certificates -= size) visit(size);
  }
}

std::string SizesOf(const CompanyData& company, const Dialect& dialect) {
  for (const CertificateOrder& order : dialect.certificates) {
    if (order.company == company.name) return std::string(order.sizes);
  }
  const Certificates all = company.certificates;
  return std::string(all.president, 'p')
      .append(all.shares, 's')
      .append(all.halves, 'h')
      .append(all.doubles, 'd');
}

}  // namespace

std::pair<std::string_view, int> SplitNumber(std::string_view id, char separator) {
  const std::size_t at = id.rfind(separator);
  int number = -1;
  const char* const end = id.data() + id.size();
  if (at == std::string_view::npos || std::from_chars(id.data() + at + 1, end, number).ptr != end) {
    return {id, -1};
  }
  return {id.substr(0, at), number};
}

PieceIds::PieceIds(const TitleData& data, const Dialect& dialect) : data_(data), dialect_(dialect) {
  for (const CompanyId id : data.companies.ids()) {
    std::vector<Certificate>& list = certificates_[id];
    for (const char letter : SizesOf(data.companies[id], dialect)) {
      constexpr Certificates kSizes[] = {kPresident, kOneShare, kOneHalf, kOneDouble};
      const Certificates size = kSizes[std::string_view("pshd").find(letter)];
      list.push_back({id, static_cast<int>(list.size()), size, kBank, ++clock_});
    }
    // The reserved certificates are the last of their size.
    Certificates reserved = data.companies[id].reserved;
    for (auto last = list.rbegin(); last != list.rend(); ++last) {
      if (!reserved.Includes(last->size)) continue;
      reserved -= last->size;
      last->holder = kReserve;
    }
  }
  for (const TrainId id : data.trains.ids()) {
    const TrainData& train = data.trains[id];
    const auto add = [&](const TrainNumbers& numbers) {
      for (int copy = 0; copy < (numbers.copies > 0 ? numbers.copies : train.copies); ++copy) {
        trains_.push_back({numbers.type, numbers.first + copy, id, kBank});
      }
    };
    const std::size_t before = trains_.size();
    for (const TrainNumbers& numbers : dialect.trains) {
      if (numbers.ours == train.name) add(numbers);
    }
    if (trains_.size() == before) add({train.name, train.name});
  }
}

std::string_view PieceIds::CompanyName(CompanyId company) const {
  return Theirs(dialect_.companies, data_.companies[company].name);
}

CompanyId PieceIds::FindCompany(std::string_view name) const {
  return data_.FindCompany(Ours(dialect_.companies, name));
}

PieceIds::Certificate* PieceIds::FindCertificate(std::string_view id) {
  const auto [name, number] = SplitNumber(id, '_');
  const CompanyId company = FindCompany(name);
  if (!company || number < 0 || number >= std::ssize(certificates_[company])) return nullptr;
  return &certificates_[company][number];
}

PieceIds::Train* PieceIds::FindTrain(std::string_view id) {
  const auto [type, number] = SplitNumber(id, '-');
  for (Train& train : trains_) {
    if (train.number == number && train.type == type) return &train;
  }
  return nullptr;
}

std::vector<PieceIds::Certificate*> PieceIds::PickCertificates(CompanyId company, Party holder,
                                                               Certificates wanted) {
  std::vector<Certificate*> picked;
  ForEachCertificate(wanted, [&](Certificates size) {
    Certificate* oldest = nullptr;
    for (Certificate& other : certificates_[company]) {
      if (other.holder != holder || other.size != size || other.named) continue;
      if (oldest == nullptr || other.since < oldest->since) oldest = &other;
    }
    assert(oldest != nullptr);
    oldest->named = true;
    picked.push_back(oldest);
  });
  return picked;
}

PieceIds::Train& PieceIds::PickTrain(TrainId train, Party holder) {
  const auto picked = std::find_if(trains_.begin(), trains_.end(), [&](const Train& other) {
    return other.train == train && other.holder == holder && !other.named;
  });
  assert(picked != trains_.end());
  picked->named = true;
  return *picked;
}

std::vector<PieceIds::Train*> PieceIds::FleetOf(const View& game, CompanyId company) {
  std::vector<Train*> fleet;
  for (Train& train : trains_) {
    if (train.holder.company() && game.Purse(train.holder.company()) == company)
      fleet.push_back(&train);
  }
  return fleet;
}

void PieceIds::Relocate(Certificate& certificate, Party holder) {
  const bool is_abroad = certificate.holder == kPool || certificate.holder.seat();
  if (!dialect_.certificates_are_interchangeable || !is_abroad || certificate.holder == holder)
    return;
  for (Certificate& other : certificates_[certificate.company]) {
    if (other.holder != holder || other.size != certificate.size || other.named ||
        other.size == kPresident)
      continue;
    std::swap(other.holder, certificate.holder);
    std::swap(other.since, certificate.since);
    return;
  }
}

std::string_view PieceIds::VariantOf(const Train& train, Money price) const {
  for (const PriceStep& step : dialect_.price_steps) {
    if (step.type == train.type && step.price == price) return step.variant;
  }
  return {};
}

std::string PieceIds::IdOf(const Certificate& certificate) const {
  return std::string(CompanyName(certificate.company)) + "_" + std::to_string(certificate.number);
}

std::string PieceIds::IdOf(const Train& train) {
  return std::string(train.type) + "-" + std::to_string(train.number);
}

std::vector<std::string> PieceIds::TrainIdsOf(Party holder) const {
  std::vector<std::string> ids;
  for (const Train& train : trains_) {
    if (train.holder != holder) continue;
    ids.push_back(IdOf(train));
    if (!train.variant.empty()) ids.back().append(":").append(train.variant);
  }
  return ids;
}

HexId PieceIds::FindTile(TileId tile, int copy) const {
  for (const HexId hex : data_.hexes.ids()) {
    if (tiles_[hex].tile == tile && tiles_[hex].copy == copy) return hex;
  }
  return {};
}

int PieceIds::FreeCopy(TileId tile) const {
  int copy = 0;
  while (!IsFree(tile, copy)) ++copy;
  return copy;
}

bool PieceIds::IsFree(TileId tile, int copy) const {
  return !FindTile(tile, copy) &&
         std::count(boxed_tiles_.begin(), boxed_tiles_.end(), TileCopy{tile, copy}) == 0;
}

std::string_view PieceIds::StopNumbersOn(HexId hex) const {
  for (const StopNumbers& entry : dialect_.stops) {
    if (entry.hex == data_.hexes[hex].name && !tiles_[hex].tile) return entry.numbers;
  }
  return {};
}

int PieceIds::SiteNumberOf(StopRef stop) const {
  const std::string_view numbers = StopNumbersOn(stop.hex);
  return numbers.empty() ? stop.stop : numbers[stop.stop] - '0';
}

StopRef PieceIds::FindStop(HexId hex, int site_number) const {
  const std::string_view numbers = StopNumbersOn(hex);
  if (numbers.empty()) return {hex, site_number};
  for (int stop = 0; stop < std::ssize(numbers); ++stop) {
    if (numbers[stop] - '0' == site_number) return {hex, stop};
  }
  return {hex, -1};
}

std::string PieceIds::TileIdOn(HexId hex) const {
  if (const auto [tile, copy] = tiles_[hex]; tile) {
    return std::string(data_.tiles[tile].name) + "-" + std::to_string(copy);
  }
  const std::string_view name = data_.hexes[hex].name;
  const auto print = std::find_if(dialect_.prints.begin(), dialect_.prints.end(),
                                  [&](const PrintNumber& entry) { return entry.hex == name; });
  return std::string(name) + "-" +
         std::to_string(print == dialect_.prints.end() ? 0 : print->number);
}

PieceIds::Certificate* PieceIds::NextToMove(CompanyId company, Party from, Party to,
                                            Certificates size) {
  // Certificates pass between players only when a presidency does.
  const bool newest_first = (dialect_.hands_over_newest && from.seat() && to.seat()) ||
                            (dialect_.exchanges_take_last && from == kBank) || undoes_handover_;
  const auto rank = [&](const Certificate& certificate) {
    // A company that is founded again starts with its certificates in order.
    if (from == kBox) return std::pair(true, certificate.number);
    return std::pair(!certificate.named, newest_first ? -certificate.since : certificate.since);
  };
  Certificate* next = nullptr;
  for (Certificate& other : certificates_[company]) {
    if (other.holder != from || other.size != size) continue;
    if (next == nullptr || rank(other) < rank(*next)) next = &other;
  }
  return next;
}

void PieceIds::Move(CompanyId company, Party from, Party to, Certificates certificates) {
  ForEachCertificate(certificates, [&](Certificates size) {
    Certificate* moved = NextToMove(company, from, to, size);
    assert(moved != nullptr);
    *moved = {company, moved->number, size, to, ++clock_};
  });
}

// The site puts both shares received for the president's certificate in the pool. A seller of
// just half then takes back the share that has been there longest.
void PieceIds::SellFromPresidency(const CertificatesMoved& sold) {
  Move(sold.company, sold.from, kPool, sold.certificates);
  if (NextToMove(sold.company, sold.from, kPool, kOneShare) == nullptr) return;
  Move(sold.company, sold.from, kPool, kOneShare);
  Move(sold.company, kPool, sold.from, kOneShare);
}

// A player can sell the president's certificate and keep shares. The engine, which only counts,
// sells those first.
std::vector<PieceIds::Certificate> PieceIds::KeptBesidePresidency() const {
  std::vector<Certificate> kept;
  for (const std::vector<Certificate>& list : certificates_.values) {
    if (list.empty() || list[0].size != kPresident || !list[0].named) continue;
    std::copy_if(list.begin(), list.end(), std::back_inserter(kept), [&](const Certificate& other) {
      return other.holder == list[0].holder && !other.named;
    });
  }
  return kept;
}

void PieceIds::Restore(const std::vector<Certificate>& kept) {
  for (const Certificate& before : kept) {
    std::vector<Certificate>& list = certificates_[before.company];
    Certificate& now = list[before.number];
    const auto stand_in = std::find_if(list.begin(), list.end(), [&](const Certificate& other) {
      return other.holder == before.holder && other.size == before.size &&
             std::ranges::count(kept, other.number, &Certificate::number) == 0;
    });
    if (now.holder == before.holder || stand_in == list.end()) continue;
    stand_in->holder = now.holder;
    stand_in->since = now.since;
    now = before;
  }
}

void PieceIds::Move(const TrainMoved& moved) {
  const auto named = std::find_if(trains_.begin(), trains_.end(), [&](const Train& other) {
    return other.named && other.train == moved.train && other.holder == moved.from;
  });
  Train& copy = named == trains_.end() ? PickTrain(moved.train, moved.from) : *named;
  copy.holder = moved.to;
  copy.named = false;
  if (moved.from == kBank) copy.variant = VariantOf(copy, moved.price);
}

void PieceIds::Follow(const Events& events) {
  const std::vector<Certificate> kept = KeptBesidePresidency();
  bool after_handover = false;
  for (const Event& event : events) {
    if (const auto* moved = std::get_if<CertificatesMoved>(&event)) {
      // Two shares go back to a successor who pays with a 20% certificate after all.
      undoes_handover_ = &event == events.data() && moved->to.seat() &&
                         moved->certificates == Certificates::Ordinary(2);
      if (after_handover && moved->to == kPool && moved->certificates.doubles == 0) {
        SellFromPresidency(*moved);
      } else {
        Move(moved->company, moved->from, moved->to, moved->certificates);
      }
    } else if (const auto* train = std::get_if<TrainMoved>(&event)) {
      Move(*train);
    } else if (const auto* laid = std::get_if<TileLaid>(&event)) {
      tiles_[laid->hex] =
          named_tile_.tile == laid->tile ? named_tile_ : TileCopy{laid->tile, FreeCopy(laid->tile)};
    } else if (const auto* removed = std::get_if<TileRemoved>(&event)) {
      if (removed->to == kBox) boxed_tiles_.push_back(tiles_[removed->hex]);
      tiles_[removed->hex] = {};
    }
    after_handover = std::holds_alternative<PresidentChanged>(event);
  }
  Restore(kept);
  for (Train& train : trains_) {
    train.named = false;
    train.holder = std::exchange(train.destination, std::nullopt).value_or(train.holder);
  }
  named_tile_ = {};
}

}  // namespace railhead::interchange
