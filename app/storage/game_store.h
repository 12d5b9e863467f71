#pragma once

#include "app/storage/history_store.h"
#include "app/storage/journal_recovery.h"
#include "app/storage/settings_store.h"
#include "engine/formats/replay_writer.h"
#include "ui/model/models.h"

#include <QTimer>

#include <map>

namespace linefall {

/// Sees to it that no game is lost: it writes the live game to a journal, and keeps that journal until the finished
/// game's score, line of history and replay are all on disk. Each of those is stored under the game's id, so after a
/// crash they are simply stored again. docs/saved-games.md has the whole story.
///
/// The models and the settings must outlive it. All its disk work is done on worker threads.
class GameStore : public QObject {
    Q_OBJECT

public:
    /// Reads nothing and starts no thread.
    GameStore(const DataFolder& folder, Models& models, SettingsStore& settings, QObject* parent = nullptr);

    /// Writes what is still unwritten, waiting a few seconds at most.
    ~GameStore() override;

    /// Files the games that earlier runs have finished, and restores the unfinished one that was played last, unless
    /// a game has been started by then. recovered() follows.
    void recover();

signals:
    /// Plain text for the player. Each kind of trouble is told once, and always from the event loop.
    void trouble(const QString& message);

    /// Only tests wait for this.
    void recovered();

private:
    enum class Trouble : std::uint8_t { Unwritable, UnsoundJournal, UnsoundHistory };

    /// A finished game that still has its journal.
    struct Closing {
        std::shared_ptr<Journal> journal;
        Replay replay;
        bool awaitsScore = false;
        int filingsUnderWay = 0;
        bool isFiled = false;
    };

    void beginJournal();
    void followEvents(const Events& events);
    void writeNewLines(Journal::Durability durability);
    void endGame(const GameResult& result);
    void renameGame(const GameResult& result);
    void adopt(const Recovery& recovery);

    void close(const std::shared_ptr<Journal>& journal, const Replay& replay, bool awaitsScore,
               HistoryStore::Filing filing);
    void retryFailedFilings();
    void noteFiled(const QString& gameId, bool isSafe);
    void prune();
    void noteScoreSaved(const QString& gameId);
    void dropJournalIfSafe(const QString& gameId);

    void write(std::function<std::optional<Refusal>()> job);
    void tellUnwritable(const QString& cause);
    void tell(Trouble kind, const QString& message);

    DataFolder folder_;
    Models& models_;
    SettingsFile settingsFile_;
    HistoryStore history_;
    int prunedToMegabytes_;

    std::shared_ptr<Journal> journal_; ///< Of the game in the engine, once it has one.
    std::shared_ptr<Journal> journalToRestore_;
    ReplayWriter writer_;
    std::optional<Replay> lastFinished_;
    std::map<QString, Closing> closing_;
    QTimer retryTimer_;
    std::set<Trouble> told_;

    /// For journals alone, so that a piece never waits behind a long history.
    BackgroundWorker worker_;
};

} // namespace linefall
