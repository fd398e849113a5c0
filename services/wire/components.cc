#include "engine/text/vocabulary.h"
#include "services/wire/event.h"
#include "services/wire/printed_names.h"
#include "services/wire/view.h"

namespace railhead::wire {
namespace {

void Write(TrackEnd end, v1::Face::End& out) {
  if (end.is_stop()) {
    out.set_stop(end.stop());
  } else {
    out.set_edge(end.edge());
    out.set_lane(end.lane());
  }
}

void Write(const Face& face, v1::Face& out) {
  out.set_colour(std::string(text::Word(face.colour)));
  for (const StopSpec& stop : face.stops) {
    v1::Face::Stop& written = *out.add_stops();
    written.set_kind(std::string(text::Word(stop.kind)));
    written.set_slots(stop.slots);
    written.mutable_revenue()->Assign(stop.revenue.begin(), stop.revenue.end());
    written.set_ends_route(stop.ends_route);
  }
  for (const Segment& segment : face.segments) {
    const bool merging = ((face.merging >> out.segments_size()) & 1U) != 0;
    v1::Face::Segment& written = *out.add_segments();
    written.set_merging(merging);
    Write(segment.a, *written.mutable_a());
    Write(segment.b, *written.mutable_b());
  }
  out.set_terrain(std::string(text::Word(face.terrain)));
  out.set_cost(face.cost);
}

void Write(const TitleData& data, const HexData& hex, v1::Components::Hex& out) {
  out.set_name(std::string(hex.name));
  out.set_place(std::string(hex.place));
  out.set_x(hex.x);
  out.set_y(hex.y);
  Write(hex.face, *out.mutable_face());
  out.set_label(std::string(hex.label));
  out.set_partner(NameIn(data.hexes, hex.partner));
  for (int edge = 0; edge < kEdges; ++edge) {
    out.add_neighbours(NameIn(data.hexes, hex.neighbours[edge]));
    if (((hex.walls >> edge) & 1U) != 0) out.add_walls(edge);
  }
}

void Write(const TitleData& data, const TileData& tile, v1::Components::Tile& out) {
  out.set_name(std::string(tile.name));
  out.set_copies(tile.copies);
  Write(tile.face, *out.mutable_face());
  out.set_label(std::string(tile.label));
  out.set_partner(NameIn(data.tiles, tile.partner));
}

void Write(const std::vector<CellData>& row, v1::Components::MarketRow& out) {
  for (const CellData& cell : row) {
    v1::Components::MarketCell& written = *out.add_cells();
    written.set_price(cell.price);
    written.set_par(cell.par);
    written.set_outside_certificate_limit(cell.outside_certificate_limit);
    written.set_ends_game(cell.ends_game);
  }
}

void Write(const TitleData& data, const CompanyData& company, v1::Components::Company& out) {
  out.set_name(std::string(company.name));
  out.set_full_name(std::string(company.full_name));
  out.set_kind(std::string(text::Word(company.kind)));
  *out.mutable_home() = ToWire(data, StopRef{company.home_hex, company.home_stop});
  out.mutable_token_prices()->Assign(company.token_prices.begin(), company.token_prices.end());
  *out.mutable_certificates() = ToWire(company, company.certificates);
  out.set_president_percent(company.president_percent);
}

void Write(const PrivateData& printed, v1::Components::Private& out) {
  out.set_name(std::string(printed.name));
  out.set_full_name(std::string(printed.full_name));
  out.set_face_value(printed.face_value);
  out.set_income(printed.income);
}

void Write(const TrainData& train, v1::Components::Train& out) {
  out.set_name(std::string(train.name));
  out.set_copies(train.copies);
  out.set_price(train.price);
  out.set_reach(train.reach);
  out.set_multiplier(train.multiplier);
  out.set_rusts_in(std::string(train.rusts_in));
  out.set_obsolete_in(std::string(train.obsolete_in));
}

void Write(const PhaseData& phase, v1::Components::Phase& out) {
  out.set_name(std::string(phase.name));
  out.set_train(std::string(phase.train));
  out.set_nth_train(phase.nth);
  out.set_train_limit(phase.train_limit);
  out.set_best_tile(std::string(text::Word(phase.best_tile)));
  out.set_operating_rounds(phase.operating_rounds);
  out.set_revenue_tier(phase.revenue_tier);
}

}  // namespace

v1::Components ComponentsOf(const TitleData& data, const text::Narrator& narrator) {
  v1::Components out;
  out.set_title(std::string(data.name));
  out.set_currency(std::string(data.currency));
  out.set_bank(data.bank);
  out.set_starting_cash(data.starting_cash);
  for (const HexData& hex : data.hexes) Write(data, hex, *out.add_hexes());
  for (const TileData& tile : data.tiles) Write(data, tile, *out.add_tiles());
  for (const std::vector<CellData>& row : data.market.rows) Write(row, *out.add_market());
  for (const CompanyData& company : data.companies) Write(data, company, *out.add_companies());
  for (const PrivateId id : data.privates.ids()) {
    v1::Components::Private& written = *out.add_privates();
    Write(data.privates[id], written);
    written.set_description(narrator.Describe(id));
  }
  for (const TrainData& train : data.trains) Write(train, *out.add_trains());
  for (const PhaseData& phase : data.phases) Write(phase, *out.add_phases());
  return out;
}

}  // namespace railhead::wire
