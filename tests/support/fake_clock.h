#pragma once

#include "engine/platform/clock.h"

namespace linefall::test {

/// A clock that moves only when told to.
class FakeClock : public Clock {
public:
    Micros now() const override { return now_; }
    void advance(Micros time) { now_ += time; }

private:
    Micros now_ = std::chrono::hours(1);
};

} // namespace linefall::test
