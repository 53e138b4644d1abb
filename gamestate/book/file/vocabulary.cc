#include "gamestate/book/file/vocabulary.h"

#include "gamestate/book/rules/troops.h"

namespace vedette::book {
namespace {

Profile profile_of(const Scenario& scenario, const Regiment& regiment) {
  const Book& book = book_of(scenario);
  const int quality = book.quality().of(scenario, regiment);
  return {scenario.types[regiment.type].figures[kStrength], quality,
          std::string(book.qualities[quality])};
}

/// B5. A route is by sides, so at best a diagonal step does for two.
Stride stride_of(const Scenario& scenario, const Regiment& regiment, Square from, Square to) {
  const Book& book = book_of(scenario);
  const int move = scenario.types[regiment.type].figures[kMove];
  if (move == 0) return {};
  const Ground start = ground_at(scenario, from);
  const Ground end = ground_at(scenario, to);
  const int steps = move + (start.road && end.road ? book.road_bonus : 0);
  return {1.0 / (book.diagonals ? 2 * steps : steps), halts(book, start, end)};
}

}  // namespace

const Dialect& dialect() {
  static const Dialect words{
      .units = {{{"duty", words_of(kDutyNames)}, VEDETTE_MEMBER(duty), "ordered"},
                {Key::flag("moved"), VEDETTE_MEMBER(moved), "", kit::Offer::player}},
      .generals = {{Key::flag("ordered"), VEDETTE_MEMBER(ordered)}},
      .clock = {{Key::flag("bombardment"), VEDETTE_MEMBER(bombarding)}},
      .phases = Dialect::one_a_step(kStepNames)};
  return words;
}

Dialect dialect_of(const Book& book) {
  Dialect words = dialect();
  words.traits = {book.quality()};
  return words;
}

void complete_vocabulary(Book& book) {
  Vocabulary& words = book;
  words.most_units = kMaxUnits;
  words.most_turns = kMaxTurns;
  words.turns = 15;
  words.stride = stride_of;
  words.trait_keys = {{"hits", {}, 0, kMostStrength - 1}};
  words.profile = profile_of;
  words.phase_between_combats = static_cast<int>(Step::attacks);
  words.position_keys = {"points", "second", "combat"};
  words = dialect_of(book).completed(words);
}

}  // namespace vedette::book
