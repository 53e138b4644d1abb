#include "libai/service/session/real_dice.h"

#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include "gamestate/core/status.h"

namespace vedette::session {
namespace {

constexpr int kPercentile = 100;

/// "7", "07" or "00"; or the tens and the units apart, as "0 7", "70 3" or "00 0".
absl::StatusOr<std::vector<int>> read_percentile(const std::vector<std::string>& words) {
  std::vector<int> numbers;
  for (const std::string& word : words) {
    if (!std::ranges::all_of(word, absl::ascii_isdigit) ||
        !absl::SimpleAtoi(word, &numbers.emplace_back()))
      numbers.assign(3, 0);
  }
  if (numbers.size() == 2 && numbers[1] < 10) {
    if (numbers[0] < 10) numbers[0] *= 10;
    if (numbers[0] < kPercentile && numbers[0] % 10 == 0) numbers = {numbers[0] + numbers[1]};
  }
  if (numbers.size() != 1 || numbers[0] > kPercentile || words == std::vector<std::string>{"0"})
    return bad_input("percentage dice read from 01 to 99, or 00 for 100");
  return std::vector{(numbers[0] + kPercentile - 1) % kPercentile};
}

}  // namespace

absl::StatusOr<std::vector<int>> read_faces(const DiceCall& call, std::string_view shown) {
  std::vector<std::string> words =
      absl::StrSplit(std::string(shown), absl::ByAnyChar(" \t,+"), absl::SkipEmpty());
  if (call.faces.size() == kPercentile && call.count == 1) return read_percentile(words);
  const bool run_together = words.size() == 1 && std::ssize(words[0]) == call.count &&
                            std::all_of(call.faces.begin(), call.faces.end(),
                                        [](const std::string& face) { return face.size() == 1; });
  if (run_together) words = absl::StrSplit(std::string(words[0]), absl::ByLength(1));

  const std::vector<std::string_view> names(call.faces.begin(), call.faces.end());
  std::vector<int> faces;
  for (const std::string& word : words) {
    const std::optional<int> face = find_name(word, names);
    if (!face) {
      return bad_input("%s is not on such a die, which reads %s", in_quotes(word),
                       absl::StrJoin(call.faces, ", "));
    }
    faces.push_back(*face);
  }
  if (std::ssize(faces) != call.count) {
    return bad_input("give what each die shows: %d wanted, %d given", call.count, faces.size());
  }
  return faces;
}

std::string how_to_throw(const DiceCall& call) {
  if (call.faces.size() == kPercentile) return "Give the tens and then the units; 00 is 100.";
  if (call.faces.size() == 3)
    return "To throw a d3 with a d6, read 1-2 as 1, 3-4 as 2 and 5-6 as 3.";
  if (call.faces.size() != kD6.size() || call.faces.front() == "1") return "";
  return "With an ordinary d6, read 1 to 6 as " + absl::StrJoin(call.faces, ", ") + ".";
}

}  // namespace vedette::session
