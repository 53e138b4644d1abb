// A game looked back on. It is the network's opinion, in expected score, but where the result can
// be worked out.
#pragma once

#include "libai/service/session/session.h"

namespace vedette::session {

struct Review {
  /// A person's decision, and what the AI would have done instead.
  struct Mistake {
    std::size_t step = 0;
    /// What it took from that side's chances.
    double cost = 0;
    /// In the orders phase, all of the orders that were left.
    Advice better;
  };
  /// What the rolls that favoured a side gave it, beyond their exact means.
  struct Luck {
    double gained = 0;
    std::optional<std::size_t> best_step;
    double best = 0;
  };

  /// Blue's chances at the start, and after each step.
  std::vector<double> chances;
  /// The costliest few, worst first.
  std::vector<Mistake> mistakes;
  BySide<Luck> luck;
};

/// It takes a second or two, and always gives the same answer for the same game and weights.
Review review_of(const Session& session);

struct TurnsPlan {
  int turn = 0;
  Side side{};
  std::string plan;
};

/// What the AI's orders were for, each time that it changed.
std::vector<TurnsPlan> plans_of(const Session& session);

}  // namespace vedette::session
