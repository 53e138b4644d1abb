#include "gamestate/measured/generator.h"

#include "gamestate/core/side.h"
#include "gamestate/grid/map.h"

namespace vedette::measured {
namespace {

using toml_text::Parts;
using toml_text::text_key;

/// Each army stands on the two ranks before its baseline rank.
constexpr int kDepth = 3;

class Generator {
 public:
  Generator(const Recipe& recipe, Random& random)
      : recipe_(recipe),
        random_(random),
        units_(random.between(4, 9)),
        files_(units_ + random.between(3, 6)),
        ranks_(2 * kDepth - 1 + random.between(recipe.gap[0], recipe.gap[1])) {}

  std::string write() {
    std::string text =
        toml_text::heading("A made-up battle", "", recipe_.rules, random_.between(6, 10));
    text += toml_text::table("options", recipe_.options);
    text += toml_text::table("map", map());
    for (const Side side : kSides) text += toml_text::table(name_of(side), army(side));
    return text;
  }

 private:
  Square open_ground() {
    return {random_.below(files_), random_.between(kDepth, ranks_ - 1 - kDepth)};
  }

  std::string layer(std::string_view key, const MapOf<char>& cells) const {
    std::string text = absl::StrFormat("%s = \"\"\"\n", key);
    for (int rank = ranks_ - 1; rank >= 0; --rank) {
      text.append(&cells[{0, rank}], files_).push_back('\n');
    }
    return text + R"(""")";
  }

  Parts map() {
    MapOf<char> terrain{files_, ranks_, std::vector<char>(files_ * ranks_, '.')};
    MapOf<char> height{files_, ranks_, std::vector<char>(files_ * ranks_, '0')};
    for (int left = random_.below(files_); left > 0; --left) {
      const Square at = open_ground();
      terrain[at] = random_.pick(recipe_.scenery);
    }
    for (int left = random_.between(-3, 4); left > 0; --left) height[open_ground()] = '1';
    Parts objectives;
    const int count = random_.between(1, 3);
    for (int i = 1; i <= count; ++i) {
      const Square at{i * files_ / (count + 1), random_.between(kDepth - 1, ranks_ - kDepth)};
      terrain[at] = '.';
      Parts keys{text_key("at", name_of(at)),
                 toml_text::number_key("points", random_.between(1, 2))};
      if (random_.chance(0.3))
        keys.push_back(text_key("owner", 2 * at.rank < ranks_ ? "blue" : "red"));
      objectives.push_back(toml_text::inline_table(keys));
    }
    return {layer("terrain", terrain), layer("height", height),
            toml_text::list_key("objectives", objectives)};
  }

  Parts army(Side side) {
    const auto index = static_cast<int>(side);
    const std::size_t count =
        units_ + (units_ * recipe_.extra_tenths[index] + random_.below(10)) / 10;
    Parts places;
    Parts units;
    while (units.size() < count) {
      const int depth = random_.chance(0.8) ? kDepth - 1 : kDepth - 2;
      const std::string at =
          name_of(Square{random_.below(files_), side == Side::blue ? depth : ranks_ - 1 - depth});
      if (std::find(places.begin(), places.end(), at) != places.end()) continue;
      places.push_back(at);
      Parts keys = recipe_.recruit(random_);
      keys.push_back(text_key("at", at));
      if (units.size() >= 4 && random_.chance(0.1)) {
        keys.push_back(toml_text::number_key("arrives", random_.between(2, 4)));
      }
      units.push_back(toml_text::inline_table(keys));
    }
    Parts keys = recipe_.armies[index];
    if (recipe_.generals) keys.push_back(toml_text::list_key("generals", {toml_string(places[0])}));
    keys.push_back(toml_text::long_list_key("units", units));
    return keys;
  }

  const Recipe& recipe_;
  Random& random_;
  int units_;
  int files_;
  int ranks_;
};

}  // namespace

std::string generate_battle(const Recipe& recipe, Random& random) {
  return Generator(recipe, random).write();
}

}  // namespace vedette::measured
