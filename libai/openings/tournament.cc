#include "libai/openings/tournament.h"

#include <cmath>

#include "gamestate/core/status.h"

namespace vedette {
namespace {

/// Whole games differ by up to 1; judged ones, with their luck gone, by far less.
constexpr double kTruncatedStray = 0.25;

struct Runner {
  const Candidate* candidate;
  Sample scores;
  /// Against each runner of the final: its score less this one's.
  std::vector<Sample> gaps;

  /// The judge's opinion steadies the first, noisy rounds.
  double promise(double trust) const {
    const auto games = static_cast<double>(scores.count());
    return (trust * candidate->appraisal + games * scores.mean()) / (trust + games);
  }
};

class Meeting {
 public:
  Meeting(const Tournament& rules, GameSource& source, const std::vector<Candidate>& candidates)
      : rules_(rules), source_(source), blank_(rules.truncated ? kTruncatedStray : 1) {
    for (const Candidate& candidate : candidates) field_.push_back({&candidate, blank_});
  }

  /// Every shard runs all of it, so that they agree on the finalists.
  absl::Status race() {
    constexpr int kRounds = 3;
    const double trust = rules_.truncated ? 4 : 40;
    const Shard shard = source_.shard();
    source_.set_shard({});
    std::int64_t games = std::max<std::int64_t>(4, expected_games() / 24);
    for (int left = kRounds; left > 0 && field_.size() > 1; --left, games *= 2) {
      VEDETTE_TRY(source_.run(batch("race", field_.front().scores.count(), games),
                              [&](std::int64_t /*game*/, absl::Span<const Trial> row) {
                                for (std::size_t i = 0; i < row.size(); ++i) {
                                  field_[i].scores.add(adjusted(row[i]));
                                }
                                return GameSource::kAll;
                              }));
      std::stable_sort(field_.begin(), field_.end(), [&](const Runner& a, const Runner& b) {
        return a.promise(trust) > b.promise(trust);
      });
      const std::size_t spare = field_.size() - std::min(field_.size(), rules_.finalists);
      cut_to(rules_.finalists + (left == 1 ? 0 : spare / 2));
    }
    source_.set_shard(shard);
    return absl::OkStatus();
  }

  absl::Status final() {
    for (Runner& runner : field_) runner = {runner.candidate, blank_, {field_.size(), blank_}};
    return source_.run(batch("final", 0, rules_.extent.games), [&](std::int64_t /*game*/,
                                                                   absl::Span<const Trial> row) {
      for (std::size_t i = 0; i < row.size(); ++i) {
        field_[i].scores.add(adjusted(row[i]));
        for (std::size_t other = 0; other < row.size(); ++other) {
          field_[i].gaps[other].add(adjusted(row[other]) - adjusted(row[i]));
        }
      }
      return rules_.extent.games_to_go(field_[leader()].scores, source_.shard().count);
    });
  }

  Standings standings() const {
    Standings standings{.games = field_[0].scores.count(), .value = field_[0].scores.score()};
    const std::size_t first = leader();
    for (std::size_t i = 0; i < field_.size(); ++i) {
      Ranked& ranked = standings.ranked.emplace_back(Ranked{*field_[i].candidate});
      ranked.score = field_[i].scores.score();
      if (i != first) ranked.gap = field_[i].gaps[first].change();
      for (std::size_t other = 0; other < field_.size(); ++other) {
        const std::string& idea = field_[other].candidate->idea;
        if (idea != ranked.candidate.idea && leads_its_idea(other) &&
            field_[i].gaps[other].change().covers(0))
          ranked.level_with.insert(idea);
      }
    }
    std::rotate(standings.ranked.begin(), standings.ranked.begin() + first,
                standings.ranked.begin() + first + 1);
    std::stable_sort(standings.ranked.begin(), standings.ranked.end(),
                     [](const Ranked& a, const Ranked& b) { return a.score.mean > b.score.mean; });
    return standings;
  }

 private:
  double adjusted(const Trial& trial) const {
    return score_for(rules_.side, trial.score - trial.luck);
  }

  bool leads_its_idea(std::size_t runner) const {
    return std::ranges::none_of(field_, [&](const Runner& other) {
      return other.candidate->idea == field_[runner].candidate->idea &&
             other.scores.mean() > field_[runner].scores.mean();
    });
  }

  std::size_t leader() const {
    const auto worse = [](const Runner& a, const Runner& b) {
      return a.scores.mean() < b.scores.mean();
    };
    return std::max_element(field_.begin(), field_.end(), worse) - field_.begin();
  }

  /// In the final, going by the usual spread of a game.
  std::int64_t expected_games() const {
    const Extent& extent = rules_.extent;
    if (extent.precision == 0) return extent.games;
    const double games = std::pow((rules_.truncated ? 0.2 : 0.47) / extent.precision, 2);
    return std::min<std::int64_t>(extent.games, std::llround(games));
  }

  /// The best of each of the leading ideas is kept, or the final would be of near twins.
  void cut_to(std::size_t count) {
    std::set<std::string> ideas;
    std::set<const Candidate*> leaders;
    for (const Runner& runner : field_) {
      if (3 * ideas.size() < 2 * count - 1 && ideas.insert(runner.candidate->idea).second)
        leaders.insert(runner.candidate);
    }
    std::stable_partition(field_.begin(), field_.end(),
                          [&](const Runner& runner) { return leaders.contains(runner.candidate); });
    std::size_t place = 0;
    std::erase_if(
        field_, [&](const Runner& runner) { return place++ >= count && !runner.candidate->tried; });
  }

  Batch batch(const std::string& stage, std::int64_t first, std::int64_t end) const {
    const std::string dice = rules_.title + ", " + stage;
    Batch batch{"games (" + dice + ")", {}, first, end};
    for (const Runner& runner : field_) {
      const Candidate* const candidate = runner.candidate;
      batch.series.push_back({dice + ": " + candidate->text(), [this, candidate, dice](auto game) {
                                return rules_.play(*candidate, game,
                                                   seed_of_game(rules_.seed, dice, game));
                              }});
    }
    return batch;
  }

  const Tournament& rules_;
  GameSource& source_;
  Sample blank_;
  /// After the race, its winner is the first.
  std::vector<Runner> field_;
};

}  // namespace

std::vector<Idea> Standings::ideas() const {
  std::vector<Idea> ideas;
  for (std::size_t i = 0; i < ranked.size(); ++i) {
    const auto known = std::ranges::find(ideas, ranked[i].candidate.idea, &Idea::name);
    (known == ideas.end() ? ideas.emplace_back(Idea{ranked[i].candidate.idea}) : *known)
        .openings.push_back(i);
  }
  return ideas;
}

absl::StatusOr<Standings> Tournament::hold(GameSource& source,
                                           const std::vector<Candidate>& candidates) const {
  Meeting meeting(*this, source, candidates);
  VEDETTE_TRY(meeting.race());
  VEDETTE_TRY(meeting.final());
  Standings standings = meeting.standings();
  standings.entered = candidates.size();
  return standings;
}

}  // namespace vedette
