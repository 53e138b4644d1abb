// Finds the good, really different ways to open. No seed comes into it.
#pragma once

#include <absl/status/statusor.h>

#include "libai/rules/rule_set.h"

namespace vedette {

struct Candidate {
  /// The side's own decisions, with the `end`.
  std::vector<Action> actions;
  /// Each in notation, and as it would be pointed out.
  std::vector<std::string> orders;
  std::vector<Gesture> gestures;
  /// See `idea_of`. Its name is that, with an order if another has the same.
  std::string idea;
  std::string name;
  /// Equal for candidates that come to the same.
  std::string key;
  /// The judge's opinion, for the side.
  double appraisal = 0.5;
  /// The user asked for it.
  bool tried = false;

  /// "c2-c3/N; end".
  std::string text() const;
};

/// These require a side that is giving orders, or deploying.
Candidate candidate_of(const Battle& position, const std::vector<Action>& orders,
                       const SharedWeights& weights = nullptr);
/// `text` is orders with `;` between, and need not finish with `end`.
absl::StatusOr<Candidate> parse_candidate(const Battle& position, std::string_view text);
/// At most `wanted`. The first is the planner's own choice.
std::vector<Candidate> find_candidates(const Battle& position, std::size_t wanted,
                                       const SharedWeights& weights = nullptr);

}  // namespace vedette
