#include "app/storage/game_store.h"

#include "engine/formats/replay_writer.h"

namespace linefall {
namespace {

constexpr Millis kJournalExitWait{3000};

/// From a lock to the next try at games that could not be filed, which thus stays out of the way of keys.
constexpr Millis kRetryDelay{1000};

} // namespace

GameStore::GameStore(const DataFolder& folder, Models& models, SettingsStore& settings, QObject* parent)
    : QObject(parent), folder_(folder), models_(models), settingsFile_(settings.file()),
      history_(folder, models.history), prunedToMegabytes_(models.preferences.value().diskMegabytes),
      worker_(kJournalExitWait) {
    connect(&models.engine, &GameEngine::started, this, &GameStore::beginJournal);
    connect(&models.engine, &GameEngine::happened, this, &GameStore::followEvents);
    connect(&models.engine, &GameEngine::stateChanged, this, [this](GameEngine::State state) {
        if (state == GameEngine::State::Paused)
            writeNewLines(Journal::Durability::OutlastsPowerCut);
    });
    connect(&models.session, &GameSession::ended, this, &GameStore::endGame);
    connect(&models.session, &GameSession::renamed, this, &GameStore::renameGame);
    connect(&settings, &SettingsStore::scoreSaved, this, &GameStore::noteScoreSaved);
    // Not as the limit is edited, since the settings dialog can still be cancelled.
    connect(&models.history, &History::loadRequested, this, [this] {
        if (models_.preferences.value().diskMegabytes < prunedToMegabytes_)
            prune();
    });
    retryTimer_.setSingleShot(true);
    connect(&retryTimer_, &QTimer::timeout, this, &GameStore::retryFailedFilings);
    connect(&history_, &HistoryStore::filed, this, &GameStore::noteFiled);
    connect(&history_, &HistoryStore::writingFailed, this, &GameStore::tellUnwritable);
    connect(&history_, &HistoryStore::readingFailed, this,
            [this](const QString& message) { tell(Trouble::UnsoundHistory, message); });
}

GameStore::~GameStore() {
    if (models_.engine.isLive())
        writeNewLines(Journal::Durability::OutlastsPowerCut);
    retryFailedFilings();
}

void GameStore::recover() {
    // The reply shares the result, so that the locks can be given up before it returns.
    worker_.run([folder = folder_] { return std::make_shared<Recovery>(recoverJournals(folder)); },
                [this](const std::shared_ptr<Recovery>& recovery) {
                    adopt(std::exchange(*recovery, {}));
                    emit recovered();
                });
}

void GameStore::adopt(const Recovery& recovery) {
    for (const auto& [journal, replay, record] : recovery.games) {
        const Mode& mode = replay.recording.setup.mode;
        if (replay.ended) {
            close(journal, replay, models_.session.enter(record, mode).has_value(), HistoryStore::Filing::Repeated);
            continue;
        }
        models_.session.enterUnfinished(record, mode);
        if (models_.engine.state() == GameEngine::State::Idle) {
            journalToRestore_ = journal;
            models_.session.restore(replay);
        }
    }
    if (!recovery.trouble.isEmpty())
        tell(Trouble::UnsoundJournal, recovery.trouble);
}

void GameStore::beginJournal() {
    journal_ = std::exchange(journalToRestore_, nullptr);
    writer_ = {};
}

void GameStore::followEvents(const Events& events) {
    // The end is written here, ahead of the score, so that a game which has been scored is not offered again.
    const auto isWorthALine = [this](const Event& happened) {
        return happened.as<event::Locked>() != nullptr || (journal_ && happened.as<event::Ended>() != nullptr);
    };
    if (std::ranges::any_of(events, isWorthALine)) {
        writeNewLines(Journal::Durability::OutlastsProgram);
        if (!closing_.empty() && !retryTimer_.isActive())
            retryTimer_.start(kRetryDelay);
    }
}

void GameStore::writeNewLines(Journal::Durability durability) {
    if (models_.engine.recording().setup.mode.playsItself)
        return;
    const GameInfo& info = models_.session.info();
    if (!journal_)
        journal_ = std::make_shared<Journal>(folder_.journal(info.id));
    write([journal = journal_, lines = writer_.newLines(info, models_.engine.recording()), durability] {
        return journal->append(lines, durability);
    });
}

void GameStore::endGame(const GameResult& result) {
    lastFinished_.reset();
    if (!result.record.isWorthKeeping(result.setup.mode)) {
        if (journal_)
            worker_.run([journal = std::exchange(journal_, nullptr)] { journal->remove(); });
        return;
    }
    if (!journal_)
        writeNewLines(Journal::Durability::OutlastsProgram);
    lastFinished_ = Replay{models_.session.info(), models_.engine.recording(), result.record.entry.date};
    write([journal = journal_, replay = *lastFinished_] {
        // Not waiting for the disk here keeps the way clear for the next game's first piece.
        return journal->append(ReplayWriter::resultLine(replay.info, replay.recording, *replay.ended),
                               Journal::Durability::OutlastsProgram);
    });
    retryFailedFilings();
    close(std::exchange(journal_, nullptr), *lastFinished_, result.place.has_value(), HistoryStore::Filing::First);
}

/// The game goes through the same steps again, so that a crash cannot leave it with two names.
void GameStore::renameGame(const GameResult& result) {
    const QString& gameId = result.record.entry.gameId;
    if (!lastFinished_ || lastFinished_->info.id != gameId)
        return;
    lastFinished_->info.playerName = result.record.entry.name;
    const std::shared_ptr<Journal> journal =
        closing_.contains(gameId) ? closing_.at(gameId).journal : std::make_shared<Journal>(folder_.journal(gameId));
    write([journal, replay = *lastFinished_] { return journal->rewrite(replayContents(replay)); });
    close(journal, *lastFinished_, result.place.has_value(), HistoryStore::Filing::Repeated);
}

void GameStore::close(const std::shared_ptr<Journal>& journal, const Replay& replay, bool awaitsScore,
                      HistoryStore::Filing filing) {
    Closing& game = closing_[replay.info.id];
    game = {
        .journal = journal, .replay = replay, .awaitsScore = awaitsScore, .filingsUnderWay = game.filingsUnderWay + 1};
    history_.fileReplay(replay, filing);
}

void GameStore::retryFailedFilings() {
    for (auto& [gameId, game] : closing_) {
        if (game.isFiled || game.filingsUnderWay > 0)
            continue;
        write([journal = game.journal] { return journal->append({}, Journal::Durability::OutlastsProgram); });
        ++game.filingsUnderWay;
        history_.fileReplay(game.replay, HistoryStore::Filing::Repeated);
    }
}

void GameStore::noteFiled(const QString& gameId, bool isSafe) {
    Closing& game = closing_.at(gameId);
    game.isFiled = --game.filingsUnderWay == 0 && isSafe;
    if (game.isFiled)
        prune();
    dropJournalIfSafe(gameId);
}

void GameStore::prune() {
    QSet<QString> spared = models_.scores.rankedGameIds();
    if (lastFinished_)
        spared.insert(lastFinished_->info.id); // The player may be about to watch it.
    prunedToMegabytes_ = models_.preferences.value().diskMegabytes;
    history_.prune(qint64{prunedToMegabytes_} * 1'000'000, spared, settingsFile_);
}

void GameStore::noteScoreSaved(const QString& gameId) {
    if (!closing_.contains(gameId))
        return;
    closing_.at(gameId).awaitsScore = false;
    dropJournalIfSafe(gameId);
}

void GameStore::dropJournalIfSafe(const QString& gameId) {
    const Closing& game = closing_.at(gameId);
    if (game.awaitsScore || !game.isFiled)
        return;
    worker_.run([journal = game.journal] { journal->remove(); });
    closing_.erase(gameId);
}

void GameStore::write(std::function<std::optional<Refusal>()> job) {
    worker_.run(std::move(job), [this](const std::optional<Refusal>& failure) {
        if (failure)
            tellUnwritable(failure->cause);
    });
}

void GameStore::tellUnwritable(const QString& cause) {
    tell(Trouble::Unwritable,
         tr("Games cannot be saved in %1: %2. You can play on; saving is tried again as you play and when you quit.")
             .arg(QDir::toNativeSeparators(folder_.path), cause));
}

void GameStore::tell(Trouble kind, const QString& message) {
    if (told_.insert(kind).second)
        emit trouble(message);
}

} // namespace linefall
