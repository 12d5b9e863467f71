#include "ui/model/versus_record.h"

namespace linefall {

VersusRecord VersusRecord::against(const Opponent& opponent, const QList<HistoryEntry>& games) {
    VersusRecord record;
    for (const HistoryEntry& game : games) {
        const std::optional<Contest>& contest = game.record.contest;
        if (!contest || contest->opponent != opponent)
            continue;
        record.won += game.record.isVictory() ? 1 : 0;
        record.lost += game.record.outcome == Outcome::ToppedOut ? 1 : 0;
    }
    return record;
}

QString VersusRecord::text() const {
    return won + lost == 0 ? tr("No matches yet") : tr("Won %L1, lost %L2").arg(won).arg(lost);
}

} // namespace linefall
