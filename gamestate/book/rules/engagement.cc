#include "gamestate/book/rules/engagement.h"

#include "gamestate/book/rules/fighting.h"
#include "gamestate/book/rules/movement.h"
#include "gamestate/book/rules/rules.h"

namespace vedette::book {
namespace {

/// Each function returns whether the attack is over.
class Engagement {
 public:
  explicit Engagement(const Board& board)
      : board_(board),
        view_(board.view()),
        book_(board.field.book),
        state_(board.state),
        combat_(board.state.combat) {}

  bool apply(Order order) const {
    switch (order.verb) {
      case Verb::shoot:
      case Verb::charge: return declare(order);
      case Verb::hits: return offer_saves(order.number());
      case Verb::unsaved: return take_hits(order.number());
      case Verb::losses: return end_stroke(order.number(), order.number() < combat_.hits);
      case Verb::falls:
      case Verb::escapes: return settle_fate(order.verb == Verb::falls);
      case Verb::retreat: return retreat(order);
      case Verb::advance: return advance();
      default: return true;
    }
  }

 private:
  bool wait_for(Step step) const {
    state_.step = step;
    return false;
  }

  Party& sufferer() const { return view_.defender_suffers() ? combat_.defender : combat_.attacker; }
  Facts facts_of_struck() const { return view_.fighter_on(combat_.struck().at).facts; }

  bool declare(Order order) const {
    state_[*view_.unit_on(order.from)].duty = Duty::spent;
    combat_ = Combat{.attacker = {order.from}, .defender = {order.to}, .manner = order.manner()};
    if (board_.field.is_watched) mission::rouse(board_, *view_.unit_on(order.to));
    return wait_for(Step::hit_roll);
  }

  bool is_called_for(const ScoreTable& roll, int hits) const {
    return hits > 0 && roll.is_used() && roll.score_for(facts_of_struck()) != kNever;
  }

  bool offer_saves(int hits) const {
    combat_.hits = hits;
    return is_called_for(book_.attacks[combat_.manner].saved_on, hits) ? wait_for(Step::saving_roll)
                                                                       : take_hits(hits);
  }

  bool take_hits(int hits) const {
    combat_.hits = hits;
    return is_called_for(book_.steps_back_on, hits) ? wait_for(Step::effect_roll)
                                                    : end_stroke(hits, false);
  }

  /// B12: nothing is suffered until the defender has thrown too.
  bool end_stroke(int losses, bool steps_back) const {
    Party& struck = combat_.struck();
    struck.losses = std::min<int>(losses, view_.fighter_on(struck.at).left);
    struck.recoil = steps_back ? Recoil::driven : Recoil::none;
    combat_.hits = 0;
    combat_.is_reply = combat_.manner == Manner::close_combat && !combat_.is_reply &&
                       Fighting(view_).strikes_back(view_.fighter_on(combat_.defender.at),
                                                    view_.fighter_on(combat_.attacker.at));
    if (combat_.is_reply) return wait_for(Step::hit_roll);
    const int margin = combat_.defender.losses - combat_.attacker.losses;
    suffer(combat_.defender, enemy_of(state_.side));
    suffer(combat_.attacker, state_.side);
    if (combat_.manner == Manner::close_combat) choose_who_falls_back(margin);
    return look_to_generals();
  }

  void suffer(Party& party, Side side) const {
    const int losses = std::exchange(party.losses, 0);
    if (losses == 0) return;
    board_.lose_strength(*view_.unit_on(party.at), losses);
    if (!view_.unit_on(party.at)) party.recoil = Recoil::none;
    party.risks_general = book_.generals.falls_on != kNever && view_.has_general(party.at, side);
  }

  /// B13. `margin` is how much more the defender has lost than the attacker.
  void choose_who_falls_back(int margin) const {
    if (!view_.unit_on(combat_.attacker.at) || !view_.unit_on(combat_.defender.at)) return;
    if (book_.falls_back == FallsBack::loser && margin != 0)
      (margin > 0 ? combat_.defender : combat_.attacker).recoil = Recoil::driven;
    if (book_.falls_back == FallsBack::attacker && combat_.attacker.recoil == Recoil::none &&
        combat_.defender.recoil == Recoil::none)
      combat_.attacker.recoil = Recoil::bounces;
  }

  bool look_to_generals() const {
    const bool any = combat_.defender.risks_general || combat_.attacker.risks_general;
    return any ? wait_for(Step::general_roll) : give_ground();
  }

  bool settle_fate(bool falls) const {
    const Side side = view_.suffering_side();
    Party& party = sufferer();
    party.risks_general = false;
    if (falls)
      board_.remove_general(general_id(side, *view_.general_on(party.at, side)),
                            kit::kGeneralFalls);
    return look_to_generals();
  }

  bool give_ground() const {
    if (combat_.defender.recoil == Recoil::none && combat_.attacker.recoil == Recoil::none)
      return offer_advance();
    state_.step = Step::retreat;
    ActionList ways;
    Rules::list_choices(view_, ways);
    if (!ways.empty()) return ways.size() == 1 && retreat(Order::of(ways.front()));
    Party& party = sufferer();
    const UnitId id = *view_.unit_on(party.at);
    const bool pays = party.recoil == Recoil::driven && book_.blocked_retreat > 0;
    party.recoil = Recoil::none;
    board_.tell(kit::kCannotRetreat, id);
    if (pays) board_.lose_strength(id, book_.blocked_retreat);
    return give_ground();
  }

  bool retreat(Order order) const {
    const UnitId id = *view_.unit_on(order.from);
    sufferer().recoil = Recoil::none;
    board_.report(kit::kRetreats, id, order.to);
    board_.displace(id, order.to);
    return give_ground();
  }

  /// B14.
  bool offer_advance() const {
    board_.announce(kit::kCombatEnds);
    if (combat_.manner == Manner::shooting || book_.advance == Advance::never ||
        !Movement(view_, state_.side).may_advance(combat_.attacker.at, combat_.defender.at))
      return true;
    if (book_.advance == Advance::may) return wait_for(Step::advance);
    board_.report(kAdvances, *view_.unit_on(combat_.attacker.at), combat_.defender.at);
    return advance();
  }

  bool advance() const {
    const UnitId id = *view_.unit_on(combat_.attacker.at);
    board_.displace(id, combat_.defender.at);
    board_.claim(id);
    return true;
  }

  const Board& board_;
  View view_;
  const Book& book_;
  State& state_;
  Combat& combat_;
};

}  // namespace

bool fight(const Board& board, Order order) { return Engagement(board).apply(order); }

}  // namespace vedette::book
