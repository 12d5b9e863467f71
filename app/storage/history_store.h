#pragma once

#include "app/storage/archive.h"
#include "app/storage/settings_file.h"
#include "engine/runtime/background_worker.h"

namespace linefall {

/// Keeps a History, which must outlive it, and the replays of its games in an Archive, all on a worker thread.
class HistoryStore : public QObject {
    Q_OBJECT

public:
    /// A game that has been filed before may have been deleted since, and must then stay deleted.
    enum class Filing : std::uint8_t { First, Repeated };

    /// Reads nothing and starts no thread.
    HistoryStore(const DataFolder& folder, History& history, QObject* parent = nullptr);

    /// Tries once more to write what could not be written, waiting a few seconds at most.
    ~HistoryStore() override;

    /// For a game that has been added to the history. filed() follows.
    void fileReplay(const Replay& replay, Filing filing);

    /// If more than `limit` bytes are used, prunes the oldest replays. Besides `spared` and the kept ones, it spares
    /// those of every score in `settings` and of every game that has a journal, which covers other running copies.
    void prune(qint64 limit, const QSet<QString>& spared, const SettingsFile& settings);

signals:
    /// `isSafe` if both the game's line and its replay are on disk.
    void filed(const QString& gameId, bool isSafe);

    void writingFailed(const QString& cause);

    /// Plain text for the player.
    void readingFailed(const QString& message);

private:
    void load();
    void edit(std::function<std::optional<Refusal>(Archive&)> change);

    DataFolder folder_;
    History& history_;
    std::shared_ptr<Archive> archive_;
    int edits_ = 0;
    BackgroundWorker worker_;
};

} // namespace linefall
