// The marks, steps, facts and verbs that the 1846 rules add to those of any measured game.
#pragma once

#include "gamestate/measured/rules/game.h"

namespace vedette::mexican {

using namespace measured;
using measured::Clock;

struct Mark : measured::Mark {
  /// It began the turn in the eastern half of the table.
  static constexpr MarkId east{9};
  static constexpr MarkId galloped{10}, disordered{11};
  /// Its charge has met a six.
  static constexpr MarkId stopped{12};
  static constexpr MarkId hit_in_flank{13}, hit_in_rear{14};
  /// It has won a melee, and has yet to take its option.
  static constexpr MarkId victor{15};
  static constexpr MarkId pursuing{16}, standard_lost{18};
};

struct Step : measured::Step {
  static constexpr StepId choice_of_half{1}, victors_option{2};
  static constexpr StepId countercharge{5}, forfeit{6}, attacker_leads{7}, defender_leads{8};
  static constexpr StepId initiative{10}, loss_roll{17};
};

struct Fact {
  static constexpr FactId east_first{0}, small_arms{1}, countercharged{3}, forfeit_refused{4};
  static constexpr FactId attacker_leads{5}, defender_leads{6}, attackers_won{7};
};

struct Verb : measured::Verb {
  static constexpr VerbId retire{3};
  /// A move too short to leave the hex, whose inches carry over.
  static constexpr VerbId creep{4};
  /// A general's, to the order's unit.
  static constexpr VerbId ride{6};
  static constexpr VerbId occupy{9}, pursue{10}, choose_half{11};
  static constexpr VerbId countercharge{12}, forfeit{13}, lead{14};
};

/// A site is a house, and its byte counts the attacks on it until it is set on fire.
inline constexpr std::uint8_t kAblaze = kClosed;

}  // namespace vedette::mexican
