#pragma once

#include "engine/core/time.h"

namespace linefall {

/// A source of time that never goes back. Only differences between its readings mean anything.
class Clock {
public:
    Clock() = default;
    Clock(const Clock&) = delete;
    Clock& operator=(const Clock&) = delete;
    virtual ~Clock() = default;

    virtual Micros now() const = 0;
};

} // namespace linefall
