#include "libai/service/page/tutor.h"

#include "gamestate/core/status.h"
#include "libai/learning/tuning_cache.h"

namespace vedette::page {

std::string Tutor::key_of(const Tuning& tuning) {
  return std::to_string(tuning.games) + tuning.battles.front()->write();
}

std::shared_ptr<session::Homework> Tutor::take_up(const Tuning& tuning) {
  // One that is under way takes about 100 MB.
  constexpr std::size_t kMostKept = 3;
  const std::string key = key_of(tuning);
  const std::scoped_lock lock(mutex_);
  if (const auto known = std::ranges::find(exercises_, key, &Exercise::key);
      known != exercises_.end()) {
    exercises_.splice(exercises_.begin(), exercises_, known);
  } else {
    exercises_.push_front({key, std::make_shared<session::Homework>(tuning)});
  }
  if (exercises_.size() > kMostKept) exercises_.pop_back();
  return exercises_.front().homework;
}

absl::StatusOr<Json> Tutor::advance(const session::Session& game) {
  const std::optional<Tuning> tuning = game.homework();
  if (!tuning) return Json{{"games", 0}, {"of", 0}, {"name", ""}};
  const absl::StatusOr<session::Homework::Progress> progress = take_up(*tuning)->advance();
  VEDETTE_TRY(progress.status());
  return Json{{"games", progress->games}, {"of", progress->of}, {"name", name_of(*tuning)}};
}

SharedWeights Tutor::weights_for(const session::Session& game) {
  const std::optional<Tuning> tuning = game.homework();
  if (!tuning) return nullptr;
  const std::string key = key_of(*tuning);
  const std::scoped_lock lock(mutex_);
  if (!lent_.empty()) {
    absl::StatusOr<network::Weights> weights =
        network::decode(lent_, rule_set_of(game.start()).layout, "");
    if (weights.ok()) return std::make_shared<const network::Weights>(*std::move(weights));
  }
  const auto known = std::ranges::find(exercises_, key, &Exercise::key);
  return known != exercises_.end() ? known->homework->weights() : TuningCache().find(*tuning);
}

std::string Tutor::latest() const {
  const std::scoped_lock lock(mutex_);
  if (exercises_.empty()) return "";
  const session::Homework& homework = *exercises_.front().homework;
  const SharedWeights weights = homework.weights();
  return weights ? network::encode(*weights, rule_set_of(*homework.tuning().battles.front()).layout)
                 : "";
}

void Tutor::lend(std::string weights) {
  const std::scoped_lock lock(mutex_);
  lent_ = std::move(weights);
}

}  // namespace vedette::page
