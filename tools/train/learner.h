#pragma once

#include "evaluators/network/weights.h"
#include "gamestate/core/random.h"
#include "libai/learning/lesson.h"

namespace vedette::network {

/// The network in floating point, and its optimiser, Adam.
class Learner {
 public:
  /// Summed over lessons.
  struct Losses {
    double value = 0;
    double prior = 0;
    std::int64_t lessons = 0;
    std::int64_t decisions = 0;
  };

  /// From nothing.
  Learner(const Layout& layout, Random random);
  Learner(const Layout& layout, const Weights& start);

  /// One pass over them all, in batches.
  void learn(absl::Span<const Lesson* const> lessons, float rate, Losses& losses);

  Weights weights() const;

  // For checkpoints, as in `Tables`.
  void append_to(std::string& bytes) const;
  bool take_from(std::string_view& bytes);
  bool take_old_from(std::string_view& bytes);

 private:
  using Floats = LanesOf<float>;

  explicit Learner(const Layout& layout);

  void study(const Lesson& lesson, Losses& losses);
  void study_value(const Lesson& lesson, Losses& losses);
  void study_prior(const Lesson& lesson, Losses& losses);
  void descend(float rate);

  Layout layout_;

  Tables<float> model_;
  Tables<float> gradient_;
  Tables<float> momentum_;
  Tables<float> variance_;
  // For the lesson in hand: each piece's clipped numbers, and the loss's slope by them.
  std::vector<Floats> pieces_;
  std::vector<Floats> slopes_;
};

}  // namespace vedette::network
