#include "libai/openings/candidates.h"

#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include <map>
#include <set>

#include "gamestate/battle/look_ahead.h"
#include "gamestate/battle/places.h"
#include "gamestate/core/status.h"
#include "libai/openings/idea.h"
#include "libai/openings/layout.h"
#include "libai/openings/prelude.h"

namespace vedette {
namespace {

using Orders = std::vector<Action>;

/// Gathers turns from searches that are each held to some idea.
class Scout {
 public:
  Scout(const Battle& position, const SharedWeights& weights)
      : position_(position),
        weights_(weights),
        side_(side_of(position.actor())),
        judge_(judge_for(position, weights)),
        outlook_(position.chart(), position.scene(), side_) {}

  std::vector<Candidate> gather() && {
    for (const Style style : {Style::balanced, Style::cautious, Style::rash}) consult(style);
    lead_with_each_unit();
    beam([](const Gesture& /*order*/, Branch /*branch*/) { return true; });
    for (const Wing wing : {Wing::left, Wing::centre, Wing::right}) {
      beam([&](const Gesture& order, Branch /*branch*/) {
        return outlook_.wing_of(order.to.value_or(*order.from)) == wing;
      });
    }
    for (const Branch arm : {Branch::foot, Branch::light_foot, Branch::horse}) {
      beam([&](const Gesture& /*order*/, Branch branch) { return branch == arm; });
      beam([&](const Gesture& /*order*/, Branch branch) { return branch != arm; });
    }
    for (const Gesture& banned : std::vector(found_.front().gestures)) {
      if (!banned.from) continue;
      beam([&](const Gesture& order, Branch /*branch*/) { return order.from != banned.from; });
    }
    add({position_.actions().front()});
    return std::move(found_);
  }

 private:
  using Theme = std::function<bool(const Gesture&, Branch)>;

  struct Draft {
    Orders orders;
    double worth = 0;
    int backs_turned = 0;

    /// Out of contact the network sees little in a facing, and would choose one by its noise.
    double merit() const { return worth - 0.02 * backs_turned; }
    bool operator<(const Draft& other) const { return merit() > other.merit(); }
  };

  int backs_turned_by(const Gesture& order) const {
    return order.facing && outlook_.is_to_the_rear(*order.facing) ? 1 : 0;
  }

  double worth(const Battle& battle, Action order) const {
    return score_for(side_, judge_->value_after(battle, order));
  }

  /// Has the planner finish the orders, if they are not whole.
  void add(Orders orders) {
    const std::unique_ptr<Battle> battle = after(position_, orders);
    if (same_orders(position_, *battle)) {
      const Orders rest =
          orders_from(*battle, adviser_for(*battle, side_, 2000, Style::balanced, weights_));
      orders.insert(orders.end(), rest.begin(), rest.end());
    }
    Candidate candidate = candidate_of(position_, orders, weights_);
    if (keys_.insert(candidate.key).second) found_.push_back(std::move(candidate));
  }

  void consult(Style style) {
    const auto [orders, verdict] =
        adviser_for(position_, side_, 20'000, style, weights_).decide_turn(position_);
    add(orders);
    for (const Line& line : verdict.runners_up) add(line.actions);
  }

  /// The best moves of one unit to one place, each with the planner's best turn around it.
  void lead_with_each_unit() {
    constexpr std::size_t kMost = 40;
    const Chart& chart = position_.chart();
    std::map<std::pair<int, int>, Draft> best;
    for (const Action order : position_.actions()) {
      const Gesture move = position_.gesture(order);
      if (move.kind != Gesture::Kind::move || !displaces(move)) continue;
      Draft& draft = best[{number_of(chart, *move.from), number_of(chart, *move.to)}];
      draft = std::min(draft, Draft{{order}, worth(position_, order) + 1, backs_turned_by(move)});
    }
    std::vector<Draft> leads;
    leads.reserve(best.size());
    for (const auto& [unit, draft] : best) leads.push_back(draft);
    keep_best(leads, kMost);
    for (const Draft& lead : leads) add(lead.orders);
  }

  static void keep_best(std::vector<Draft>& drafts, std::size_t count) {
    std::stable_sort(drafts.begin(), drafts.end());
    drafts.resize(std::min(drafts.size(), count));
  }

  /// As wide as a fixed effort allows, so that in a small battle it sees every turn.
  void beam(const Theme& theme) {
    const std::size_t effort = position_.actions().size() * (position_.moment().orders_left + 1);
    const std::size_t width = std::clamp<std::size_t>(4000 / effort, 1, 40);
    std::vector<Draft> finished;
    std::set<std::uint64_t> seen;
    for (std::vector<Draft> level{{}}; !level.empty();) {
      std::vector<Draft> next;
      for (const Draft& draft : level) extend(draft, theme, seen, next, finished);
      keep_best(next, width);
      level = std::move(next);
    }
    keep_best(finished, width);
    for (const Draft& draft : finished) add(draft.orders);
  }

  void extend(const Draft& draft, const Theme& theme, std::set<std::uint64_t>& seen,
              std::vector<Draft>& next, std::vector<Draft>& finished) const {
    const std::unique_ptr<Battle> battle = after(position_, draft.orders);
    const Scene scene = battle->scene();
    for (const Action order : battle->actions()) {
      const Gesture gesture = battle->gesture(order);
      const std::optional<int> unit = unit_on(scene, gesture.from);
      const bool is_units = unit && gesture.kind != Gesture::Kind::ride;
      if (is_units && !theme(gesture, position_.chart().units[*unit].branch)) continue;
      const std::unique_ptr<Battle> ahead = after(*battle, {order});
      if (!seen.insert(ahead->hash()).second) continue;
      Draft longer{draft.orders, score_for(side_, judge_->value(*ahead)),
                   draft.backs_turned + backs_turned_by(gesture)};
      longer.orders.push_back(order);
      (same_orders(position_, *ahead) ? next : finished).push_back(std::move(longer));
    }
  }

  const Battle& position_;
  const SharedWeights& weights_;
  Side side_;
  std::unique_ptr<Judge> judge_;
  Outlook outlook_;
  std::set<std::string> keys_;
  std::vector<Candidate> found_;
};

/// Takes the first, and then always the best by a measure that rewards a new idea, and standing
/// apart from those taken already. Those that differ only in facings and the like are used only to
/// fill a thin field.
std::vector<Candidate> diverse(const Battle& position, std::vector<Candidate> found,
                               std::size_t wanted) {
  constexpr std::array kNovelty{-1.0, 0.0, 0.012, 0.02};
  std::vector<Scene> scenes;
  scenes.reserve(found.size());
  for (const Candidate& one : found) scenes.push_back(after(position, one.actions)->scene());
  std::vector<int> apart(found.size(), kNovelty.size() - 1);
  std::vector<bool> taken(found.size());
  std::set<std::string> ideas;
  const auto merit = [&](std::size_t i) {
    constexpr double kNewIdea = 0.04;
    const bool wants_more = 2 * ideas.size() < wanted && !ideas.contains(found[i].idea);
    return found[i].appraisal + kNovelty[apart[i]] + (wants_more ? kNewIdea : 0);
  };
  std::vector<Candidate> chosen;
  std::size_t distinct = 0;
  for (std::optional<std::size_t> next = 0; next && chosen.size() < wanted;) {
    const std::size_t last = *std::exchange(next, std::nullopt);
    if (apart[last] > 0) ++distinct;
    if (apart[last] == 0 && 2 * distinct >= wanted) break;
    chosen.push_back(found[last]);
    ideas.insert(found[last].idea);
    taken[last] = true;
    for (std::size_t i = 0; i < found.size(); ++i) {
      apart[i] = std::min(apart[i], units_apart(position.chart(), scenes[i], scenes[last]));
      if (!taken[i] && (!next || merit(i) > merit(*next))) next = i;
    }
  }
  return chosen;
}

}  // namespace

std::string Candidate::text() const { return absl::StrJoin(orders, "; "); }

Candidate candidate_of(const Battle& position, const std::vector<Action>& orders,
                       const SharedWeights& weights) {
  Candidate candidate{
      .actions = orders, .idea = idea_of(position, orders), .key = outcome_key(position, orders)};
  candidate.name = candidate.idea;
  const std::unique_ptr<Battle> battle = position.clone();
  for (const Action order : orders) {
    candidate.orders.push_back(battle->text(order));
    candidate.gestures.push_back(battle->gesture(order));
    battle->apply(order);
  }
  candidate.appraisal =
      score_for(side_of(position.actor()), judge_for(*battle, weights)->value(*battle));
  return candidate;
}

absl::StatusOr<Candidate> parse_candidate(const Battle& position, std::string_view text) {
  const std::unique_ptr<Battle> battle = position.clone();
  const std::vector<std::string> words =
      absl::StrSplit(std::string(text), ';', absl::SkipWhitespace());
  Orders orders;
  for (const std::string& spaced : words) {
    const std::string word(absl::StripAsciiWhitespace(spaced));
    if (!same_orders(position, *battle)) {
      return bad_input("%s comes after the end of the orders", in_quotes(word));
    }
    const absl::StatusOr<Action> order = parse_action(*battle, word);
    if (!order.ok()) return bad_input("order %d, %s", orders.size() + 1, order.status().message());
    battle->apply(orders.emplace_back(*order));
  }
  if (same_orders(position, *battle)) orders.push_back(battle->actions().front());
  Candidate candidate = candidate_of(position, orders);
  candidate.tried = true;
  return candidate;
}

std::vector<Candidate> find_candidates(const Battle& position, std::size_t wanted,
                                       const SharedWeights& weights) {
  return diverse(position, Scout(position, weights).gather(), wanted);
}

}  // namespace vedette
