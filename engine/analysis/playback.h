#pragma once

#include "engine/analysis/statistics.h"
#include "engine/replay/recording.h"

#include <array>
#include <span>
#include <vector>

namespace linefall {

struct LockMark {
    Micros time{};
    Clear clear;
    int seat = 0;

    bool operator==(const LockMark&) const = default;
};

/// A recording at a moment that can be moved either way. It plays the recording through once and keeps snapshots,
/// so that a seek takes the same short time however long the game is.
class Playback {
public:
    /// Stands at time zero.
    explicit Playback(Recording recording);

    const Recording& recording() const { return recording_; }
    std::span<const LockMark> locks() const { return locks_; }

    /// With every input up to and including its time applied.
    const Match& match() const { return cursor_.match; }
    const Statistics& statistics(int seat = 0) const { return cursor_.statistics[seat]; }

    /// When the next input or deadline comes, or else the end.
    Micros nextChange() const;

    /// Both stop at the end of the recording. Advancing to an earlier time does nothing.
    void advanceTo(Micros time, Events& events);
    void seek(Micros time);

private:
    struct Cursor {
        Match match;
        std::size_t nextInput = 0;
        std::array<Statistics, kMaxSeats> statistics{};
    };

    Recording recording_;
    Cursor cursor_;
    std::vector<Cursor> snapshots_;
    std::vector<LockMark> locks_;
};

} // namespace linefall
