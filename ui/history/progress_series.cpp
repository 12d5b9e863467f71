#include "ui/history/progress_series.h"

#include "ui/model/game_choice.h"

namespace linefall {

QList<ProgressPoint> progressSeries(const QList<HistoryEntry>& entries, const RuleSet& rules, const Mode& mode) {
    const bool isRace = mode.ranking == Ranking::ShortestTime;
    const QString rulesId = idText(rules.id);
    const QString modeId = idText(mode.id);
    QList<ProgressPoint> points;
    double recentSum = 0;
    for (const HistoryEntry& game : entries) {
        const ScoreEntry& entry = game.record.entry;
        if (entry.rules != rulesId || entry.mode != modeId || game.record.isFalseStart() ||
            (isRace && !game.record.counts(mode)))
            continue;
        const double value = mode.roundsToWin ? game.record.statistics.attackPerMinute(entry.time)
                                              : static_cast<double>(isRace ? entry.time.count() : entry.score);
        const bool isBest = points.isEmpty() || (isRace ? value < points.last().best : value > points.last().best);
        recentSum += value;
        if (points.size() >= ProgressPoint::kAveraged)
            recentSum -= points[points.size() - ProgressPoint::kAveraged].value;
        const auto averaged = static_cast<double>(std::min<qsizetype>(points.size() + 1, ProgressPoint::kAveraged));
        points.append(
            {entry.gameId, entry.date, value, recentSum / averaged, isBest ? value : points.last().best, isBest});
    }
    return points;
}

} // namespace linefall
