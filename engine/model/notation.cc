#include "engine/model/notation.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <string>
#include <utility>

namespace railhead {
namespace {

std::string_view TakeWord(std::string_view& text) {
  const std::size_t space = std::min(text.find(' '), text.size());
  const std::string_view word = text.substr(0, space);
  text.remove_prefix(std::min(space + 1, text.size()));
  return word;
}

bool IsEdge(char digit) { return digit >= '0' && digit < '0' + kEdges; }

std::optional<TrackEnd> ParseEnd(std::string_view text, int stops) {
  if (text.size() == 1 && text[0] >= 'a' && text[0] < 'a' + stops) {
    return TrackEnd::Stop(text[0] - 'a');
  }
  if (text.size() == 1 && IsEdge(text[0])) return TrackEnd::Edge(text[0] - '0');
  if (text.size() == 3 && IsEdge(text[0]) && (text.ends_with(".1") || text.ends_with(".2"))) {
    return TrackEnd::Edge(text[0] - '0', text[2] - '0');
  }
  return std::nullopt;
}

Gauge TakeGauge(std::string_view& word) {
  constexpr std::pair<std::string_view, Gauge> kMarks[] = {
      {":n", Gauge::kNarrow}, {":d", Gauge::kDual}, {":o", Gauge::kDotted}};
  for (const auto& [mark, gauge] : kMarks) {
    if (!word.ends_with(mark)) continue;
    word.remove_suffix(mark.size());
    return gauge;
  }
  return Gauge::kStandard;
}

void AddSegment(Face& face, std::string_view word, std::string_view owner) {
  const Gauge gauge = TakeGauge(word);
  if (word.ends_with('*')) {
    face.merging |= 1U << face.segments.size();
    word.remove_suffix(1);
  }
  const std::size_t dash = word.find('-');
  if (dash == std::string_view::npos) RejectTitle(owner, "has unreadable track", word);
  const std::optional<TrackEnd> a = ParseEnd(word.substr(0, dash), face.stops.size());
  const std::optional<TrackEnd> b = ParseEnd(word.substr(dash + 1), face.stops.size());
  if (!a || !b || *a == *b) RejectTitle(owner, "has unreadable track", word);
  if (face.segments.full()) RejectTitle(owner, "has too many segments of track");
  for (const TrackEnd end : {*a, *b}) {
    face.segments_at[end.code()] |= 1U << face.segments.size();
    if (end.is_stop()) continue;
    face.exits |= 1U << end.edge();
    // Reach judges a joint by the two edges alone.
    const Gauge other = std::exchange(face.gauges[end.edge()], gauge);
    if (other != Gauge::kNone && other != gauge) RejectTitle(owner, "mixes gauges at an edge");
  }
  face.segments.push_back({*a, *b, gauge});
}

// Reach lets a company pass from one merging segment to another through their stop. That is right
// only if their edges are also joined directly.
void CheckMergingTrack(const Face& face, std::string_view owner) {
  for (unsigned rest = face.merging; rest != 0; rest &= rest - 1) {
    const Segment one = face.segments[std::countr_zero(rest)];
    for (unsigned later = rest & (rest - 1); later != 0; later &= later - 1) {
      const Segment other = face.segments[std::countr_zero(later)];
      if (one.b != other.b || !one.b.is_stop() || one.a.is_stop() || other.a.is_stop() ||
          (face.segments_at[one.a.code()] & face.segments_at[other.a.code()]) == 0) {
        RejectTitle(owner, "must lead its merging segments to one stop, and join their edges");
      }
    }
  }
}

CellData ParseCell(std::string_view word) {
  if (word == "-") return {};
  const std::size_t at = std::min(word.find('@'), word.size());
  const char* const end = word.data() + at;
  Money price = -1;
  const std::string_view marks(std::from_chars(word.data(), end, price).ptr, end);
  const auto has = [&](char mark) { return marks.find(mark) != std::string_view::npos; };
  if (price < (has('x') ? 0 : 1) || marks.find_first_not_of("pmchyex") != std::string_view::npos) {
    RejectTitle("the market", "has an unreadable cell", word);
  }
  return {price,    has('p'), has('m'),
          has('c'), has('h'), has('y'),
          has('e'), has('x'), word.substr(std::min(at + 1, word.size()))};
}

}  // namespace

void RejectTitle(std::string_view owner, std::string_view fault, std::string_view value) {
  std::string text = std::string(owner) + " " + std::string(fault);
  if (!value.empty()) text += " '" + std::string(value) + "'";
  throw InvalidTitle(text);
}

std::optional<GridPoint> ParseHexName(std::string_view name, bool letter_is_column) {
  if (name.size() < 2) return std::nullopt;
  const bool is_above = name[0] == 'a' && !letter_is_column;
  if (!is_above && (name[0] < 'A' || name[0] > 'Z')) return std::nullopt;
  const int letter = is_above ? -1 : name[0] - 'A';
  int number = -1;
  const char* const end = name.data() + name.size();
  if (std::from_chars(name.data() + 1, end, number).ptr != end) return std::nullopt;
  // Numbered columns start at 1, but numbered rows can start at 0.
  if (number < (letter_is_column ? 0 : 1) || number >= TitleData::kGridSize - 1)
    return std::nullopt;
  return letter_is_column ? GridPoint{letter, number} : GridPoint{number - 1, letter};
}

Face ParseFace(const FaceSpec& spec, std::string_view owner) {
  Face face{.colour = spec.colour, .stops = spec.stops, .terrain = spec.terrain, .cost = spec.cost};
  int slots = 0;
  for (const StopSpec& stop : spec.stops) {
    if (stop.revenue.empty()) RejectTitle(owner, "has a stop without a value");
    if ((stop.kind == StopKind::kCity) != (stop.slots > 0)) {
      RejectTitle(owner, "must have slots in its cities and nowhere else");
    }
    slots += stop.slots;
  }
  if (slots > kMaxStationsPerHex) RejectTitle(owner, "has too many slots");
  if (spec.cost < 0) RejectTitle(owner, "has a negative cost");
  for (std::string_view rest = spec.track; !rest.empty();) AddSegment(face, TakeWord(rest), owner);
  CheckMergingTrack(face, owner);
  return face;
}

std::uint8_t ParseEdges(std::string_view digits, std::string_view owner) {
  std::uint8_t edges = 0;
  for (const char digit : digits) {
    if (!IsEdge(digit)) RejectTitle(owner, "has unreadable edges", digits);
    edges |= 1U << (digit - '0');
  }
  return edges;
}

MarketData ParseMarket(const std::vector<std::string_view>& rows) {
  MarketData market;
  for (std::string_view rest : rows) {
    const auto row = static_cast<std::int8_t>(market.rows.size());
    std::vector<CellData>& cells = market.rows.emplace_back();
    while (!rest.empty()) {
      const auto column = static_cast<std::int8_t>(cells.size());
      const CellData& cell = cells.emplace_back(ParseCell(TakeWord(rest)));
      if (cell.par) market.par_cells.push_back({row, column});
      if (cell.minor_par) market.minor_par_cells.push_back({row, column});
    }
  }
  if (market.par_cells.empty()) RejectTitle("the market", "has no par cell");
  for (std::vector<Cell>* cells : {&market.par_cells, &market.minor_par_cells}) {
    std::sort(cells->begin(), cells->end(),
              [&](Cell a, Cell b) { return market[a].price < market[b].price; });
  }
  return market;
}

}  // namespace railhead
