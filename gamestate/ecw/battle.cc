#include "gamestate/ecw/battle.h"

#include "gamestate/core/status.h"
#include "gamestate/ecw/dice_calls.h"
#include "gamestate/ecw/files.h"
#include "gamestate/ecw/narrator.h"
#include "gamestate/ecw/notation.h"
#include "gamestate/ecw/odds.h"
#include "gamestate/ecw/reasons.h"
#include "gamestate/ecw/staging.h"
#include "gamestate/ecw/umpire.h"
#include "gamestate/grid/hex_diagram.h"

namespace vedette::ecw {
namespace {

class EcwBattle final : public BattleOf<Rules> {
 public:
  EcwBattle(std::shared_ptr<const Rules> rules, const State& start, Briefing briefing)
      : BattleOf(std::move(rules), start),
        briefing_(std::make_shared<const Briefing>(std::move(briefing))),
        chart_(std::make_shared<const Chart>(chart_for(view()))) {}

  std::unique_ptr<Battle> clone() const override { return std::make_unique<EcwBattle>(*this); }

  std::string text(Action action) const override { return notation(Order::of(action)); }
  std::string sentence(Action action) const override {
    return Narrator(view()).sentence(Order::of(action));
  }

  std::vector<std::string> consequences(Action action) const override {
    State after = state();
    EventLog log;
    game().apply(after, action, &log);
    // A step back that was chosen has a sentence of its own already.
    const bool chosen = state().step == Step::retreat || state().step == Step::retire;
    std::vector<std::string> sentences;
    for (std::size_t i = chosen ? 1 : 0; i < log.size(); ++i) {
      std::string told = Narrator(view()).sentence(log[i]);
      if (!told.empty()) sentences.push_back(std::move(told));
    }
    return sentences;
  }

  int cost(Action action) const override {
    return state().step == Step::orders && Order::of(action).verb != Verb::end ? 1 : 0;
  }
  std::vector<std::string> reasons(const std::vector<Action>& plan) const override {
    return reasons_for(game(), state(), plan);
  }

  Gesture gesture(Action action) const override { return gesture_of(view(), Order::of(action)); }
  std::optional<Odds> forecast(Action action) const override {
    return ecw::forecast(game(), state(), Order::of(action));
  }
  std::vector<Blow> blows(Action outcome) const override {
    return blows_of(view(), Order::of(outcome));
  }
  DiceReading read_dice(absl::Span<const int> thrown) const override {
    return ecw::read_dice(view(), DiceCup(thrown));
  }
  Fault objection(std::string_view text) const override { return objection_to(view(), text); }

  const Briefing& briefing() const override { return *briefing_; }
  const Chart& chart() const override { return *chart_; }
  Scene scene() const override { return scene_of(view()); }
  std::string headline() const override { return Narrator(view()).headline(); }
  std::string write() const override { return write_position(view()); }
  bool is_broken(Side side) const override { return view().is_beaten(side); }
  Fault fault() const override { return first_fault(view()); }

  std::string diagram() const override {
    std::string text = hex::draw_diagram(chart(), scene());
    for (const Side side : kSides) {
      absl::StrAppendFormat(&text, "   %s (%s): %d of %s, %s\n", briefing_->armies[side],
                            side == Side::blue ? "BLUE, in capitals" : "red, in lower case",
                            view().banners(side),
                            counted(game().field().scenario.banners, "banner"),
                            counted(state().counters[side], "counter"));
    }
    return text;
  }

  absl::Status begin_orders(std::optional<Side> side, int points) override {
    if (points < 0 || points > kMaxCounters)
      return bad_input("a side has from 0 to %d counters (E5)", kMaxCounters);
    State ordering = state();
    if (ordering.step > Step::orders)
      return bad_input("orders cannot be given at this point (%s)", headline());
    ordering.side = side.value_or(ordering.side);
    ordering.step = Step::orders;
    ordering.counters[ordering.side] = points;
    if (const Fault cause = first_fault(game().view(ordering)))
      return bad_input("orders cannot be given yet: %s", *cause);
    set_state(ordering);
    return absl::OkStatus();
  }

  absl::StatusOr<Odds> shot_odds(std::string_view shot) const override {
    return ecw::shot_odds(game(), state(), shot);
  }
  absl::StatusOr<Odds> melee_odds(std::string_view defender,
                                  std::string_view reaction) const override {
    return ecw::melee_odds(game(), state(), defender, reaction);
  }

 private:
  View view() const { return game().view(state()); }

  std::shared_ptr<const Briefing> briefing_;
  std::shared_ptr<const Chart> chart_;
};

}  // namespace

std::unique_ptr<Battle> read_battle(const Entry& file) {
  auto rules = std::make_shared<const Rules>(read_scenario(file));
  const Scenario& scenario = rules->field().scenario;
  Briefing briefing{scenario.name, scenario.description, "ecw"};
  for (const Side side : kSides) briefing.armies[side] = scenario.armies[side].name;
  const State state = read_state(file, rules->field(), briefing.warnings);
  return std::make_unique<EcwBattle>(std::move(rules), state, std::move(briefing));
}

}  // namespace vedette::ecw
