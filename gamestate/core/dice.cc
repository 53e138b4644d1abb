#include "gamestate/core/dice.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_format.h>

#include <numeric>

namespace vedette {
namespace {

/// Abandons a procedure that has run out of dice. It never leaves this file.
struct Unanswered {
  DiceCall call;
};

}  // namespace

DiceReading Dice::read(absl::Span<const int> thrown,
                       const std::function<Action(Dice&)>& procedure) {
  try {
    Dice dice(thrown);
    return procedure(dice);
  } catch (const Unanswered& wanted) {
    return wanted.call;
  }
}

std::vector<int> Dice::faces_for(DiceCall call) {
  if (call.count == 0) return {};
  std::vector<int> faces(call.count);
  if (random_ == nullptr) {
    if (thrown_.size() < faces.size()) throw Unanswered{std::move(call)};
    std::copy_n(thrown_.begin(), call.count, faces.begin());
    thrown_.remove_prefix(call.count);
    return faces;
  }
  const char* gap = ": ";
  for (int& face : faces) {
    face = random_->below(call.faces.size());
    call.prompt += gap + call.faces[face];
    gap = absl::ascii_isdigit(call.prompt.back()) ? " " : ", ";
  }
  say(call.prompt);
  return faces;
}

std::vector<int> Dice::readings(const std::string& prompt, int count, absl::Span<const int> die) {
  DiceCall call{prompt, count};
  for (const int face : die) call.faces.push_back(std::to_string(face));
  std::vector<int> faces = faces_for(std::move(call));
  for (int& face : faces) face = die[face];
  return faces;
}

std::vector<int> Dice::roll(int count, int sides, const std::string& purpose) {
  std::vector<int> die(sides);
  std::iota(die.begin(), die.end(), 1);
  return readings(absl::StrFormat("%dd%d for %s", count, sides, purpose), count, die);
}

std::vector<int> Dice::roll(int count, absl::Span<const int> die, const std::string& purpose) {
  return readings(dice_text(count) + " for " + purpose, count, die);
}

}  // namespace vedette
