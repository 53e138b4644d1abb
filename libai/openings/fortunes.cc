#include "libai/openings/fortunes.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_format.h>

#include <cmath>

#include "gamestate/core/text.h"

namespace vedette {

Fortunes::Fortunes(const Battle& position, Side side, int last_turn)
    : position_(&position),
      side_(side),
      first_turn_(position.moment().turn),
      topics_{{Matter::lost}, {Matter::destroyed}, {Matter::got_away}} {
  for (std::size_t i = 0; i < position.chart().objectives.size(); ++i)
    topics_.insert(topics_.end(), {{Matter::holds, i}, {Matter::enemy_holds, i}});
  readings_.assign(std::max(1, last_turn - first_turn_ + 1), std::vector<Sample>(topics_.size()));
}

double Fortunes::reading(const Scene& scene, Topic topic) const {
  if (topic.matter >= Matter::holds)
    return scene.holders[topic.objective] ==
                   (topic.matter == Matter::holds ? side_ : enemy_of(side_))
               ? 1
               : 0;
  const Side whose = topic.matter == Matter::destroyed ? enemy_of(side_) : side_;
  const Whereabouts where =
      topic.matter == Matter::got_away ? Whereabouts::left : Whereabouts::lost;
  int units = 0;
  for (std::size_t i = 0; i < scene.units.size(); ++i)
    units +=
        position_->chart().units[i].side == whose && scene.units[i].whereabouts == where ? 1 : 0;
  return units;
}

/// A game that is over stays as it ended.
void Fortunes::add(const Battle& start, const std::vector<Action>& actions) {
  const std::unique_ptr<Battle> battle = start.clone();
  auto next = actions.begin();
  for (int turn = first_turn_; std::vector<Sample> & samples : readings_) {
    while (next != actions.end() && battle->moment().turn <= turn) battle->apply(*next++);
    const Scene scene = battle->scene();
    for (std::size_t i = 0; i < topics_.size(); ++i) samples[i].add(reading(scene, topics_[i]));
    ++turn;
  }
}

std::optional<Fortunes::Point> Fortunes::clearest(const Fortunes& others,
                                                  bool for_the_better) const {
  constexpr double kWorthTelling = 0.1;
  // In margins of error. It is the best of many, so one would not be enough.
  double clearness = 1.6;
  std::optional<Point> clearest;
  for (std::size_t turn = 0; turn < readings_.size(); ++turn) {
    for (std::size_t topic = 0; topic < topics_.size(); ++topic) {
      const Point point{turn, topic};
      const Sample& own = readings_[turn][topic];
      const Sample& other = others.readings_[turn][topic];
      const Matter matter = topics_[topic].matter;
      const bool is_good = matter != Matter::lost && matter != Matter::enemy_holds;
      const double gap = (is_good == for_the_better ? 1 : -1) * (own.mean() - other.mean());
      const double margins = gap / std::hypot(own.margin(), other.margin());
      if (gap < kWorthTelling || margins <= clearness) continue;
      clearness = margins;
      clearest = point;
    }
  }
  return clearest;
}

std::string Fortunes::words_for(Point point, const Fortunes& others) const {
  const Topic topic = topics_[point.topic];
  const int turn = first_turn_ + static_cast<int>(point.turn);
  const double own = at(point).mean();
  const double other = others.at(point).mean();
  if (topic.matter < Matter::holds) {
    constexpr std::array kVerbs{"lost", "destroyed", "got away"};
    return absl::StrFormat("by turn %d it has %s %.1f units, against %.1f for the other ideas",
                           turn, kVerbs[static_cast<int>(topic.matter)], own, other);
  }
  const Scenario& scenario = position_->scenario();
  return absl::StrFormat(
      "after turn %d %s holds %s in %.0f%% of games, against %.0f%% for the other ideas", turn,
      topic.matter == Matter::holds ? "it" : "the enemy",
      scenario.name_of(scenario.objectives[topic.objective]), 100 * own, 100 * other);
}

std::string Fortunes::why(const Fortunes& others, bool scores_better) const {
  const bool has_others = others.readings_[0][0].count() > 0;
  std::string words;
  for (const bool for_the_better : {scores_better, !scores_better}) {
    const std::optional<Point> point = has_others ? clearest(others, for_the_better) : std::nullopt;
    if (!point) continue;
    if (for_the_better != scores_better)
      words += words.empty() ? "it has that score although " : "; but ";
    words += words_for(*point, others);
  }
  if (words.empty()) {
    words = absl::StrFormat("%sby turn %d it has lost %.1f units and destroyed %.1f",
                            has_others ? "nothing in its games clearly sets it apart: " : "",
                            first_turn_ + std::ssize(readings_) - 1, readings_.back()[0].mean(),
                            readings_.back()[1].mean());
  }
  words[0] = absl::ascii_toupper(words[0]);
  return words + '.';
}

}  // namespace vedette
