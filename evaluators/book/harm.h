// What one unit's dice can be expected to do to another, from the book's own odds.
#pragma once

#include "gamestate/book/rules/throws.h"

namespace vedette::book {

struct Harm {
  /// In points of strength, on average.
  float losses = 0;
  /// The chances that it is destroyed, and that it steps back.
  float kill = 0;
  float recoil = 0;

  /// Where a whole unit of that strength is 1.
  float worth(int strength) const {
    return kWorthOfStrength * losses / static_cast<float>(strength) +
           (1 - kWorthOfStrength) * kill + kWorthOfARecoil * recoil;
  }

  /// The rest of a unit's worth is in its being there at all.
  static constexpr float kWorthOfStrength = 0.7F;
  static constexpr float kWorthOfARecoil = 0.04F;
};

/// Of so many hits on a unit with so much `left`, before it throws to save them or to step back.
Harm harm_of_hits(int hits, int left, int saved_on, int steps_back_on);

/// Remembers the answers, since a battle asks the same few again and again.
class HarmTable {
 public:
  explicit HarmTable(const Book& book);

  Harm operator()(Stroke stroke) {
    stroke.attacker &= heeded_;
    stroke.target &= heeded_;
    const std::uint64_t figures = static_cast<int>(stroke.manner) << 24 | stroke.dice << 16 |
                                  static_cast<std::uint8_t>(stroke.plus) << 8 | stroke.left;
    const std::uint64_t mixed =
        stroke.attacker * 0x9e3779b97f4a7c15 + stroke.target + (figures << 20);
    Answer& answer = answers_[(mixed ^ mixed >> 32) * 0xbf58476d1ce4e5b9 >> (64 - kBits)];
    if (answer.stroke != stroke) answer = {stroke, work_out(stroke)};
    return answer.harm;
  }

 private:
  static constexpr int kBits = 10;

  /// No stroke is on a unit with nothing left, so an empty one matches none.
  struct Answer {
    Stroke stroke;
    Harm harm;
  };

  Harm work_out(const Stroke& stroke) const;

  const Book* book_;
  /// The facts that make any difference.
  Facts heeded_;
  std::vector<Answer> answers_;
};

/// 0 for none, and up to 10, each step about half as much again.
inline constexpr int kLevels = 11;

inline int level_of(float worth) {
  int level = 0;
  for (const float rung : {0.0F, 0.025F, 0.045F, 0.075F, 0.11F, 0.16F, 0.23F, 0.33F, 0.47F, 0.7F})
    level += worth > rung ? 1 : 0;
  return level;
}

}  // namespace vedette::book
