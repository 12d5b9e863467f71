#pragma once

#include "engine/runtime/clock.h"

namespace linefall {

/// Real time. It runs on while the machine sleeps, so that the engine sees a suspend as a gap and pauses.
class SystemClock : public Clock {
public:
    Micros now() const override;
};

} // namespace linefall
