// The AI's homework for the games that the page has open. It is done only when the page asks.
#pragma once

#include <list>

#include "libai/service/json_forms.h"
#include "libai/service/session/homework.h"
#include "libai/service/session/session.h"

namespace vedette::page {

/// Any number of threads may use it.
class Tutor {
 public:
  /// Does a little, and says how far it has got.
  absl::StatusOr<Json> advance(const session::Session& game);
  /// Or null.
  SharedWeights weights_for(const session::Session& game);

  // For a host that does the homework in one worker, and plays in others.
  /// The file of the weights that it worked on last. It is empty until there are any.
  std::string latest() const;
  /// These stand for every game's, until others are lent.
  void lend(std::string weights);

 private:
  struct Exercise {
    std::string key;
    std::shared_ptr<session::Homework> homework;
  };

  static std::string key_of(const Tuning& tuning);
  std::shared_ptr<session::Homework> take_up(const Tuning& tuning);

  mutable std::mutex mutex_;
  /// The last few, with the latest first.
  std::list<Exercise> exercises_;
  std::string lent_;
};

}  // namespace vedette::page
