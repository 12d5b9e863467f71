#pragma once

#include "engine/core/time.h"

#include <deque>

namespace linefall {

/// Estimates how long input events were held up, from timestamps on a clock whose zero is unknown.
///
/// The promptest of the recent events is taken to have come at once. So drift between the clocks and small jumps are
/// soon forgotten, and a jump too large to be a delay starts the estimate afresh.
class EventAge {
public:
    /// Less than this is the rounding of timestamps, not a delay.
    static constexpr Millis kJitter{2};
    static constexpr Millis kLongestDelay{1000};
    static constexpr std::size_t kRemembered = 16;

    /// A `timestamp` of zero means that the event has none.
    Micros measure(Millis timestamp, Micros now);

private:
    std::deque<Micros> offsets_;
};

} // namespace linefall
