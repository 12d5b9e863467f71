#pragma once

#include "engine/core/match.h"

namespace linefall {

/// How a match stands, or how it ended.
struct MatchResult {
    struct Seat {
        Outcome outcome = Outcome::Playing;
        Tally tally;
        int roundsWon = 0;

        bool operator==(const Seat&) const = default;
    };

    Micros time{};
    FixedVector<Seat, kMaxSeats> seats;

    static MatchResult of(const Match& match) {
        MatchResult result{.time = match.now()};
        for (int seat = 0; seat < match.seatCount(); ++seat)
            result.seats.pushBack({match.outcome(seat), match.tally(seat), match.roundsWon(seat)});
        return result;
    }

    bool operator==(const MatchResult&) const = default;
};

} // namespace linefall
