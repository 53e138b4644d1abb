// Studies for the page, which asks again and again and is given a sharper answer each time. No
// request works for more than a few seconds, so to stop a study is only to stop asking.
#pragma once

#include <list>
#include <mutex>

#include "libai/service/json_forms.h"
#include "libai/service/page/kept_weights.h"

namespace vedette::page {

class Studies {
 public:
  explicit Studies(int threads);
  Studies(const Studies&) = delete;
  Studies& operator=(const Studies&) = delete;
  ~Studies();

  /// Each goes on from the games that it has played for that battle, and says when it is `done`.
  /// `kept` may be null.
  absl::StatusOr<Json> balance(const std::shared_ptr<const Battle>& battle, KeptWeights* kept);
  absl::StatusOr<Json> openings(const std::shared_ptr<const Battle>& battle, Side side,
                                KeptWeights* kept);
  /// One of a balance study's games, as a review has it. Each of the `choices` is a place among the
  /// decisions or outcomes that were open.
  static absl::StatusOr<Json> replay(const std::shared_ptr<const Battle>& battle,
                                     const std::vector<std::size_t>& choices);

 private:
  struct Study;

  Study& study_of(const std::shared_ptr<const Battle>& battle, const std::string& kind,
                  std::int64_t nodes);

  int threads_;
  std::mutex mutex_;
  /// The last few, with the latest first.
  std::list<Study> kept_;
};

}  // namespace vedette::page
