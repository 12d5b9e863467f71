#pragma once

#include "engine/core/position.h"

namespace linefall {

/// The lock delay of one piece: it runs while the piece rests, and moves restart it a limited number of times.
class LockTimer {
public:
    /// Counts a successful shift or turn. Moves are free until the piece has touched down at its lowest row.
    void noteMove(Micros now);

    /// Call after every change to the piece, and after noteMove().
    void observe(const Position& position, Micros now);

    bool isResting() const { return restingSince_.has_value(); }

    /// How much of the delay has been used.
    Micros elapsed(Micros now) const { return restingSince_ ? rested_ + now - *restingSince_ : rested_; }

    Micros deadline(const LockDelayRules& rules, Micros now) const;

    bool operator==(const LockTimer&) const = default;

private:
    int lowestRow_ = Board::kHeight;
    int resetsUsed_ = 0;
    bool touchedDown_ = false;
    Micros rested_{};
    std::optional<Micros> restingSince_;
};

} // namespace linefall
