#include "evaluators/book/profiles.h"

namespace vedette::book {
namespace {

class Profiler {
 public:
  explicit Profiler(const Field& field) : field_(field), harm_(field.book) {}

  /// The mean over the enemy's units: of the unit's dice on each...
  float dealt(UnitId id, Manner manner) {
    return mean(id,
                [&](const Troops& enemy) { return worth(manner, field_.troops(id), enemy, 0); });
  }

  /// ...and of each one's on it, in that terrain.
  float taken(UnitId id, Manner manner, int terrain) {
    return mean(
        id, [&](const Troops& enemy) { return worth(manner, enemy, field_.troops(id), terrain); });
  }

 private:
  /// Those for which it is nothing are left out.
  float mean(UnitId id, const auto& of) {
    float sum = 0;
    float count = 0;
    for (const UnitId enemy : field_.ids(enemy_of(field_.owner(id)))) {
      const float one = of(field_.troops(enemy));
      sum += one;
      count += one > 0 ? 1 : 0;
    }
    return sum / std::max(count, 1.0F);
  }

  float worth(Manner manner, const Troops& by, const Troops& on, int terrain) {
    const bool replies =
        manner == Manner::close_combat && field_.book.strikes_back != StrikesBack::never;
    if (!by.arms[manner].attacks && !replies) return 0;
    const auto dice = static_cast<std::uint8_t>(own_dice(field_.book, manner, by, by.strength));
    return harm_({by.tags | terrain_fact(0), on.tags | terrain_fact(terrain), manner, dice,
                  by.arms[manner].plus, on.strength})
        .worth(on.strength);
  }

  const Field& field_;
  HarmTable harm_;
};

std::uint8_t cover_for(float taken, float in_the_open) {
  if (taken > 1.05F * in_the_open) return 3;
  if (taken >= 0.95F * in_the_open) return 2;
  return taken > 0.6F * in_the_open ? 1 : 0;
}

}  // namespace

Profiles::Profiles(const Field& field) : units(field.ids().size()) {
  Profiler profiler(field);
  float punches = 0;
  for (const UnitId id : field.ids()) {
    UnitProfile& profile = units[index_of(id)];
    float better = 0;
    for (const Manner manner : kManners) {
      const float dealt = profiler.dealt(id, manner);
      const float taken = profiler.taken(id, manner, 0);
      better = std::max(better, dealt);
      profile.punch[manner] = level_of(dealt);
      profile.frailty[manner] = level_of(taken);
      for (const TerrainType& terrain : field.book.terrains)
        profile.cover[terrain.row][manner] =
            cover_for(profiler.taken(id, manner, terrain.row), taken);
    }
    punches += better;
  }
  tempo = level_of(punches / static_cast<float>(units.size()));
}

}  // namespace vedette::book
