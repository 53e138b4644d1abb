#include "gamestate/ecw/battle.h"

#include "gamestate/core/status.h"
#include "gamestate/ecw/files.h"
#include "gamestate/ecw/narrator.h"
#include "gamestate/ecw/odds.h"
#include "gamestate/ecw/reasons.h"
#include "gamestate/ecw/umpire.h"
#include "gamestate/grid/hex_diagram.h"
#include "gamestate/scenario/map_file.h"

namespace vedette::ecw {
namespace {

Chart chart_for(View view) {
  const Scenario& scenario = view.field.scenario;
  Chart chart = chart_of(scenario.map, kTerrains, Tiling::hexes, scenario.turns);
  for (const UnitId id : view.field.ids()) {
    const Troops troops = view.field.troops(id);
    Branch branch = troops.type == Type::shot ? Branch::light_foot : Branch::foot;
    if (troops.is_horse()) branch = Branch::horse;
    chart.units.push_back({view.field.owner(id), Narrator(view).unit(id),
                           std::string(name_of(troops.type)),
                           absl::StrFormat("class %d", troops.grade), branch, troops.bases});
  }
  for (const Objective& objective : scenario.objectives)
    chart.objectives.push_back({objective.at, objective.points});
  const auto words = [](const auto& names) {
    return std::vector<std::string>(names.begin(), names.end());
  };
  chart.palette.unit_keys = {{"type", words(kTypeNames)},
                             {"facing", words(kHexsideLetters)},
                             {"formation", words(kFormationNames)},
                             {"class", {}, 1, 4},
                             {"bases", {}, 2, 4},
                             {"hits", {}, 0, 3},
                             {"arrives", {}, 1, kMaxTurns}};
  chart.palette.options = {{"banners", {}, 1, kMaxBanners}, {"first", words(kSideNames)}};
  return chart;
}

Scene::Unit standing_of(View view, UnitId id) {
  const Unit unit = view.state[id];
  if (unit.at == kNowhere) return {Scene::Whereabouts::lost};
  Scene::Unit shown{on_map(unit.at) ? Scene::Whereabouts::on_field : Scene::Whereabouts::to_come,
                    on_map(unit.at) ? hex::square(unit.at) : view.field.regiment(id).at,
                    index_of(unit.facing), unit.losses, name_of(unit.formation)};
  if (unit.duty != Duty::idle) shown.markers.push_back("ordered");
  return shown;
}

Scene scene_of(View view) {
  Scene scene;
  scene.units.reserve(view.field.ids().size());
  for (const UnitId id : view.field.ids()) scene.units.push_back(standing_of(view, id));
  scene.holders.resize(view.field.scenario.objectives.size());
  for (const Side side : kSides) {
    for (const General general : view.state.generals[side]) {
      if (on_map(general.at)) scene.generals.push_back({side, hex::square(general.at)});
    }
    for (unsigned held = view.state.held[side]; held != 0; held &= held - 1) {
      scene.holders[std::countr_zero(held)] = side;
    }
    scene.points[side] = view.banners(side);
  }
  return scene;
}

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

  Gesture gesture(Action action) const override {
    using Kind = Gesture::Kind;
    const Order order = Order::of(action);
    const Square from = hex::square(order.from);
    const Square to = hex::square(order.to);
    switch (order.verb) {
      case Verb::end: return {};
      case Verb::ignore: return {Kind::other, hex::square(state().combat.victim)};
      case Verb::hold:
      case Verb::stand: return {Kind::other, from};
      case Verb::ride: return {Kind::ride, from, to};
      case Verb::attack: return {Kind::attack, from, to};
      case Verb::retreat: return {Kind::move, from, to};
      default:
        if (order.formation == Formation::pikes) return {Kind::other, from};
        return {Kind::move, from, to, index_of(order.facing)};
    }
  }

  std::optional<Odds> forecast(Action action) const override {
    return ecw::forecast(game(), state(), Order::of(action));
  }

  std::vector<Blow> blows(Action outcome) const override {
    const Order roll = Order::of(outcome);
    if (roll.verb != Verb::hits || roll.number() == 0) return {};
    return {{index_of(*view().unit_on(state().combat.roller())),
             index_of(*view().unit_on(state().combat.target())), roll.number()}};
  }

  DiceReading read_dice(absl::Span<const int> thrown) const override {
    return Narrator(view()).read_dice(DiceCup(thrown));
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
