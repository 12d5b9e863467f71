#pragma once

#include "engine/formats/game_info.h"
#include "engine/formats/parsed.h"
#include "engine/replay/match_result.h"
#include "engine/replay/recording.h"

#include <QByteArray>

#include <optional>

namespace linefall {

inline constexpr QLatin1String kReplaySuffix("linefall");

/// A game as a file holds it; docs/replays.md describes the format.
struct Replay {
    GameInfo info;
    Recording recording;

    /// When the game ended; unset if the file stops before its result, being cut or the journal of a live game.
    std::optional<QDateTime> ended;

    bool operator==(const Replay&) const = default;
};

/// Reads a replay and plays it through, so that one which disagrees with its hashes or its claimed result is refused.
/// A file that is cut gives the game as far as it is whole.
Parsed<Replay> readReplay(const QByteArray& contents);
Parsed<Replay> readReplayFile(const QString& path);

/// All that reading a replay found out.
struct ReplayCheck {
    Parsed<Replay> replay;
    MatchResult result;            ///< Of a replay that was accepted, as far as it goes.
    std::optional<int> wrongPiece; ///< Where a refused file parts from the game that its inputs give; the first is 1.
};

ReplayCheck checkReplay(const QByteArray& contents);
ReplayCheck checkReplayFile(const QString& path);

} // namespace linefall
