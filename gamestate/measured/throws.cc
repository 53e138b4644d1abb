#include "gamestate/measured/throws.h"

#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

#include <numeric>

namespace vedette::measured {
namespace {

/// Abandons a procedure that has run out of dice. It never leaves this file.
struct Unanswered {
  DiceCall call;
};

}  // namespace

DiceReading Dice::read(absl::Span<const int> thrown,
                       const std::function<Action(Dice&)>& procedure) {
  try {
    Dice dice{DiceCup(thrown)};
    return procedure(dice);
  } catch (const Unanswered& wanted) {
    return wanted.call;
  }
}

std::vector<int> Dice::roll(int count, int sides, const std::string& purpose) {
  std::vector<int> faces;
  if (count == 0) return faces;
  DiceCall call{absl::StrFormat("%dd%d for %s", count, sides, purpose), count};
  if (random_ != nullptr) {
    for (int die = 0; die < count; ++die) faces.push_back(random_->between(1, sides));
    say(absl::StrFormat("%s: %s", call.prompt, absl::StrJoin(faces, " ")));
    return faces;
  }
  const std::optional<absl::Span<const int>> answer = cup_.take(call);
  if (!answer) {
    call.faces = numbered_faces(sides);
    throw Unanswered{std::move(call)};
  }
  for (const int face : *answer) faces.push_back(face + 1);
  return faces;
}

Odds odds_from(absl::Span<const std::uint64_t> ways, Names results) {
  const double total = std::accumulate(ways.begin(), ways.end(), 0.0);
  Odds odds;
  for (std::size_t i = 0; i < ways.size(); ++i) {
    if (ways[i] > 0) Odds::add(odds.summary, std::string(results[i]), ways[i] / total);
  }
  odds.outcomes = odds.summary;
  return odds;
}

}  // namespace vedette::measured
