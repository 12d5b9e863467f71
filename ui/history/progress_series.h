#pragma once

#include "ui/model/history.h"

namespace linefall {

/// One game on the chart of a mode. Values are milliseconds in a race, attack per minute in a match, and otherwise
/// points.
struct ProgressPoint {
    static constexpr int kAveraged = 10;

    QString gameId;
    QDateTime date;
    double value = 0;
    double average = 0; ///< Of this game and those before it, kAveraged at most.
    double best = 0;    ///< So far, this game included.
    bool isPersonalBest = false;
};

/// The games of one rule set and mode, oldest first. Races that were not finished have no result, and are left out.
QList<ProgressPoint> progressSeries(const QList<HistoryEntry>& entries, const RuleSet& rules, const Mode& mode);

} // namespace linefall
