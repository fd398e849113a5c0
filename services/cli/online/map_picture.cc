#include "services/cli/online/map_picture.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <vector>

namespace railhead::cli {
namespace {

constexpr int kHexWidth = 6;
constexpr int kHalfHexHeight = 2;
constexpr int kLabelWidth = kHexWidth - 2;

struct Stroke {
  int row;
  int column;
  std::string_view mark;
};
// By edge. Each lines up with the stroke of the hex across that edge.
constexpr std::array<Stroke, 6> kStrokes = {
    {{3, 2, "|"}, {2, 0, "/"}, {1, 0, "\\"}, {0, 2, "|"}, {1, 5, "/"}, {2, 5, "\\"}}};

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
  const v1::Face::Stop& stop = face.stops(0);
  const int revenue = stop.revenue(std::min(revenue_tier, stop.revenue_size() - 1));
  const std::string amount = revenue > 0 ? std::to_string(revenue) : " ";
  if (stop.kind() == "town") return "*" + amount;
  return stop.kind() == "city" ? "(" + amount + ")" : "[" + amount + "]";
}

}  // namespace

std::string DrawMap(const v1::Components& components, const v1::GameState& state) {
  const auto* phase = Named(components.phases(), state.progress().phase());
  const int leftmost = std::ranges::min(components.hexes(), {}, &v1::Components::Hex::x).x();
  Canvas canvas;
  for (const v1::Components::Hex& hex : components.hexes()) {
    const auto* found = Named(state.hexes(), hex.name());
    const auto& built = found != nullptr ? *found : v1::GameState::Hex::default_instance();
    const auto* tile = Named(components.tiles(), built.tile());
    const v1::Face& face = tile != nullptr ? tile->face() : hex.face();
    const int top = hex.y() * kHalfHexHeight;
    const int left = (hex.x() - leftmost) * kHexWidth;

    canvas.Write(top + 1, left + 1, fmt::format("{:^{}}", hex.name(), kLabelWidth));
    const std::string contents = Contents(face, built, phase->revenue_tier());
    canvas.Write(top + 2, left + 1, fmt::format("{:^{}}", contents, kLabelWidth));
    for (const v1::Face::Segment& segment : face.segments()) {
      for (const v1::Face::End* end : {&segment.a(), &segment.b()}) {
        if (!end->has_edge()) continue;
        const Stroke& stroke = kStrokes[(end->edge() + built.rotation()) % kStrokes.size()];
        canvas.Write(top + stroke.row, left + stroke.column, stroke.mark);
      }
    }
  }
  return canvas.Text() +
         "(20) city   *10 town   [40] off-board   ^60 cost to build   a name: station, + if more\n";
}

}  // namespace railhead::cli
