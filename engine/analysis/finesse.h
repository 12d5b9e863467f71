#pragma once

#include "engine/core/rule_set.h"

#include <optional>

namespace linefall {

/// The fewest key presses that bring a piece from its spawn to the shape and columns of `placed`, on an open field.
/// A tap, a hold to the wall and a quarter turn count one each. Unset if no presses lead there.
std::optional<int> fewestPresses(const RuleSet& rules, int spawnState, const Piece& placed);

/// What a press adds to that count: two for a half turn, nothing for drops and hold.
int finesseCost(Action action);

} // namespace linefall
