#include "libai/study/story.h"

#include "gamestate/battle/places.h"
#include "gamestate/battle/wording.h"

namespace vedette {
namespace {

constexpr double kLikely = 2.0 / 3;
constexpr double kAllButWon = 0.85;

/// A scene costs as much as many moves, so it follows gestures, and looks at the table only after
/// a hit or when the play passes on.
class Chronicler {
 public:
  Chronicler(const Battle& start, Judge* judge)
      : judge_(judge), battle_(start.clone()), chart_(start.chart()), scene_(start.scene()) {
    story_.units.resize(chart_.units.size());
  }

  Story tell(const std::vector<Action>& actions) {
    Moment now = battle_->moment();
    for (const Action action : actions) {
      const bool hit = battle_->actor() == Actor::dice && count_blows(action);
      if (is_side(battle_->actor())) follow(battle_->gesture(action), now);
      battle_->apply(action);
      const Moment was = std::exchange(now, battle_->moment());
      const bool over = battle_->actor() == Actor::nobody;
      if (hit || over || now.segment != was.segment || now.ordering != was.ordering) {
        look(was.deploying);
      }
      if (over || (now.turn != was.turn && !was.deploying)) end_turn(was.turn);
    }
    conclude(now.turn);
    return std::move(story_);
  }

 private:
  Side side_of_unit(std::size_t unit) const { return chart_.units[unit].side; }

  bool count_blows(Action roll) {
    const std::vector<Blow> blows = battle_->blows(roll);
    for (const Blow& blow : blows) {
      story_.units[blow.on].hits_taken += blow.hits;
      if (side_of_unit(blow.by) != side_of_unit(blow.on)) {
        story_.units[blow.by].hits_given += blow.hits;
      }
    }
    return !blows.empty();
  }

  void follow(const Gesture& gesture, const Moment& moment) {
    if (moment.deploying) return;
    if (moment.ordering && !story_.first) story_.first = side_of(battle_->actor());
    const std::optional<int> unit = unit_on(scene_, gesture.from);
    if (!unit || gesture.kind == Gesture::Kind::ride) return;
    if (moment.ordering) {
      ++story_.units[*unit].orders;
      const std::optional<int> partner = unit_on(scene_, gesture.to);
      if (partner && gesture.kind == Gesture::Kind::other) ++story_.units[*partner].orders;
    }
    if (gesture.kind == Gesture::Kind::move && gesture.to) place(*unit, *gesture.to);
  }

  void place(std::size_t unit, Square at) {
    if (std::exchange(scene_.units[unit].at, at) == at) return;
    story_.moves.push_back({side_of_unit(unit), at});
  }

  void look(bool deploying) {
    Scene scene = battle_->scene();
    for (std::size_t i = 0; i < scene.units.size(); ++i) {
      const Scene::Unit& unit = scene.units[i];
      Story::Unit& record = story_.units[i];
      const bool was_present = is_present(scene_.units[i]);
      if (was_present && is_present(unit) && !deploying) place(i, unit.at);
      if (was_present && unit.whereabouts == Scene::Whereabouts::lost) {
        story_.falls.push_back({side_of_unit(i), scene_.units[i].at});
        ++story_.losses[side_of_unit(i)];
      }
      record.lost = unit.whereabouts == Scene::Whereabouts::lost;
      record.scored |= unit.whereabouts == Scene::Whereabouts::left;
      for (const Chart::Objective& objective : chart_.objectives) {
        record.scored |= is_present(unit) && is_in(objective.places, unit.at);
      }
    }
    scene_ = std::move(scene);
    story_.contact = story_.contact || in_contact();
  }

  bool in_contact() const {
    for (std::size_t a = 0; a < scene_.units.size() && side_of_unit(a) == Side::blue; ++a) {
      for (std::size_t b = scene_.units.size() - 1; side_of_unit(b) == Side::red; --b) {
        if (is_present(scene_.units[a]) && is_present(scene_.units[b]) &&
            steps_between(chart_, scene_.units[a].at, scene_.units[b].at) <= 1) {
          return true;
        }
      }
    }
    return false;
  }

  void end_turn(int turn) {
    story_.holders.push_back(scene_.holders);
    const int lead = scene_.points[Side::blue] - scene_.points[Side::red];
    const double chance = judge_ != nullptr ? judge_->value(*battle_) : 0.5;
    for (const Side side : kSides) {
      if (score_for(side, chance) < kAllButWon) in_doubt_until_[side] = turn;
    }
    if (lead == 0) return;
    const Side leader = lead > 0 ? Side::blue : Side::red;
    if (std::exchange(leader_, leader) == enemy_of(leader)) ++story_.lead_changes;
    if (score_for(leader, chance) < kLikely) return;
    greatest_lead_[leader] = std::max(greatest_lead_[leader], magnitude(lead));
  }

  void conclude(int turn) {
    story_.score = battle_->score();
    story_.turns = turn;
    story_.decided = how_decided(battle_->scenario(), battle_->result());
    story_.points = scene_.points;
    story_.happened = scene_.happened;
    story_.settled = turn;
    if (story_.score != 0.5) {
      const Side winner = story_.score > 0.5 ? Side::blue : Side::red;
      story_.comeback = greatest_lead_[enemy_of(winner)];
      story_.settled = std::min(turn, in_doubt_until_[winner] + 1);
    }
    const mission::Result result = battle_->result();
    const bool ran_its_course =
        turn >= chart_.turns || result.close == mission::Result::Close::nightfall;
    const bool outright = result.condition != nullptr && !result.condition->at_end;
    story_.ending = ran_its_course && !outright ? Ending::time : Ending::mission;
    if (outright) return;
    const bool blue_broke = battle_->is_broken(Side::blue);
    if (blue_broke) story_.ending = Ending::blue_broke;
    if (battle_->is_broken(Side::red)) {
      story_.ending = blue_broke ? Ending::both_broke : Ending::red_broke;
    }
  }

  Judge* judge_;
  std::unique_ptr<Battle> battle_;
  const Chart& chart_;
  Scene scene_;
  Story story_;
  std::optional<Side> leader_;
  BySide<int> greatest_lead_;
  BySide<int> in_doubt_until_;
};

}  // namespace

Story story_of(const Battle& start, const std::vector<Action>& actions, Judge* judge) {
  return Chronicler(start, judge).tell(actions);
}

}  // namespace vedette
