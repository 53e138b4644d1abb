// The tables of openings for one side of a scenario.
#pragma once

#include "libai/book/book.h"
#include "libai/openings/main_line.h"
#include "libai/openings/prelude.h"
#include "libai/openings/tournament.h"

namespace vedette {

struct OpeningsQuestion {
  /// Without one, it is the side that is about to give orders, or else blue.
  std::optional<Side> side;
  /// Without them, every roll.
  std::optional<int> points;
  /// Only going second. With points, it is otherwise going first, if the side can.
  bool second = false;
  bool deployments = false;
  bool hold_fire = false;
  /// Decisions and rolls that have happened, in notation with `;` between.
  std::string after;
  std::vector<std::string> tries;
  int count = 10;
  /// If not 0, games stop after so many turns, and the judge gives the score.
  int turns = 0;
};

struct OpeningTable {
  enum class Kind : std::uint8_t { orders, guns, deployments };

  Kind kind{};
  /// "Going first with 5 points".
  std::string title;
  /// Its position is where the side chooses.
  Situation situation;
  /// For guns and deployments: where the games begin, since nothing after that is assumed.
  Prelude origin;
  std::vector<Candidate> tries;
  /// Once they have been found, which takes a while, they serve for any later tournament.
  std::vector<Candidate> candidates;
  Standings standings;
  /// For each that is ranked: the enemy's answer, which may be empty.
  struct Reply {
    /// The rolls and decisions between the opening and the answer.
    std::vector<std::string> assumed;
    Candidate orders;
    /// The opening, and all of that.
    std::vector<Action> line;
  };
  std::vector<Reply> replies;
  /// For each idea, of its best opening.
  struct Account {
    /// A sentence, from its games.
    std::string why;
    std::vector<Passage> line;
  };
  std::vector<Account> accounts;
  /// The enemy's set-ups, of which a deployment meets each in turn.
  std::vector<Candidate> spread;

  const Battle& position() const { return *situation.prelude.position; }
  /// What its figures take for granted, in a sentence or two.
  std::string assumptions() const;
};

struct Analysis {
  Side side{};
  int turns = 0;
  /// The position after `OpeningsQuestion::after`.
  std::shared_ptr<const Battle> start;
  std::vector<OpeningTable> tables;
  /// Only if there is a table for every roll: the side's score from the start, in whole games that
  /// assume nothing...
  bool is_whole = false;
  std::optional<Estimate> value;

  /// ...and the mean of the tables' values, by their probabilities.
  Estimate mean_of_tables() const;
  /// The openings that cannot be told from the best of their table, and are near it.
  Book book(const Battle& scenario) const;
};

/// Checks the question, and lays out empty tables.
absl::StatusOr<Analysis> plan_analysis(const Battle& scenario, const OpeningsQuestion& question);
/// The player first learns the battle from the `start`. A shard may fill only some of them.
absl::Status fill_analysis(GameSource& source, const Setting& setting,
                           const OpeningsQuestion& question, Analysis& analysis);

}  // namespace vedette
