#pragma once

#include "engine/core/time.h"

#include <cstdint>
#include <optional>
#include <string_view>

namespace linefall {

/// Modes that differ only in a length or an option share a family, and one card on the start page.
enum class ModeFamily : std::uint8_t { Marathon, Sprint, Ultra, Dig, Zen, Daily, Versus, Watch };

enum class Ranking : std::uint8_t {
    None,
    HighestScore, ///< Any game with points counts, however it ended.
    ShortestTime, ///< Only a game that reached its goal counts.
};

/// What a game is played for, whatever its rule set.
struct Mode {
    std::string_view id;
    ModeFamily family = ModeFamily::Marathon;
    Ranking ranking = Ranking::HighestScore;
    std::optional<int> lineGoal;
    std::optional<int> garbageGoal; ///< Rows of garbage to dig through.
    std::optional<Micros> timeLimit;
    std::optional<int> roundsToWin; ///< Set for a match of two seats that attack each other.
    bool choosesLevel = false;
    bool speedsUp = false;
    bool hasGravity = true;
    bool topsOut = true; ///< Otherwise a full well is emptied and play goes on.
    bool seededByDate = false;
    bool playsItself = false; ///< The computer has the only seat.

    bool isAgainstTheClock() const { return ranking == Ranking::ShortestTime || timeLimit; }
    bool operator==(const Mode&) const = default;
};

enum class Outcome : std::uint8_t { Playing, GoalReached, ToppedOut, Abandoned };

} // namespace linefall
