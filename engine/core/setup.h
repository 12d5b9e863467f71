#pragma once

#include "engine/core/fixed_vector.h"
#include "engine/core/handling.h"
#include "engine/core/mode.h"
#include "engine/core/rule_set.h"

#include <cstdint>

namespace linefall {

inline constexpr std::size_t kMaxSeats = 2;

/// All that decides a match besides its inputs.
struct Setup {
    const RuleSet* rules = nullptr; ///< An entry of the catalog.
    Mode mode;
    int startLevel = 0; ///< One outside the rule set's range plays as the nearest inside it.
    std::uint64_t seed = 0;

    /// The countdown. The clock runs from minus this, so that a shift can be charged before the first piece.
    Micros leadIn{};

    /// One entry for each seat.
    FixedVector<Handling, kMaxSeats> handling{Handling{}};

    bool operator==(const Setup&) const = default;
};

} // namespace linefall
