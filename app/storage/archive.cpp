#include "app/storage/archive.h"

#include "engine/formats/replay_writer.h"
#include "engine/formats/saved_text.h"
#include "engine/formats/whole_file.h"
#include "engine/platform/file_sizes.h"
#include "engine/platform/locked_file.h"

#include <numeric>

namespace linefall {

std::optional<Refusal> Archive::append(const QByteArray& lines) {
    constexpr Millis kLockWait{2000};
    constexpr qint64 kRoomForFormatLine = 64;
    unwritten_ += lines;
    if (unwritten_.isEmpty())
        return std::nullopt;
    const Parsed<std::shared_ptr<LockedFile>> opened =
        LockedFile::open(folder_.history(), LockedFile::IfMissing::Create, kLockWait);
    if (!opened)
        return opened.refusal();
    if (*opened == nullptr)
        return Refusal{tr("another program holds the history file")};
    LockedFile& file = **opened;
    const QByteArray head = file.read(0, kRoomForFormatLine);
    if (history::parse(head).format > history::kFormat)
        return Refusal{tr("the history is from a newer version")};
    if (isWideText(head, u'f')) {
        const QByteArray wide = file.read(0, std::min(file.size(), kLargestHistory));
        if (wide.size() != file.size())
            return Refusal{tr("the history cannot be converted to UTF-8")};
        if (std::optional<Refusal> failure = file.replace(history::plainText(wide)))
            return failure;
    }

    const qint64 size = file.size();
    QByteArray lead;
    if (size == 0)
        lead = history::formatLine();
    else if (file.read(size - 1, 1) != "\n")
        lead = history::kTornEnd.toByteArray();
    std::optional<Refusal> failure = file.write(size, QByteArray(lead + unwritten_));
    if (!failure)
        failure = file.sync();
    if (!failure)
        unwritten_.clear();
    return failure;
}

std::optional<Refusal> Archive::storeReplay(const Replay& replay) const {
    if (!QDir().mkpath(folder_.replays()))
        return Refusal{tr("the folder of replays cannot be created")};
    return writeWholeFile(folder_.replay(replay.info.id), replayContents(replay));
}

std::optional<Refusal> Archive::remove(const QStringList& gameIds) {
    QByteArray lines;
    // The replays go first, since that makes room on a full disk.
    for (const QString& gameId : gameIds) {
        QFile::remove(folder_.replay(gameId));
        lines += history::deleteLine(gameId);
    }
    std::optional<Refusal> failure = append(lines);
    if (!failure)
        compact();
    return failure;
}

/// If this fails, the file merely stays longer.
void Archive::compact() const {
    const Parsed<std::shared_ptr<LockedFile>> file = LockedFile::open(folder_.history(), LockedFile::IfMissing::Skip);
    if (!file || *file == nullptr || (*file)->size() > kLargestHistory)
        return;
    const QByteArray bytes = (*file)->read(0, (*file)->size());
    if (bytes.size() == (*file)->size() && bytes.endsWith('\n'))
        std::ignore = (*file)->replace(history::withoutDeleted(bytes));
}

Archive::Listing Archive::list() const {
    Reading reading = read();
    const QHash<QString, qint64> sizes = replaySizes();
    for (HistoryEntry& known : reading.contents.entries)
        known.hasReplay = sizes.contains(known.record.entry.gameId);
    return {std::move(reading.contents.entries), bytesUsed(sizes), reading.trouble};
}

void Archive::prune(qint64 bytes, QSet<QString> spared) const {
    const Reading reading = read();
    if (!reading.isUsable)
        return;
    for (const HistoryEntry& known : reading.contents.entries) {
        if (known.kept)
            spared.insert(known.record.entry.gameId);
    }
    const QHash<QString, qint64> sizes = replaySizes();
    qint64 used = bytesUsed(sizes);
    // Going by the history spares whatever else the player has put into the folder.
    for (const HistoryEntry& known : reading.contents.entries) {
        const QString& gameId = known.record.entry.gameId;
        if (used > bytes && sizes.contains(gameId) && !spared.contains(gameId) && QFile::remove(folder_.replay(gameId)))
            used -= sizes[gameId];
    }
}

Archive::Reading Archive::read() const {
    const QString path = folder_.history();
    const auto unusable = [&](const QString& cause) {
        return Reading{.contents = history::parse(unwritten_),
                       .trouble = tr("The history %1 cannot be read, and is left as it is: %2.")
                                      .arg(QDir::toNativeSeparators(path), cause),
                       .isUsable = false};
    };
    if (QFileInfo(path).size() > kLargestHistory)
        return unusable(tr("it is larger than the limit of %1 MiB").arg(kLargestHistory >> 20));
    Parsed<QByteArray> bytes = QFileInfo::exists(path) ? readFileHead(path, kLargestHistory) : QByteArray();
    if (!bytes)
        return unusable(bytes.refusal().cause);
    if (!unwritten_.isEmpty())
        *bytes = history::plainText(*bytes).append(history::kTornEnd).append(unwritten_);
    Reading reading{.contents = history::parse(*bytes)};
    if (reading.contents.format > history::kFormat)
        return unusable(tr("it is from a newer version"));
    if (const std::optional<int> line = reading.contents.firstUnreadableLine) {
        reading.trouble = tr("Line %2 of the history %1 is damaged, and is passed over. The file is left as it is.")
                              .arg(QDir::toNativeSeparators(path), QString::number(*line));
    }
    return reading;
}

QHash<QString, qint64> Archive::replaySizes() const { return fileSizes(folder_.replays(), kReplaySuffix); }

qint64 Archive::bytesUsed(const QHash<QString, qint64>& replaySizes) const {
    return std::accumulate(replaySizes.begin(), replaySizes.end(), QFileInfo(folder_.history()).size());
}

} // namespace linefall
