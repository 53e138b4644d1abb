#include "libai/rules/book.h"

#include "evaluators/book/features.h"
#include "gamestate/book/battle.h"
#include "gamestate/book/file/shelf.h"
#include "gamestate/book/text/resolvers.h"
#include "libai/rules/assemble.h"
#include "libai/rules/made_up_book.h"

namespace vedette::book {
namespace {

void vary_own_keys(Scenario& scenario, Random& random) {
  if (scenario.first) scenario.first = random.pick(kSides);
}

Recipe invent(std::uint64_t seed) {
  const std::shared_ptr<const Book> book = book_in(made_up_book(seed));
  // The first type is the line of battle, and the second is there in some numbers too.
  std::vector<int> mix{0, 0, 0, 1};
  for (const UnitType& type : book->types) mix.push_back(type.row);
  const double turns_a_move = book->orders ? 1.6 : 1;
  return {.vocabulary = book.get(),
          .type_mix = std::move(mix),
          .turns_a_cell = turns_a_move / book->types.front().figures[kMove],
          .turns_to_fight = book->orders ? 9 : 7,
          .turns_a_move = turns_a_move,
          .vary_own_keys = vary_own_keys,
          .kept_vocabulary = book};
}

}  // namespace

RuleSet rule_set() {
  return {{.invent = invent},
          Features::kLayout,
          {assemble<HandEvaluator, Features>()},
          set_up,
          resolvers()};
}

}  // namespace vedette::book
