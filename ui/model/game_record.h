#pragma once

#include "engine/analysis/statistics.h"
#include "engine/replay/recording.h"
#include "ui/model/score_book.h"

namespace linefall {

/// What is known of a game besides its recording.
struct GameInfo {
    QString id; ///< See ScoreEntry::gameId.
    QString playerName;
    QDateTime started;

    /// With a fresh id that sorts by time.
    static GameInfo create(const QString& playerName, const QDateTime& now);

    bool operator==(const GameInfo&) const = default;
};

/// How a game went.
struct GameRecord {
    ScoreEntry entry;
    Outcome outcome = Outcome::Playing;
    Statistics statistics;

    /// Replays the recording, so that a result is the same wherever it is shown.
    static GameRecord of(const GameInfo& info, const Recording& recording, const QDateTime& ended);

    /// Whether the result may enter the mode's table.
    bool counts(const Mode& mode) const;

    bool operator==(const GameRecord&) const = default;
};

} // namespace linefall
