#include "app/storage/history_store.h"

#include <QDebug>

namespace linefall {
namespace {

constexpr Millis kHistoryExitWait{3000};

} // namespace

HistoryStore::HistoryStore(const DataFolder& folder, History& history, QObject* parent)
    : QObject(parent), folder_(folder), history_(history), archive_(std::make_shared<Archive>(folder)),
      worker_(kHistoryExitWait) {
    history.setReplayFolder(folder.replays());
    connect(&history, &History::loadRequested, this, &HistoryStore::load);
    connect(&history, &History::added, this, [this](const GameRecord& record) {
        edit([record](Archive& archive) { return archive.append(history::gameLine(record)); });
    });
    connect(&history, &History::removed, this, [this](const QStringList& gameIds) {
        edit([gameIds](Archive& archive) { return archive.remove(gameIds); });
        if (history_.isLoaded())
            load(); // For the room that is used now.
    });
    connect(&history, &History::keptChanged, this, [this](const QStringList& gameIds, bool kept) {
        edit([gameIds, kept](Archive& archive) {
            QByteArray lines;
            for (const QString& gameId : gameIds)
                lines += history::keepLine(gameId, kept);
            return archive.append(lines);
        });
    });
}

HistoryStore::~HistoryStore() {
    if (edits_ == 0)
        return;
    worker_.run([archive = archive_] {
        if (const std::optional<Refusal> failure = archive->append({}))
            qWarning().noquote() << tr("The history could not be saved: %1.").arg(failure->cause);
    });
}

void HistoryStore::fileReplay(const Replay& replay, Filing filing) {
    worker_.run(
        [archive = archive_, replay, filing] {
            const bool isDeleted = filing == Filing::Repeated && archive->isDeleted(replay.info.id);
            const std::optional<Refusal> failure = isDeleted ? std::nullopt : archive->storeReplay(replay);
            return failure ? failure : archive->append({});
        },
        [this, gameId = replay.info.id](const std::optional<Refusal>& failure) {
            if (failure)
                emit writingFailed(failure->cause);
            emit filed(gameId, !failure);
        });
}

void HistoryStore::prune(qint64 limit, const QSet<QString>& spared, const SettingsFile& settings) {
    worker_.run(
        [archive = archive_, folder = folder_, limit, spared, settings] {
            if (archive->bytesUsed() <= limit)
                return false;
            QSet<QString> allSpared = spared;
            // In this order, since a journal goes only once its score is in the settings.
            for (const QFileInfo& journal : folder.listJournals())
                allSpared.insert(journal.completeBaseName());
            const SettingsFile::Reading reading = settings.read();
            if (!reading.isSound())
                return false;
            for (const ScoreEntry& entry : reading.contents.scores())
                allSpared.insert(entry.gameId);
            archive->prune(limit - limit / 20, allSpared); // The slack saves reading the history after every game.
            return true;
        },
        [this](bool hasPruned) {
            if (hasPruned && history_.isLoaded())
                load();
        });
}

void HistoryStore::load() {
    worker_.run([archive = archive_] { return archive->list(); },
                [this, editsBefore = edits_](const Archive::Listing& listing) {
                    if (edits_ != editsBefore) {
                        load(); // The listing would undo an edit made in the meantime.
                        return;
                    }
                    history_.setStored(listing.entries, listing.bytesUsed);
                    if (!listing.trouble.isEmpty())
                        emit readingFailed(listing.trouble);
                });
}

void HistoryStore::edit(std::function<std::optional<Refusal>(Archive&)> change) {
    ++edits_;
    worker_.run([archive = archive_, change = std::move(change)] { return change(*archive); },
                [this](const std::optional<Refusal>& failure) {
                    if (failure)
                        emit writingFailed(failure->cause);
                });
}

} // namespace linefall
