#pragma once

#include "engine/core/time.h"

namespace linefall {

/// Waking this much later than planned means that the machine slept or hung, and pauses whatever is playing.
inline constexpr Millis kLongestStall{1000};

/// A source of time that never goes back. Only differences between its readings mean anything.
class Clock {
public:
    Clock() = default;
    Clock(const Clock&) = delete;
    Clock& operator=(const Clock&) = delete;
    virtual ~Clock() = default;

    virtual Micros now() const = 0;
};

/// Real time. It runs on while the machine sleeps, so that the engine sees a suspend as a gap and pauses.
class SystemClock : public Clock {
public:
    Micros now() const override;
};

} // namespace linefall
