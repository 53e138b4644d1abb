#include "evaluators/book/harm.h"

namespace vedette::book {

Harm harm_of_hits(int hits, int left, int saved_on, int steps_back_on) {
  const float unsaved = static_cast<float>(saved_on - 1) / 6;
  const float loss = unsaved * static_cast<float>(steps_back_on - 1) / 6;
  // The chance of each number of losses, and that no hit is a step back.
  std::array<float, kMostDice + 1> chances{1};
  float stands = 1;
  for (int thrown = 0; thrown < hits; ++thrown) {
    for (int losses = thrown; losses >= 0; --losses) {
      chances[losses + 1] += chances[losses] * loss;
      chances[losses] *= 1 - loss;
    }
    stands *= 1 - (unsaved - loss);
  }
  Harm harm;
  for (int losses = 1; losses <= hits; ++losses) {
    harm.losses += chances[losses] * static_cast<float>(std::min(losses, left));
    harm.kill += losses >= left ? chances[losses] : 0;
  }
  harm.recoil = (1 - stands) * (1 - harm.kill);
  return harm;
}

HarmTable::HarmTable(const Book& book) : book_(&book), heeded_(book.asked), answers_(1 << kBits) {
  for (const ScoreTable* table : {&book.steps_back_on, &book.attacks[Manner::shooting].saved_on,
                                  &book.attacks[Manner::close_combat].saved_on}) {
    for (const ScoreTable::Line& line : table->lines) heeded_ |= line.any_of;
  }
}

Harm HarmTable::work_out(const Stroke& stroke) const {
  const Throw dice = throw_of(*book_, stroke);
  Harm mean;
  if (!dice.can_hit()) return mean;
  const Ways ways = dice.ways_to_hit();
  const auto total =
      static_cast<float>(std::accumulate(ways.begin(), ways.end(), std::uint64_t{0}));
  for (int hits = 1; hits <= kMostDice; ++hits) {
    if (ways[hits] == 0) continue;
    const float chance = static_cast<float>(ways[hits]) / total;
    const Harm harm = harm_of_hits(hits, stroke.left, dice.saved_on, dice.steps_back_on);
    mean = {mean.losses + chance * harm.losses, mean.kill + chance * harm.kill,
            mean.recoil + chance * harm.recoil};
  }
  return mean;
}

}  // namespace vedette::book
