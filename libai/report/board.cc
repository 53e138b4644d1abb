#include "libai/report/board.h"

#include <absl/strings/ascii.h>

#include <cmath>
#include <map>
#include <numbers>

#include "gamestate/battle/places.h"
#include "libai/report/plots.h"

namespace vedette::report {
namespace {

/// From one place to the next one north.
constexpr double kCell = 40;
constexpr double kHexRadius = kCell / std::numbers::sqrt3;
/// For the names of the files and ranks.
constexpr double kMargin = 20;
constexpr const char* kRoadColour = "#c4ae85";

const char* colour_of(const Chart::Ground& ground) {
  constexpr std::array<std::pair<std::string_view, const char*>, 13> kTints{
      {{"woods", "#a9c79a"},
       {"town", "#c9b3a4"},
       {"village", "#c9b3a4"},
       {"river", "#a9cfe6"},
       {"marsh", "#bdd6cf"},
       {"ford", "#cfe3ea"},
       {"impassable", "#77736b"},
       {"bridge", "#d9b26f"},
       {"hedge", "#7fae7a"},
       {"wall", "#b4b4bc"},
       {"redoubt", "#b08968"},
       {"enclosure", "#e3dc8b"},
       {"rough", "#cfc4a4"}}};
  for (const auto& [like, tint] : kTints) {
    if (ground.like == like) return tint;
  }
  if (ground.terrain != "clear") return "#d8d5b4";
  return std::array{"#f4f0e1", "#e9dcb9", "#dcc89c", "#cdb380"}[std::min(ground.height, 3)];
}

/// What a colour alone cannot tell, under heat or in black and white: the first letter of each
/// terrain's name, with a number if another on the chart has that too. `ground_key` explains them.
std::map<std::string, std::string> terrain_labels(const Chart& chart) {
  std::map<std::string, std::string> labels;
  for (const Chart::Ground& ground : chart.ground) {
    if (ground.terrain != "clear") labels[ground.terrain];
  }
  std::map<char, int> uses;
  for (auto& [name, label] : labels) {
    const char initial = absl::ascii_isalpha(name[0]) ? absl::ascii_toupper(name[0]) : 'X';
    label = initial + (++uses[initial] > 1 ? std::to_string(uses[initial]) : "");
  }
  return labels;
}

/// About the origin, pointing north if it has a facing.
Markup symbol_of(Branch branch, const char* colour, bool has_facing) {
  constexpr std::array kMarks{"M-14-8L14 9M-14 9L14-8", "M-14-8L0 9L14-8", "M-14 9L14-8",
                              "M-2 .5a2 2 0 1 0 4 0a2 2 0 1 0-4 0",
                              "M-10 2a3 3 0 1 0 6 0a3 3 0 1 0-6 0M4 2a3 3 0 1 0 6 0a3 3 0 1 0-6 0"};
  return Markup::of(R"(<path d="M-14-8%sH14V9H-14Z" fill="%s"/>)"
                    R"(<path d="%s" fill="none" stroke="#fff" stroke-width="%g"/>)",
                    has_facing ? "H-5L0-14L5-8" : "", colour, kMarks[static_cast<int>(branch)],
                    branch == Branch::guns ? 4 : 1.5);
}

Markup star(double x, double y, const char* colour) {
  return Markup::of(R"(<path d="M%.1f %.1fl2 5 5.4.3-4.2 3.4 1.4 5.2-4.6-2.9-4.6 )"
                    R"(2.9 1.4-5.2-4.2-3.4 5.4-.3z" fill="#ffd84d" stroke="%s"/>)",
                    x, y - 7, colour);
}

Markup ring(double x, double y, double radius) {
  return Markup::of(R"(<circle cx="%.1f" cy="%.1f" r="%g" fill="none" stroke="#c99612" )"
                    R"(stroke-width="2"/>)",
                    x, y, radius);
}

}  // namespace

BoardPicture::BoardPicture(const Chart& chart) : chart_(chart) {
  const bool hexes = chart.tiling == Tiling::hexes;
  width_ = kMargin + 2 + (hexes ? kHexRadius * (1.5 * chart.files + 0.5) : kCell * chart.files);
  height_ = kMargin + 2 + kCell * (chart.ranks + (hexes ? 0.5 : 0));
  paint_ground();
  paint_features();
}

BoardPicture::Point BoardPicture::centre(Square place) const {
  const double y = height_ - kMargin - kCell * (place.rank + 0.5);
  if (chart_.tiling == Tiling::squares) return {kMargin + kCell * (place.file + 0.5), y};
  return {kMargin + kHexRadius * (1 + 1.5 * place.file), y - (place.file % 2) * kCell / 2};
}

std::string BoardPicture::outline(Square place) const {
  const auto [x, y] = centre(place);
  if (chart_.tiling == Tiling::squares) {
    return absl::StrFormat("M%g %gh40v40h-40z", x - kCell / 2, y - kCell / 2);
  }
  return absl::StrFormat("M%.1f %.1fl11.55-20h23.1l11.55 20-11.55 20h-23.1z", x - kHexRadius, y);
}

void BoardPicture::paint_ground() {
  std::map<std::string, std::string> by_colour;
  for (int rank = 0; rank < chart_.ranks; ++rank) {
    for (int file = 0; file < chart_.files; ++file) {
      by_colour[colour_of(chart_.ground[number_of(chart_, {file, rank})])] += outline({file, rank});
    }
  }
  for (const auto& [colour, path] : by_colour) {
    art_ += Markup::of(R"(<path d="%s" fill="%s" stroke="#d3cdb9"/>)", path, colour);
  }
  Markup names;
  const char* const name = R"(<text x="%.0f" y="%.0f">%s</text>)";
  for (int file = 0; file < chart_.files; ++file) {
    names += Markup::of(name, centre({file, 0}).x, height_ - 5, std::string(1, 'a' + file));
  }
  for (int rank = 0; rank < chart_.ranks; ++rank) {
    names += Markup::of(name, 9.0, centre({0, rank}).y + 5, std::to_string(rank + 1));
  }
  art_ += Markup::of(R"(<g text-anchor="middle" fill="#6b7078">%s</g>)", names);
}

void BoardPicture::paint_features() {
  std::string roads;
  for (int rank = 0; rank < chart_.ranks; ++rank) {
    for (int file = 0; file < chart_.files; ++file) {
      const Square from{file, rank};
      if (!chart_.ground[number_of(chart_, from)].road) continue;
      for (const Square to : {from, Square{file, rank + 1}, Square{file + 1, rank - 1},
                              Square{file + 1, rank}, Square{file + 1, rank + 1}}) {
        const bool on_map = to.file < chart_.files && to.rank >= 0 && to.rank < chart_.ranks;
        if (on_map && chart_.ground[number_of(chart_, to)].road &&
            steps_between(chart_, from, to) <= 1) {
          absl::StrAppendFormat(&roads, "M%.0f %.0fL%.0f %.0f", centre(from).x, centre(from).y,
                                centre(to).x, centre(to).y);
        }
      }
    }
  }
  art_ += Markup::of(R"(<path d="%s" stroke="%s" stroke-width="6" stroke-linecap="round"/>)", roads,
                     kRoadColour);
  for (const Chart::Zone& zone : chart_.zones) {
    std::string path;
    for (const Square place : zone.places) path += outline(place);
    art_ +=
        Markup::of(R"(<path d="%s" fill="%s" fill-opacity=".1"/>)", path, kSideColours[zone.side]);
  }
  for (const Chart::Objective& objective : chart_.objectives) {
    for (const Square place : objective.places)
      art_ += ring(centre(place).x, centre(place).y, 17.5);
  }
}

BoardPicture& BoardPicture::heat(const std::vector<double>& figures, double most, Side side) {
  for (int i = 0; i < std::ssize(figures); ++i) {
    if (figures[i] <= 0) continue;
    const Square place{i % chart_.files, i / chart_.files};
    art_ += Markup::of(
        R"(<path d="%s" fill="%s" fill-opacity="%.2f"><title>%s: %.2f a game</title></path>)",
        outline(place), kSideColours[side], 0.9 * figures[i] / most, name_of(place), figures[i]);
  }
  return *this;
}

void BoardPicture::paint_unit(const Chart::Unit& unit, const Scene::Unit& standing,
                              bool has_facing) {
  const auto [x, y] = centre(standing.at);
  Markup shape = symbol_of(unit.branch, kSideColours[unit.side], has_facing);
  for (int hit = 0; hit < std::min(standing.hits, 5); ++hit) {
    shape += Markup::of(R"(<circle cx="%d" cy="13" r="2.5" fill="%s"/>)", 6 * hit - 11, kInk);
  }
  art_ += Markup::of(
      R"svg(<g transform="translate(%.1f %.1f) rotate(%d)"><title>%s</title>%s</g>)svg", x, y,
      has_facing ? standing.facing * 360 / facings_of(chart_) : 0, unit.name, shape);
}

BoardPicture& BoardPicture::troops(const Battle& battle) {
  const Scene scene = battle.scene();
  for (std::size_t i = 0; i < scene.units.size(); ++i) {
    if (is_present(scene.units[i]))
      paint_unit(chart_.units[i], scene.units[i], battle.scenario().vocabulary->has_facing);
  }
  for (const Scene::General& general : scene.generals) {
    art_ += star(centre(general.at).x + 12, centre(general.at).y + 11, kSideColours[general.side]);
  }
  for (const Chart::Zone& zone : passing_zones(chart_, scene)) {
    const auto [x, y] = centre(zone.places.front());
    const bool is_blind = zone.purpose == "blind";
    art_ += Markup::of(
        R"(<g><title>%s</title><rect x="%.1f" y="%.1f" width="26" height="20" rx="3" fill="#fff" fill-opacity=".7" stroke="%s" stroke-width="2" stroke-dasharray="%s"/>)"
        R"(<text x="%.1f" y="%.1f" text-anchor="middle" font-weight="bold" fill="%s">%s</text></g>)",
        zone.purpose, x - 13, y - 11, kSideColours[zone.side], is_blind ? "4 2" : "none", x, y + 4,
        kSideColours[zone.side], is_blind ? "?" : "✕");
  }
  return *this;
}

BoardPicture& BoardPicture::arrow(const Gesture& gesture, Side side) {
  if (!gesture.from) return *this;
  const auto [x, y] = centre(*gesture.from);
  if (!gesture.to || gesture.to == gesture.from) {
    art_ += Markup::of(R"(<circle cx="%.1f" cy="%.1f" r="19" fill="none" stroke="%s" )"
                       R"(stroke-width="2" stroke-dasharray="4 3"/>)",
                       x, y, kInk);
    return *this;
  }
  const Point to = centre(*gesture.to);
  // It stops short, so as not to hide what it points at.
  const double length = std::hypot(to.x - x, to.y - y) - 9;
  const char* colour = gesture.kind == Gesture::Kind::ride ? "#c99612" : kInk;
  if (gesture.kind == Gesture::Kind::attack) colour = kSideColours[side];
  art_ += Markup::of(R"svg(<path transform="translate(%.1f %.1f) rotate(%.0f)" fill="%s" )svg"
                     R"(d="M-4-2H%.0fv-5l12 7-12 7v-5H-4z" stroke="#fff" stroke-width="1.2"/>)",
                     x, y, std::atan2(to.y - y, to.x - x) * 180 / std::numbers::pi, colour,
                     length - 12);
  return *this;
}

BoardPicture& BoardPicture::names() {
  const char* const pattern =
      R"(<text x="%.0f" y="%.0f" text-anchor="middle" font-size="%d" font-style="italic" fill="%s" stroke="#fff" stroke-width="3" paint-order="stroke">%s</text>)";
  for (const Chart::Zone& zone : chart_.zones) {
    const Point at = centre(middle_of(chart_.tiling, zone.places));
    art_ += Markup::of(pattern, at.x, at.y + 4, 11, kSideColours[zone.side], zone.purpose);
  }
  for (const Chart::Objective& objective : chart_.objectives)
    art_ += Markup::of(pattern, centre(objective.at).x, centre(objective.at).y - 19, 12, kInk,
                       objective.name);
  return *this;
}

Markup BoardPicture::draw(std::string_view label) const {
  Markup labels;
  std::map<std::string, std::string> letters = terrain_labels(chart_);
  for (int i = 0; i < std::ssize(chart_.ground); ++i) {
    const Chart::Ground& ground = chart_.ground[i];
    const std::string words =
        letters[ground.terrain] + (ground.height > 0 ? absl::StrFormat("▴%d", ground.height) : "");
    const Point at = centre({i % chart_.files, i / chart_.files});
    if (!words.empty())
      labels += Markup::of(R"(<text x="%.0f" y="%.0f">%s</text>)", at.x, at.y + 18, words);
  }
  return svg(
      width_, height_, label,
      art_ + Markup::of(R"(<g text-anchor="middle" font-size="9" fill="%s">%s</g>)", kInk, labels));
}

Markup ground_key(const Chart& chart) {
  const std::map<std::string, std::string> letters = terrain_labels(chart);
  std::map<std::string, const char*> kinds;
  for (const Chart::Ground& ground : chart.ground) {
    if (ground.terrain != "clear")
      kinds[letters.at(ground.terrain) + " = " + ground.terrain] = colour_of(ground);
    if (ground.height > 0) kinds["▴ = height"] = colour_of({"clear", "clear", 1});
    if (ground.road) kinds["road"] = kRoadColour;
  }
  Markup key;
  for (const auto& [name, colour] : kinds) key += swatch(colour, name);
  return note(key);
}

Markup board_key() {
  const auto entry = [](const Markup& art, std::string_view meaning) {
    return svg(30, 26, "", Markup::of(R"svg(<g transform="translate(15 15)">%s</g>)svg", art)) +
           Markup::of("&nbsp;%s &ensp;", meaning);
  };
  Markup key;
  for (std::size_t i = 0; i < kBranchNames.size(); ++i) {
    key += entry(symbol_of(static_cast<Branch>(i), "#6b7078", false), kBranchNames[i]);
  }
  return note(key + entry(star(0, 0, kInk), "general") + entry(ring(0, 0, 9), "objective") +
              "Each dot is a hit.");
}

}  // namespace vedette::report
