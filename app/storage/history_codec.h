#pragma once

#include "ui/model/history.h"

#include <QSet>

#include <optional>

/// The lines of the history file, which docs/files.md describes.
namespace linefall::history {

inline constexpr int kFormat = 1;

QByteArray formatLine();
QByteArray gameLine(const GameRecord& record);
QByteArray keepLine(const QString& gameId, bool kept);
QByteArray deleteLine(const QString& gameId);

/// Ends a line that a crash has cut, so that it counts neither as whole nor as damage.
inline constexpr QByteArrayView kTornEnd("\ttorn\n");

/// What is left once every line has had its effect.
struct Contents {
    int format = kFormat;
    QList<HistoryEntry> entries; ///< Oldest first.
    QSet<QString> deleted;
    std::optional<int> firstUnreadableLine;
};

/// Takes every line that is whole and valid, up to a format line of a later version.
Contents parse(QByteArrayView bytes);

/// The file less the lines of deleted games. Only the latest deletions stay on record: those of games that a running
/// copy or a journal could still file again.
QByteArray withoutDeleted(const QByteArray& bytes);

} // namespace linefall::history
