#pragma once

#include "engine/core/clear.h"
#include "engine/core/piece.h"

namespace linefall {

/// Where a piece locks, and what it counts as there.
struct Placement {
    Piece piece;
    Spin spin = Spin::None;
    bool holds = false; ///< Hold is pressed first, and `piece` is the one that this brings in.

    bool operator==(const Placement&) const = default;
};

} // namespace linefall
