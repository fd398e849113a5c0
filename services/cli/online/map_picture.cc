#include "services/cli/online/map_picture.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <vector>

namespace railhead::cli {
namespace {

constexpr int kHexWidth = 6;
constexpr int kHexHeight = 4;
constexpr int kLabelWidth = kHexWidth - 2;

struct Stroke {
  int row;
  int column;
  std::string_view mark;
};

struct Layout {
  int columns;                    // for each step of a hex's x
  int rows;                       // and of its y
  std::array<Stroke, 6> strokes;  // by edge; each meets that of the hex across it
};
constexpr Layout kFlat = {
    kHexWidth,
    kHexHeight / 2,
    {{{3, 2, "|"}, {2, 0, "/"}, {1, 0, "\\"}, {0, 2, "|"}, {1, 5, "/"}, {2, 5, "\\"}}}};
constexpr Layout kPointed = {
    kHexWidth / 2,
    kHexHeight,
    {{{3, 1, "/"}, {2, 0, "-"}, {0, 1, "\\"}, {0, 4, "/"}, {2, 5, "-"}, {3, 4, "\\"}}}};

// Other track is drawn with a mark of its own. Where two share an edge, the later shows.
constexpr std::pair<std::string_view, std::string_view> kGaugeMarks[] = {
    {"dotted", "."}, {"narrow", ":"}, {"standard", ""}, {"dual", "#"}};

class Canvas {
 public:
  void Write(std::size_t row, std::size_t column, std::string_view text) {
    lines_.resize(std::max(lines_.size(), row + 1));
    std::string& line = lines_[row];
    line.resize(std::max(line.size(), column + text.size()), ' ');
    line.replace(column, text.size(), text);
  }

  std::string Text() const {
    std::string text;
    for (const std::string& line : lines_) {
      if (!text.empty() || !line.empty()) text += line + '\n';
    }
    return text;
  }

 private:
  std::vector<std::string> lines_;
};

template <typename Item>
const Item* Named(const google::protobuf::RepeatedPtrField<Item>& items, const std::string& name) {
  const auto found = std::ranges::find(items, name, &Item::name);
  return found == items.end() ? nullptr : &*found;
}

std::string Contents(const v1::Face& face, const v1::GameState::Hex& built, int revenue_tier) {
  if (!built.stations().empty()) {
    const std::string& first = built.stations(0).company();
    return built.stations_size() == 1 ? first : first.substr(0, kLabelWidth - 1) + "+";
  }
  if (face.stops().empty()) return face.cost() > 0 ? fmt::format("^{}", face.cost()) : "";
  const auto city = std::ranges::find(face.stops(), "city", &v1::Face::Stop::kind);
  const v1::Face::Stop& stop = city == face.stops().end() ? face.stops(0) : *city;
  const int revenue = stop.revenue(std::min(revenue_tier, stop.revenue_size() - 1));
  const std::string amount = revenue > 0 ? std::to_string(revenue) : " ";
  if (stop.kind() == "town") return "*" + amount;
  return stop.kind() == "city" ? "(" + amount + ")" : "[" + amount + "]";
}

std::vector<int> EdgesOf(const v1::Face& face, std::string_view gauge) {
  std::vector<int> edges;
  for (const v1::Face::Segment& segment : face.segments()) {
    for (const v1::Face::End* end : {&segment.a(), &segment.b()}) {
      if (end->has_edge() && segment.gauge() == gauge) edges.push_back(end->edge());
    }
  }
  return edges;
}

}  // namespace

std::string DrawMap(const v1::Components& components, const v1::GameState& state) {
  const auto* phase = Named(components.phases(), state.progress().phase());
  const int leftmost = std::ranges::min(components.hexes(), {}, &v1::Components::Hex::x).x();
  const int topmost = std::ranges::min(components.hexes(), {}, &v1::Components::Hex::y).y();
  const Layout& layout = components.pointed_hexes() ? kPointed : kFlat;
  std::set<std::string> gauge_keys;
  Canvas canvas;
  for (const v1::Components::Hex& hex : components.hexes()) {
    const auto* found = Named(state.hexes(), hex.name());
    const auto& built = found != nullptr ? *found : v1::GameState::Hex::default_instance();
    const auto* tile = Named(components.tiles(), built.tile());
    const v1::Face& face = tile != nullptr ? tile->face() : hex.face();
    const int top = (hex.y() - topmost) * layout.rows;
    const int left = (hex.x() - leftmost) * layout.columns;

    canvas.Write(top + 1, left + 1, fmt::format("{:^{}}", hex.name(), kLabelWidth));
    const std::string contents = Contents(face, built, phase->revenue_tier());
    canvas.Write(top + 2, left + 1, fmt::format("{:^{}}", contents, kLabelWidth));
    for (const auto& [gauge, mark] : kGaugeMarks) {
      for (const int edge : EdgesOf(face, gauge)) {
        const Stroke& stroke = layout.strokes[(edge + built.rotation()) % layout.strokes.size()];
        canvas.Write(top + stroke.row, left + stroke.column, mark.empty() ? stroke.mark : mark);
        if (!mark.empty()) gauge_keys.insert(fmt::format("{} {} track", mark, gauge));
      }
    }
  }
  return canvas.Text() +
         "(20) city   *10 town   [40] off-board   ^60 cost to build   a name: station, + if "
         "more\n" +
         (gauge_keys.empty() ? "" : fmt::format("{}\n", fmt::join(gauge_keys, "   ")));
}

}  // namespace railhead::cli
