// Made-up battles for Featherstone's rules.
#include "gamestate/measured/generator.h"

#include "gamestate/featherstone/tangled_mass.h"
#include "gamestate/featherstone/umpire.h"
#include "gamestate/featherstone/vocabulary.h"

namespace vedette::featherstone {
namespace {

toml_text::Parts recruit(Random& random) {
  constexpr std::array kMix{Type::infantry,  Type::infantry,       Type::infantry, Type::infantry,
                            Type::infantry,  Type::light_infantry, Type::cavalry,  Type::cavalry,
                            Type::artillery, Type::artillery};
  const Type type = random.pick(kMix);
  toml_text::Parts keys{toml_text::text_key("type", kTypeNames[static_cast<int>(type)])};
  if (random.chance(0.4)) keys.push_back(toml_text::text_key("class", random.pick(kClassNames)));
  if (type != Type::artillery && random.chance(0.1)) {
    keys.push_back(toml_text::text_key("formation", "column"));
  }
  return keys;
}

}  // namespace

std::string generate_battle(std::uint64_t seed) {
  Random random(seed);
  measured::Recipe recipe{
      .rules = "featherstone", .scenery = "WWWT#", .gap = {5, 8}, .recruit = recruit};
  for (const Palette::Key& option : vocabulary().options) {
    recipe.options.push_back(toml_text::text_key(option.name, random.pick(option.words)));
  }
  return measured::generate_battle(recipe, random);
}

}  // namespace vedette::featherstone
