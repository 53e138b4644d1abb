#include "libai/service/page/tutor.h"

#include "gamestate/core/status.h"
#include "libai/learning/tuning_cache.h"
#include "libai/study/label.h"

namespace vedette::page {

Tutor::Exercise Tutor::take_up(const Tuning& tuning) {
  // One that is under way takes about 100 MB.
  constexpr std::size_t kMostKept = 3;
  const std::string key =
      absl::StrFormat("%d %d", tuning.games, identity_of(*tuning.battles.front()));
  const std::scoped_lock lock(mutex_);
  if (const auto known = std::ranges::find(exercises_, key, &Exercise::key);
      known != exercises_.end()) {
    exercises_.splice(exercises_.begin(), exercises_, known);
  } else {
    exercises_.push_front({key, name_of(tuning), std::make_shared<session::Homework>(tuning)});
  }
  if (exercises_.size() > kMostKept) exercises_.pop_back();
  return exercises_.front();
}

SharedWeights Tutor::borrow(const std::string& file, const RuleSet& rules) {
  const std::scoped_lock lock(mutex_);
  if (last_loan_.rules != &rules || last_loan_.file != file)
    last_loan_ = {&rules, file, weights_in(file, rules, "").value_or(nullptr)};
  return last_loan_.weights;
}

absl::StatusOr<Json> Tutor::advance(const session::Session& game, KeptWeights* kept) {
  const std::optional<Tuning> tuning = game.homework();
  if (!tuning) return Json{{"games", 0}, {"of", 0}, {"name", ""}};
  const Exercise exercise = take_up(*tuning);
  const absl::StatusOr<session::Homework::Progress> progress = exercise.homework->advance();
  VEDETTE_TRY(progress.status());
  if (const SharedWeights weights = exercise.homework->weights(); weights && kept != nullptr)
    kept->learnt = network::encode(*weights, rule_set_of(game.start()).layout);
  return Json{{"games", progress->games}, {"of", progress->of}, {"name", exercise.name}};
}

SharedWeights Tutor::weights_for(const session::Session& game, const KeptWeights* kept) {
  const std::optional<Tuning> tuning = game.homework();
  if (!tuning) return nullptr;
  if (kept != nullptr && !kept->lent.empty()) return borrow(kept->lent, rule_set_of(game.start()));
  return take_up(*tuning).homework->weights();
}

}  // namespace vedette::page
