#include "tests/measured/tabletop.h"

#include <absl/strings/str_split.h>

#include "gamestate/core/status.h"
#include "gamestate/featherstone/rules/game.h"
#include "gamestate/mexican/rules/game.h"
#include "libai/rules/rule_sets.h"
#include "tests/support/check.h"

namespace vedette::testing {
namespace {

std::string layer_of(const std::map<std::string, char>& cells, char usual) {
  std::string text;
  for (int rank = 15; rank >= 0; --rank) {
    for (int file = 0; file < 12; ++file) {
      const auto found = cells.find(name_of(Square{file, rank}));
      text += found == cells.end() ? usual : found->second;
    }
    text += '\n';
  }
  return "'''\n" + text + "'''";
}

std::vector<std::string> parts_of(std::string_view text, char separator) {
  return absl::StrSplit(std::string(text), separator, absl::SkipWhitespace());
}

}  // namespace

std::string file_for(std::string_view rules, const Layout& layout) {
  const char* reserve = rules == "1846" ? "type='heavy-cavalry', weapon='none'" : "type='cavalry'";
  const auto army = [&](const char* side, const std::string& keys, const std::string& units,
                        const char* corner) {
    return absl::StrFormat("[%s]\nbreak_point = 1\n%s\nunits = [%s, {%s, at='%s'}]\n", side, keys,
                           units, reserve, corner);
  };
  return absl::StrFormat("format = 1\nrules = '%s'\nturns = %d\n[options]\n%s\n", rules,
                         layout.turns, layout.options) +
         absl::StrFormat("[map]\nterrain = %s\nheight = %s\n%s\n", layer_of(layout.terrain, '.'),
                         layer_of(layout.heights, '0'), layout.map) +
         army("blue", layout.blue_keys, layout.blue, "l1") +
         army("red", layout.red_keys, layout.red, "l16") + "[position]\nphase = 'orders'\n";
}

const measured::Game& game_of(const Battle& battle) {
  if (const auto* war = dynamic_cast<const BattleOf<mexican::Game>*>(&battle)) return war->game();
  return dynamic_cast<const BattleOf<featherstone::Game>&>(battle).game();
}

const measured::State& state_of(const Battle& battle) {
  if (const auto* war = dynamic_cast<const BattleOf<mexican::Game>*>(&battle)) return war->state();
  return dynamic_cast<const BattleOf<featherstone::Game>&>(battle).state();
}

Tabletop::Tabletop(std::string_view rules, const Layout& layout)
    : battle_(must(read_battle(file_for(rules, layout), "test"))) {}

Tabletop& Tabletop::play(std::string_view texts) {
  for (const std::string& text : parts_of(texts, ';')) {
    battle_->apply(must(parse_action(*battle_, text)));
    if (step() == measured::Step::interval) take_first();
    EXPECT_EQ(battle_->fault(), std::nullopt) << text;
  }
  return *this;
}

void Tabletop::take_first() {
  if (battle_->actor() == Actor::nobody) throw std::runtime_error("the battle is over");
  battle_->apply(battle_->actor() == Actor::dice ? battle_->outcomes().front().action
                                                 : battle_->actions().front());
}

Tabletop& Tabletop::until(measured::StepId wanted) {
  do take_first();
  while (step() != wanted);
  return *this;
}

Tabletop& Tabletop::next_turn(Side side) {
  const int turn = state().clock.turn;
  while (step() != measured::Step::orders || state().clock.turn == turn ||
         state().clock.side != side) {
    take_first();
  }
  return *this;
}

bool Tabletop::allows(std::string_view text) const { return parse_action(*battle_, text).ok(); }

std::string Tabletop::refusal(std::string_view text) const {
  return message_of(parse_action(*battle_, text).status());
}

double Tabletop::chance(std::string_view text) const {
  const OutcomeList outcomes = battle_->outcomes();
  for (const Outcome& outcome : outcomes) {
    if (battle_->text(outcome.action) == text)
      return probability_of(outcome, total_weight(outcomes));
  }
  return 0;
}

UnitId Tabletop::id(std::string_view place) const {
  return game().view(state()).unit_at(hex::cell(parse_square(place).value()));
}

const measured::Unit& Tabletop::operator[](std::string_view place) const {
  if (is_empty(place))
    throw std::runtime_error("no unit is on " + std::string(place) + "\n" + battle_->write());
  return state()[id(place)];
}

absl::StatusOr<Resolution> ask(std::string_view rules, std::string_view event, Random* dice) {
  return resolve(all_resolvers(), rules, parts_of(event, ' '), dice);
}

double chance_in(const std::vector<Odds::Line>& lines, std::string_view text) {
  for (const Odds::Line& line : lines) {
    if (line.text == text) return line.probability;
  }
  return 0;
}

double chance_of(std::string_view rules, std::string_view event, std::string_view result) {
  return chance_in(must(ask(rules, event)).odds.summary, result);
}

std::string complaint_about(std::string_view rules, std::string_view event) {
  return message_of(ask(rules, event).status());
}

}  // namespace vedette::testing
