#include "ui/model/stored_replays.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace linefall {

Parsed<Replay> storedReplay(const Models& models, const QString& gameId) {
    if (gameId == models.session.info().id) {
        // Otherwise a pause would be time to study the board.
        if (models.engine.isLive())
            return Refusal{QCoreApplication::translate("StoredReplays", "This game can be watched once it has ended.")};
        Replay replay{models.session.info(), models.engine.recording()};
        if (models.session.lastResult())
            replay.ended = models.session.lastResult()->record.entry.date;
        return replay;
    }
    const QString path = models.history.replayPath(gameId);
    if (!QFileInfo::exists(path))
        return Refusal{QCoreApplication::translate("StoredReplays", "There is no stored replay of this game.")};
    Parsed<Replay> replay = readReplayFile(path);
    if (replay)
        return replay;
    return Refusal{QCoreApplication::translate("StoredReplays", "Could not open the replay of this game: %1")
                       .arg(replay.refusal().cause)};
}

} // namespace linefall
