#pragma once

#include "engine/core/game.h"
#include "engine/core/input.h"

#include <vector>

namespace linefall {

/// One or more games on one clock. Solo play is one seat. The match is over when any of its games is.
class Match {
public:
    explicit Match(const Setup& setup);

    const Game& game(int seat = 0) const { return games_[seat]; }
    int seatCount() const { return static_cast<int>(games_.size()); }
    Micros now() const { return games_.front().now(); }
    bool isOver() const;

    Micros deadline() const;
    void advanceTo(Micros time, Events& events);

    /// Advances to the input's time, which must not be in the past, and applies it.
    void apply(const Input& input, Events& events);

    bool operator==(const Match&) const = default;

private:
    std::vector<Game> games_;
};

} // namespace linefall
