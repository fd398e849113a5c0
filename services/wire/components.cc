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
    written.set_excluded_from_minimum(!stop.makes_route);
  }
  for (const Segment& segment : face.segments) {
    const bool merging = ((face.merging >> out.segments_size()) & 1U) != 0;
    v1::Face::Segment& written = *out.add_segments();
    written.set_merging(merging);
    written.set_gauge(std::string(text::Word(segment.gauge)));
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
    if (((hex.stubs >> edge) & 1U) != 0) out.add_stubs(edge);
    if (((hex.costly_edges >> edge) & 1U) != 0) out.add_costly_edges(edge);
  }
  out.set_edge_cost(hex.edge_cost);
  out.set_bonus(std::string(text::Word(hex.bonus)));
  out.set_late_label(std::string(hex.late_label));
  out.set_area(NameIn(data.hexes, hex.area));
  out.set_opens_in(NameIn(data.phases, hex.opening_phase));
  out.set_last_city_opens_in(NameIn(data.phases, hex.last_city_phase));
}

void Write(const TitleData& data, const TileData& tile, v1::Components::Tile& out) {
  out.set_name(std::string(tile.name));
  out.set_copies(tile.copies);
  out.set_unlimited(tile.copies == kUnlimitedCopies);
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
    written.set_minor_par(cell.minor_par);
    written.set_conversion(cell.conversion);
    written.set_minor_ceiling(cell.minor_ceiling);
    written.set_closes_company(cell.closes_company);
    written.set_opens_in(std::string(cell.opens_in));
  }
}

void Write(const TitleData& data, const CompanyData& company, v1::Components::Company& out) {
  out.set_name(std::string(company.name));
  out.set_full_name(std::string(company.full_name));
  out.set_kind(std::string(text::Word(company.kind)));
  if (company.home_hex) {
    *out.mutable_home() = ToWire(data, StopRef{company.home_hex, company.home_stop});
  }
  out.mutable_token_prices()->Assign(company.token_prices.begin(), company.token_prices.end());
  *out.mutable_certificates() = ToWire(company, company.certificates);
  out.set_president_percent(company.president_percent);
  out.set_share_percent(company.share_percent);
  out.set_founded_from_phase(std::string(company.founded_from_phase));
  out.set_loan_limit(company.loan_limit);
  out.set_founding_fee(company.founding_fee);
  out.set_chooses_home_city(company.home_city == kAnyCity);
}

void Write(const TitleData& data, const PrivateData& printed, v1::Components::Private& out) {
  out.set_name(std::string(printed.name));
  out.set_full_name(std::string(printed.full_name));
  out.set_face_value(printed.face_value);
  out.set_income(printed.income);
  out.set_opening_bid(printed.opening_bid > 0 ? printed.opening_bid : printed.face_value);
  out.set_bonus_area(NameIn(data.hexes, printed.bonus_area));
  out.set_bonus(printed.bonus);
}

void Write(const TrainData& train, v1::Components::Train& out) {
  out.set_name(std::string(train.name));
  out.set_copies(train.copies);
  out.set_unlimited(train.copies == kUnlimitedCopies);
  out.set_price(train.price);
  out.set_reach(train.reach == kAnyDistance ? 0 : train.reach);
  out.set_multiplier(train.multiplier);
  out.set_rusts_in(std::string(train.rusts_in));
  out.set_obsolete_in(std::string(train.obsolete_in));
  out.set_on_sale_from(std::string(train.on_sale_from));
  out.set_skips_cities(train.skips_cities);
  out.set_gauge(std::string(text::Word(train.gauge)));
  out.set_hex_edges(train.hex_edges);
  out.set_multiplies_only_labelled(train.multiplies_only_labelled);
  out.set_needs_permit(train.needs_permit);
  out.mutable_round_prices()->Assign(train.round_prices.begin(), train.round_prices.end());
  out.mutable_run_adjustments()->Assign(train.adjustments.begin(), train.adjustments.end());
}

void Write(const PhaseData& phase, v1::Components::Phase& out) {
  out.set_name(std::string(phase.name));
  out.set_train(std::string(phase.train));
  out.set_nth_train(phase.nth);
  out.set_train_limit(phase.train_limit);
  out.set_best_tile(std::string(text::Word(phase.best_tile)));
  out.set_operating_rounds(phase.operating_rounds);
  out.set_revenue_tier(phase.revenue_tier);
  out.set_minor_train_limit(phase.minor_train_limit);
}

void WriteRules(const TitleData& data, v1::Components& out) {
  if (data.loan_rules.face_value > 0) {
    out.mutable_loans()->set_face_value(data.loan_rules.face_value);
    out.mutable_loans()->set_interest(data.loan_rules.interest);
    out.mutable_loans()->set_share_penalty(data.loan_rules.share_penalty);
  }
  if (data.pair_bonus.hex) {
    v1::Components::RouteBonus& bonus = *out.add_route_bonuses();
    bonus.set_hex(NameIn(data.hexes, data.pair_bonus.hex));
    for (const HexId hex : data.pair_bonus.partners) bonus.add_partners(NameIn(data.hexes, hex));
    bonus.set_value(data.pair_bonus.value);
  }
  out.set_incremental_capital(data.share_rules.incremental_capital);
  out.set_station_price_by_distance(data.track_rules.station_price_by_distance);
  out.set_towns_use_reach(!data.route_rules.towns_are_free);
  out.set_one_stop_per_hex(data.route_rules.one_stop_per_hex);
  out.set_pointed_hexes(data.pointed_hexes);
  out.set_cities_pay_own_stations_only(data.route_rules.cities_pay_own_stations_only);
  out.set_marked_hex_bonus(data.route_rules.marked_hex_bonus);
  out.set_player_loan(data.loan_rules.player_loan);
  out.set_player_loan_penalty(data.loan_rules.player_loan_penalty);
  out.set_train_word(std::string(data.train_word));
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
    Write(data, data.privates[id], written);
    written.set_description(narrator.Describe(id));
  }
  for (const TrainData& train : data.trains) Write(train, *out.add_trains());
  for (const PhaseData& phase : data.phases) Write(phase, *out.add_phases());
  WriteRules(data, out);
  return out;
}

}  // namespace railhead::wire
