// Studies of format 1, by release 0.1, and of format 2, by 0.2. They hold games and not figures, so
// each is worked out again just as its release would have done it.
#pragma once

#include "libai/study/method.h"

namespace vedette::migrations {

/// A label that was read from a folder, in the terms of the one that is `wanted`, as far as they
/// mean the same. It keeps its format.
Label current_label(Label held, const Label& wanted);

/// The player of the study that is `held`, if that is `player` as an old release tuned it; or else
/// just `player`.
std::string tuned_player(const Label& held, const std::string& player);

/// Null for today's.
const Method* method_of(int format);

/// The same start, with the rules for winning and the codes of actions that such a study's games
/// have.
std::shared_ptr<const Battle> as_played_in(int format, std::shared_ptr<const Battle> battle);

}  // namespace vedette::migrations
