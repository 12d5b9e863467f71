#pragma once

#include "engine/core/rule_set.h"

#include <initializer_list>
#include <string_view>

namespace linefall {

/// A piece from drawings of its states, such as ".#. ### ...": rows from the top, with the origin at the bottom left.
PieceRules drawnPiece(std::initializer_list<std::string_view> states, Cell spawnOrigin);

/// A piece whose states are `first` and its clockwise quarter turns about the origin.
PieceRules pivotedPiece(Cells first, int stateCount, Cell spawnOrigin);

} // namespace linefall
