// The AI's homework for the games that the page has open. It is done only when the page asks.
#pragma once

#include <list>

#include "libai/service/json_forms.h"
#include "libai/service/page/kept_weights.h"
#include "libai/service/session/homework.h"
#include "libai/service/session/session.h"

namespace vedette::page {

/// Any number of threads may use it. `kept` is for a host that does the homework in one worker and
/// plays in others, and is otherwise null.
class Tutor {
 public:
  /// Does a little, and says how far it has got.
  absl::StatusOr<Json> advance(const session::Session& game, KeptWeights* kept);
  /// Or null.
  SharedWeights weights_for(const session::Session& game, const KeptWeights* kept);

 private:
  struct Exercise {
    std::string key;
    /// That of its tuning.
    std::string name;
    std::shared_ptr<session::Homework> homework;
  };
  struct Loan {
    const RuleSet* rules = nullptr;
    std::string file;
    SharedWeights weights;
  };

  Exercise take_up(const Tuning& tuning);
  SharedWeights borrow(const std::string& file, const RuleSet& rules);

  std::mutex mutex_;
  /// The last few, with the latest first.
  std::list<Exercise> exercises_;
  /// The same weights are lent for move after move.
  Loan last_loan_;
};

}  // namespace vedette::page
