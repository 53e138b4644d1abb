#include "libai/service/session/session.h"

#include <algorithm>
#include <random>

#include "gamestate/battle/happenings.h"
#include "gamestate/battle/look_ahead.h"
#include "gamestate/battle/places.h"
#include "gamestate/core/status.h"
#include "gamestate/core/text.h"
#include "libai/advice/explanation.h"
#include "libai/learning/tuning.h"
#include "libai/service/session/correction.h"
#include "libai/service/session/real_dice.h"

namespace vedette::session {
namespace {

using namespace std::chrono_literals;

enum Stream : std::uint8_t { kDiceStream, kAiStream };

/// The calls that these faces answer. It is an error if they do not fit them.
absl::StatusOr<std::vector<Throw>> throws_of(const Battle& battle, absl::Span<const int> faces) {
  std::vector<Throw> throws;
  for (std::size_t used = 0; used < faces.size();) {
    const DiceReading reading = battle.read_dice(faces.first(used));
    const auto* const call = std::get_if<DiceCall>(&reading);
    if (call == nullptr || used + call->count > faces.size()) {
      return bad_input("that is not the number of dice in the roll");
    }
    Throw& thrown = throws.emplace_back(Throw{call->prompt});
    for (const int face : faces.subspan(used, call->count)) {
      if (face < 0 || face >= std::ssize(call->faces)) return bad_input("a die has no such face");
      thrown.faces.push_back(call->faces[face]);
    }
    used += call->count;
  }
  return throws;
}

}  // namespace

std::uint64_t fresh_seed() { return std::random_device()(); }

absl::StatusOr<Advice> hint_in(const Position& position, const SharedWeights& weights) {
  // Nodes alone, so that the review, which asks again, is given the same advice on any machine.
  const Limits limits{.nodes = position.battle().moment().ordering ? 20'000 : 2'000};
  Question question{limits};
  if (weights) question.weights.emplace(rule_set_of(position.battle()), weights);
  return analyse(position, question);
}

std::string Step::sentence() const {
  return kind == Kind::correction ? note : before->sentence(action);
}

std::vector<Happening> Step::aftermath() const {
  if (kind == Kind::correction) return {};
  std::vector<Happening> all = happenings_of(*before, action);
  all.erase(all.begin());
  return all;
}

std::vector<Throw> Step::throws() const { return throws_of(*before, faces).value(); }

bool Step::is_idle() const {
  if (kind != Kind::decision || by_hand || !before->moment().ordering) return false;
  const Gesture gesture = before->gesture(action);
  if (gesture.kind != Gesture::Kind::other || gesture.to) return false;
  const Scene scene = before->scene();
  const std::optional<int> unit = unit_on(scene, gesture.from);
  const auto stance = [&](const Scene& at) {
    const Scene::Unit& it = at.units[*unit];
    return std::tuple(it.whereabouts, it.at, it.facing, it.hits, it.formation);
  };
  return unit && stance(scene) == stance(after->scene()) && !before->forecast(action);
}

absl::StatusOr<Session> Session::begin(std::shared_ptr<const Battle> start,
                                       const Arrangements& arrangements) {
  Session session(std::move(start));
  VEDETTE_TRY(session.set_arrangements(arrangements));
  return session;
}

Session Session::retold(std::shared_ptr<const Battle> start, const std::string& player,
                        const std::vector<Action>& actions) {
  Session session = begin(std::move(start), {{{player, player}}}).value();
  for (const Action action : actions)
    session.take(action, {session.battle().actor() == Actor::dice ? Step::Kind::roll
                                                                  : Step::Kind::decision});
  return session;
}

absl::Status Session::set_arrangements(const Arrangements& arrangements) {
  BySide<PlayerSpec> ai;
  for (const Side side : kSides) {
    if (arrangements.players[side] == kHuman) continue;
    const absl::StatusOr<PlayerSpec> player =
        parse_player(arrangements.players[side], {.time = 1s});
    VEDETTE_TRY(player.status());
    // A save may come from anyone, and must not make the program open other files.
    if (player->names_a_file()) {
      return bad_input(
          "a saved game may name no other file, so its player takes no weights= or book=");
    }
    ai[side] = *player;
  }
  arrangements_ = arrangements;
  ai_ = ai;
  return absl::OkStatus();
}

std::int64_t Session::games_to_study(Side side) const {
  const PlayerSpec& player = ai_[side];
  const bool is_keen = player.kind == PlayerKind::veteran || player.kind == PlayerKind::marshal;
  // A game takes much longer than a study does.
  return is_human(side) ? 0 : player.tune.value_or(is_keen ? 2 * usual_games_to_tune(*start_) : 0);
}

std::optional<Tuning> Session::homework() const {
  const std::int64_t games = std::max(games_to_study(Side::blue), games_to_study(Side::red));
  if (games == 0) return std::nullopt;
  return Tuning{.battles = {start_}, .games = games};
}

Wait Session::wait() const {
  const Actor actor = battle().actor();
  if (is_side(actor)) return is_human(side_of(actor)) ? Wait::decision : Wait::ai;
  if (actor == Actor::nobody) return Wait::nothing;
  // A rule set may have a roll that takes no dice, only to pass the play on.
  const bool real =
      arrangements_.manual_dice && std::holds_alternative<DiceCall>(battle().read_dice(thrown_));
  return real ? Wait::real_dice : Wait::own_dice;
}

absl::Status Session::not_now(std::string_view what) const {
  return bad_input("%s (%s)", what, battle().headline());
}

void Session::take(Action action, Step step) {
  std::unique_ptr<Battle> after = battle().clone();
  after->apply(action);
  step.text = battle().text(action);
  step.action = action;
  step.before = now();
  step.after = std::move(after);
  steps_.push_back(std::move(step));
  thrown_.clear();
}

absl::Status Session::decide(std::string_view text) {
  if (wait() != Wait::decision) return not_now("you have nothing to decide now");
  const absl::StatusOr<Action> action = parse_action(battle(), text);
  VEDETTE_TRY(action.status());
  take(*action, {Step::Kind::decision, true});
  return absl::OkStatus();
}

absl::Status Session::advance(const std::stop_token& stop, bool in_haste) {
  if (battle().actor() == Actor::dice) {
    roll();
  } else if (wait() == Wait::ai) {
    command(stop, in_haste);
  } else {
    return not_now("the program has nothing to do now");
  }
  return absl::OkStatus();
}

/// The commander is made afresh and told of the turn so far, so a game that is loaded again goes on
/// alike.
void Session::command(const std::stop_token& stop, bool in_haste) {
  constexpr std::int64_t kNodesInHaste = 2'000;
  const Side side = side_of(battle().actor());
  PlayerSpec player = ai_[side];
  if (games_to_study(side) > 0) player.weights = weights_;
  Limits& limits = player.limits;
  limits.seed = substream(substream(arrangements_.seed, kAiStream), steps_.size());
  limits.stop = stop;
  if (in_haste) limits.nodes = std::min(kNodesInHaste, limits.nodes.value_or(kNodesInHaste));
  Commander commander = commander_for(battle(), player, side, Commander::Scope::whole_turn);

  const auto earlier_turn = std::find_if(steps_.rbegin(), steps_.rend(), [&](const Step& step) {
    return step.before->moment().turn != battle().moment().turn;
  });
  for (auto step = earlier_turn.base(); step != steps_.end(); ++step) {
    if (!step->by_hand && step->before->actor() == battle().actor())
      commander.recall(*step->before);
  }
  const std::vector<Action> plan = commander.decide_turn(battle()).first;
  const std::vector<std::string> reasons = explain(battle(), plan).reasons;
  for (std::size_t i = 0; i < plan.size(); ++i) {
    take(plan[i], {.kind = Step::Kind::decision, .note = reasons[i]});
  }
}

DiceCall Session::call() const { return std::get<DiceCall>(battle().read_dice(thrown_)); }

void Session::add_faces(const std::vector<int>& faces, bool by_hand) {
  thrown_.insert(thrown_.end(), faces.begin(), faces.end());
  const DiceReading reading = battle().read_dice(thrown_);
  if (const auto* const outcome = std::get_if<Action>(&reading)) {
    take(*outcome, {.kind = Step::Kind::roll, .by_hand = by_hand, .faces = thrown_});
  }
}

/// The dice depend only on the seed and on how many rolls went before, so a game that is loaded
/// again has the same ones. They are thrown one by one, as at a table, so that they can be shown.
void Session::roll() {
  const auto rolls = std::count_if(steps_.begin(), steps_.end(),
                                   [](const Step& step) { return step.kind == Step::Kind::roll; });
  Random dice(substream(substream(arrangements_.seed, kDiceStream), rolls));
  for (const std::size_t before = steps_.size(); steps_.size() == before;) {
    std::vector<int> faces;
    const DiceReading reading = battle().read_dice(thrown_);
    if (const auto* const wanted = std::get_if<DiceCall>(&reading)) {
      faces.resize(wanted->count);
      for (int& face : faces) face = dice.below(static_cast<int>(wanted->faces.size()));
    }
    add_faces(faces, false);
  }
}

absl::Status Session::enter_dice(std::string_view shown) {
  if (wait() != Wait::real_dice) return not_now("no real dice are called for now");
  const absl::StatusOr<std::vector<int>> faces = read_faces(call(), shown);
  VEDETTE_TRY(faces.status());
  add_faces(*faces, true);
  return absl::OkStatus();
}

absl::Status Session::correct(std::string_view correction) {
  const absl::StatusOr<std::string> meant = correction_meant(battle(), correction);
  return meant.ok() ? apply_correction(*meant) : meant.status();
}

absl::Status Session::withdraw_orders(std::size_t steps) {
  const auto is_ais = [](const Step& step) {
    return step.kind == Step::Kind::decision && !step.by_hand;
  };
  if (steps >= steps_.size()) return absl::OkStatus();
  if (!std::ranges::all_of(absl::MakeSpan(steps_).subspan(steps), is_ais))
    return bad_input("only orders that the AI has just given can be withdrawn");
  steps_.resize(steps);
  thrown_.clear();
  return absl::OkStatus();
}

bool Session::has_given_orders() const {
  const auto last = std::find_if(steps_.rbegin(), steps_.rend(), [](const Step& step) {
    return step.kind != Step::Kind::correction;
  });
  return last != steps_.rend() && same_orders(*last->before, battle());
}

absl::Status Session::apply_correction(std::string_view correction) {
  if (wait() == Wait::nothing) return not_now("the battle is over");
  const absl::StatusOr<Corrected> result = corrected(battle(), correction);
  VEDETTE_TRY(result.status());
  steps_.push_back({.kind = Step::Kind::correction,
                    .by_hand = true,
                    .text = result->text,
                    .note = result->sentence,
                    .before = now(),
                    .after = result->battle});
  thrown_.clear();
  return absl::OkStatus();
}

absl::StatusOr<std::size_t> Session::undo_point() const {
  bool rolled = false;
  for (std::size_t i = steps_.size(); i-- > 0;) {
    if (steps_[i].by_hand) {
      if (rolled) return bad_input("the dice have been rolled since, so that cannot be taken back");
      return i;
    }
    rolled = rolled || !steps_[i].faces.empty();
  }
  return bad_input("there is nothing to take back");
}

absl::Status Session::undo() {
  if (thrown_.empty()) {
    const absl::StatusOr<std::size_t> point = undo_point();
    VEDETTE_TRY(point.status());
    steps_.resize(*point);
  }
  thrown_.clear();
  return absl::OkStatus();
}

absl::StatusOr<Advice> Session::hint() const {
  if (wait() != Wait::decision) return not_now("you have nothing to decide now");
  return hint_in(position(), weights_);
}

absl::Status Session::repeat(const Step& step) {
  if (step.kind == Step::Kind::correction) return apply_correction(step.text);
  const bool rolled = step.kind == Step::Kind::roll;
  if (rolled != (battle().actor() == Actor::dice)) return not_now("it is out of turn");
  const absl::StatusOr<Action> action = parse_action(battle(), step.text);
  VEDETTE_TRY(action.status());
  if (rolled) {
    VEDETTE_TRY(throws_of(battle(), step.faces).status());
    const DiceReading reading = battle().read_dice(step.faces);
    const auto* const outcome = std::get_if<Action>(&reading);
    if (outcome == nullptr || *outcome != *action) {
      return bad_input("its dice do not give %s", in_quotes(step.text));
    }
  }
  take(*action, step);
  return absl::OkStatus();
}

absl::Status Session::repeat_thrown(const std::vector<int>& faces) {
  if (faces.empty()) return absl::OkStatus();
  if (battle().actor() != Actor::dice) return not_now("no dice are to be thrown");
  VEDETTE_TRY(throws_of(battle(), faces).status());
  add_faces(faces, true);
  return absl::OkStatus();
}

}  // namespace vedette::session
