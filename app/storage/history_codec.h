#pragma once

#include "ui/model/history.h"

#include <QSet>

#include <optional>

/// The lines of the history file, which docs/saved-games.md describes.
namespace linefall::history {

inline constexpr int kFormat = 1;

QByteArray formatLine();
QByteArray gameLine(const GameRecord& record);
QByteArray keepLine(const QString& gameId, bool kept);
QByteArray deleteLine(const QString& gameId);

/// Ends a line that a crash has cut, so that it does not count as damage.
inline constexpr QByteArrayView kTornEnd("\ttorn\n");

/// What is left once every line has had its effect.
struct Contents {
    int format = kFormat;
    QList<HistoryEntry> entries; ///< Oldest first.
    QSet<QString> deleted;
    std::optional<int> firstUnreadableLine;
};

/// The file as lines can be appended to it, however an editor has saved it.
QByteArray plainText(const QByteArray& bytes);

/// Takes every line that is whole and valid, up to a format line of a later version.
Contents parse(const QByteArray& bytes);

/// The file less the lines of deleted games. Only the latest deletions stay on record: those of games that a running
/// copy or a journal could still file again.
QByteArray withoutDeleted(const QByteArray& bytes);

} // namespace linefall::history
