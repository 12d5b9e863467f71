#pragma once

#include "app/storage/data_folder.h"
#include "app/storage/history_codec.h"

#include <QCoreApplication>

namespace linefall {

/// The history file and the replays of finished games. Several, in one program or many, can share a folder.
/// It waits for the disk, so only a worker may call it.
class Archive {
    Q_DECLARE_TR_FUNCTIONS(Archive)

public:
    static constexpr qint64 kLargestHistory = 256 << 20;

    struct Listing {
        QList<HistoryEntry> entries;
        qint64 bytesUsed = 0;
        QString trouble; ///< For the player, if the history could not be read in full.
    };

    explicit Archive(DataFolder folder) : folder_(std::move(folder)) {}

    /// Lines that cannot be written are kept: they count in list(), and are tried again with the next.
    [[nodiscard]] std::optional<Refusal> append(const QByteArray& lines);

    [[nodiscard]] std::optional<Refusal> storeReplay(const Replay& replay) const;
    [[nodiscard]] std::optional<Refusal> remove(const QStringList& gameIds);

    Listing list() const;
    bool isDeleted(const QString& gameId) const { return read().contents.deleted.contains(gameId); }

    qint64 bytesUsed() const { return bytesUsed(replaySizes()); }

    /// Deletes replays, oldest first, until no more than `bytes` are used or only spared and kept ones are left.
    void prune(qint64 bytes, QSet<QString> spared) const;

private:
    struct Reading {
        history::Contents contents;
        QString trouble;
        bool isUsable = true; ///< Otherwise nothing is known about the file's games.
    };

    Reading read() const;
    void compact() const;
    QHash<QString, qint64> replaySizes() const;
    qint64 bytesUsed(const QHash<QString, qint64>& replaySizes) const;

    DataFolder folder_;
    QByteArray unwritten_;
};

} // namespace linefall
