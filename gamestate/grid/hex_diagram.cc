#include "gamestate/grid/hex_diagram.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_format.h>

#include <algorithm>
#include <set>

#include "gamestate/core/text.h"

namespace vedette::hex {
namespace {

// A hex is drawn like this, and shares its outline with its neighbours.
//     _____
//    /FOO G\      type and general
//   /↗3 lin \     facing, hits left and formation
//   \ WW=+1 /     ground
//    \_____/
constexpr int kPitch = 7;
constexpr int kLines = 4;
constexpr int kMargin = 3;

/// Each element is one character, of however many bytes.
using Glyphs = std::vector<std::string>;

class Diagram {
 public:
  Diagram(const Chart& chart, const Scene& scene)
      : chart_(chart),
        scene_(scene),
        lines_(kLines * chart.ranks + 4, Glyphs(kMargin + kPitch * chart.files + 2, " ")) {}

  std::string draw() {
    for (int rank = 0; rank < chart_.ranks; ++rank) {
      for (int file = 0; file < chart_.files; ++file) draw_ground({file, rank});
      write({0, rank}, 2, -kMargin, absl::StrFormat("%2d", rank + 1));
    }
    for (std::size_t i = 0; i < scene_.units.size(); ++i)
      draw_unit(chart_.units[i], scene_.units[i]);
    for (const auto& [side, at] : scene_.generals) {
      write(at, 1, 6, side == Side::blue ? keyed("G", "blue general") : keyed("g", "red general"));
    }
    for (int file = 0; file < chart_.files; ++file) {
      lines_[0][kMargin + kPitch * file + 4] = std::string(1, static_cast<char>('a' + file));
    }
    std::string text;
    for (const Glyphs& glyphs : lines_) {
      std::string line;
      for (const std::string& glyph : glyphs) line += glyph;
      absl::StripTrailingAsciiWhitespace(&line);
      text += line + '\n';
    }
    return text + wrapped_key(key_);
  }

 private:
  void write(Square at, int line, int column, std::string_view text) {
    Glyphs& glyphs =
        lines_[1 + kLines * (chart_.ranks - 1 - at.rank) + (at.file % 2 == 0 ? 2 : 0) + line];
    int place = kMargin + kPitch * at.file + column - 1;
    for (const char byte : text) {
      const bool continues = (byte & 0xc0) == 0x80;
      if (!continues) glyphs[++place].clear();
      glyphs[place] += byte;
    }
  }

  std::string keyed(std::string symbol, std::string_view meaning) {
    key_.insert(absl::StrFormat("%s %s", symbol, meaning));
    return symbol;
  }

  void draw_ground(Square at) {
    write(at, 0, 2, "_____");
    for (const auto& [line, left, right] :
         {std::tuple{1, "/", "\\"}, {2, "/", "\\"}, {3, "\\", "/"}, {4, "\\", "/"}}) {
      const int inset = line == 1 || line == 4 ? 1 : 0;
      write(at, line, inset, left);
      write(at, line, 8 - inset, right);
    }
    write(at, 4, 2, "_____");
    write(at, 3, 1, ground(at));
  }

  std::string ground(Square at) {
    const Chart::Ground& ground = chart_.ground[at.rank * chart_.files + at.file];
    std::string text;
    for (const auto& [symbol, name] : chart_.palette.terrains) {
      if (name == ground.terrain && symbol != '.') text = keyed(std::string(2, symbol), name);
    }
    if (ground.road) text += keyed("=", "road");
    if (ground.height > 0) text += keyed("+" + std::to_string(ground.height), "height");
    for (std::size_t i = 0; i < chart_.objectives.size(); ++i) {
      if (chart_.objectives[i].at != at) continue;
      const std::optional<Side> holder = scene_.holders[i];
      if (!holder) text += keyed("*", "objective");
      if (holder == Side::blue) text += keyed("*B", "blue's objective");
      if (holder == Side::red) text += keyed("*r", "red's objective");
    }
    return text.size() < 6 ? " " + text : text;
  }

  void draw_unit(const Chart::Unit& unit, const Scene::Unit& now) {
    if (now.whereabouts != Scene::Whereabouts::on_field) return;
    std::string type = keyed(abbreviation(unit.type), unit.type);
    if (unit.side == Side::blue) absl::AsciiStrToUpper(&type);
    write(now.at, 1, 2, type);
    constexpr std::array kArrows{"↑", "↗", "↘", "↓", "↙", "↖"};
    key_.insert("↑3 facing, and hits left");
    std::string text = kArrows[now.facing] + std::to_string(unit.strength - now.hits);
    text += text.size() > 4 ? "" : " ";
    if (!now.formation.empty()) text += keyed(abbreviation(now.formation), now.formation);
    write(now.at, 2, 1, text);
  }

  /// Three letters. Of several words, two come from the first and one from the last.
  static std::string abbreviation(std::string_view name) {
    const std::size_t dash = name.rfind('-');
    if (dash == std::string_view::npos) return std::string(name.substr(0, 3));
    return std::string(name.substr(0, 2)).append(name.substr(dash + 1, 1));
  }

  const Chart& chart_;
  const Scene& scene_;
  std::vector<Glyphs> lines_;
  std::set<std::string> key_;
};

}  // namespace

std::string draw_diagram(const Chart& chart, const Scene& scene) {
  return Diagram(chart, scene).draw();
}

}  // namespace vedette::hex
