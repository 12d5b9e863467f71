#include "engine/core/lock_timer.h"

#include <algorithm>

namespace linefall {

void LockTimer::noteMove(Micros now) {
    if (!touchedDown_)
        return;
    ++resetsUsed_;
    rested_ = {};
    if (restingSince_)
        restingSince_ = now;
}

void LockTimer::observe(const Position& position, Micros now) {
    const int row = std::ranges::min(position.cells(), {}, &Cell::y).y;
    if (row < lowestRow_) {
        *this = {};
        lowestRow_ = row;
    }
    const bool resting = position.isResting();
    rested_ = elapsed(now);
    restingSince_ = resting ? std::optional(now) : std::nullopt;
    touchedDown_ = touchedDown_ || resting;
}

Micros LockTimer::deadline(const LockDelayRules& rules, Micros now) const {
    if (!restingSince_)
        return kNever;
    return resetsUsed_ >= rules.resets ? now : now + rules.delay - elapsed(now);
}

} // namespace linefall
