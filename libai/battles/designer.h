// Makes up one mission. missions.cc has the kinds, and second_parts.cc what is added to them.
#pragma once

#include "libai/battles/theatre.h"
#include "libai/rules/recipe.h"

namespace vedette {

class Designer {
 public:
  Designer(const Recipe& recipe, Random& random);

  /// It may throw a `Refusal`, or give a scenario that the rules refuse.
  Scenario design();

 private:
  struct Place {
    int across = 0;
    int deep = 0;
  };

  void choose_a_kind(bool has_surprises);
  void meeting();
  void set_piece();
  void assault();
  void relief();
  void outposts();
  void scattered_posts();
  void envelopment();
  void forced_crossing();
  void breakthrough();
  void withdrawal();
  void raid();
  void convoy();
  void race();
  void gauntlet();
  void cannonade();

  /// People write missions of two parts, and with more than one way to win.
  void add_to_the_mission();
  void add_to_an_attack(std::vector<Condition>& ways, const std::string& objective);
  void add_to_a_getaway(std::vector<Condition>& ways, const std::string& objective);
  /// The attacker's own guns stand in its way.
  void choke(Square crossing);

  Place on_edge(int deep) { return {random_.between(1, theatre_.width - 2), deep}; }
  Objective& add_objective(Place place);
  /// On the free cells about that place, in a body that is wider than it is deep. Returns them.
  absl::Span<Regiment> raise(Side side, int units, Place centre, std::optional<Branch> branch = {});
  /// On the defender's edge.
  void open_exit(Side side) { open_exit(side, theatre_.depth - 1); }
  void open_exit(Side side, int deep);
  /// Enough for most of the army to get there, and more or less besides.
  void allow_time(const Area& goal, std::optional<Side> side = {});
  /// The objectives are mostly the defender's, and the attacker may have to take some.
  void put_the_onus_on_the_attacker();
  Condition holding();
  /// Of the attacker, who mostly loses otherwise.
  void require(Condition condition);

  const Recipe& recipe_;
  Random& random_;
  Scenario scenario_;
  Theatre theatre_;
  Army& attackers_;
  Army& defenders_;
  /// Where the defence is centred.
  Place post_;
  /// The ways over any river that parts the map.
  Area crossings_;
  Area taken_;
};

}  // namespace vedette
