// Fills a table of openings: finds them, ranks them, and accounts for each idea.
#pragma once

#include "libai/openings/analysis.h"

namespace vedette {

class Surveyor {
 public:
  Surveyor(GameSource& source, const Setting& setting, const OpeningsQuestion& question,
           const Analysis& analysis)
      : source_(source), setting_(setting), question_(question), analysis_(analysis) {}

  absl::Status fill(OpeningTable& table) const;
  /// The side's score in whole games that assume nothing.
  absl::StatusOr<Estimate> whole_position() const;

 private:
  void list_candidates(OpeningTable& table) const;
  Trial play(const OpeningTable& table, const Candidate& candidate, const Battle* enemy_deploys,
             TrialPlan plan, std::int64_t game, std::uint64_t seed) const;
  OpeningTable::Reply reply_to(const OpeningTable& table, const Candidate& opening) const;
  absl::Status account_for_ideas(OpeningTable& table, const Battle* enemy_deploys) const;
  Tournament tournament_for(const std::string& title, int turns) const;
  TrialPlan plan_from(const Battle& position, int turns) const;
  const SharedWeights& weights() const { return setting_.player.weights; }

  GameSource& source_;
  const Setting& setting_;
  const OpeningsQuestion& question_;
  const Analysis& analysis_;
};

}  // namespace vedette
