#include "app/storage/journal_recovery.h"

#include "app/storage/value_text.h"
#include "engine/formats/replay_limits.h"
#include "engine/formats/replay_writer.h"
#include "engine/formats/whole_file.h"

#include <QCoreApplication>
#include <QJsonDocument>

#include <algorithm>

namespace linefall {
namespace {

class JournalReader {
    Q_DECLARE_TR_FUNCTIONS(JournalReader)

public:
    std::optional<RecoveredGame> take(const QFileInfo& place);
    const QString& trouble() const { return trouble_; }

private:
    static std::optional<Replay> soundPart(const QByteArray& bytes);
    std::optional<Replay> read(const QFileInfo& place, LockedFile& file);
    void note(const QString& message, const QFileInfo& place, const QString& cause);

    QString trouble_;
};

std::optional<RecoveredGame> JournalReader::take(const QFileInfo& place) {
    const Parsed<std::shared_ptr<LockedFile>> file = LockedFile::open(place.filePath(), LockedFile::IfMissing::Skip);
    if (!file)
        note(tr("The saved game %1 cannot be opened, and is left as it is: %2."), place, file.refusal().cause);
    if (!file || *file == nullptr)
        return std::nullopt;
    const QDateTime lastPlayed = QDateTime::fromSecsSinceEpoch(place.lastModified().toSecsSinceEpoch(), Qt::UTC);
    std::optional<Replay> replay = read(place, **file);
    if (!replay)
        return std::nullopt;
    const GameRecord record = GameRecord::of(replay->info, replay->recording, replay->ended.value_or(lastPlayed));
    if (record.outcome != Outcome::Playing)
        replay->ended = record.entry.date; // The result line may be all that is missing.
    return RecoveredGame{std::make_shared<Journal>(place.filePath(), *file), std::move(*replay), record};
}

std::optional<Replay> JournalReader::read(const QFileInfo& place, LockedFile& file) {
    const Parsed<QByteArray> bytes = readFileHead(place.filePath(), replay_limits::kFileBytes + 1);
    if (!bytes) {
        note(tr("The saved game %1 cannot be read, and is left as it is: %2."), place, bytes.refusal().cause);
        return std::nullopt;
    }
    if (bytes->isEmpty() || (bytes->startsWith('{') && !bytes->contains('\n'))) {
        file.remove(); // It was cut within its first line, so it holds no move.
        return std::nullopt;
    }
    const auto isThisGame = [&](const Replay& replay) {
        return isId(replay.info.id) && replay.info.id == place.completeBaseName();
    };
    Parsed<Replay> whole = readReplay(*bytes);
    if (whole && isThisGame(*whole))
        return std::move(*whole);

    const QString cause = whole ? tr("it holds another game than its name says") : whole.refusal().cause;
    std::optional<Replay> part = soundPart(*bytes);
    // A header that is well formed and yet refused is a later version's, which can still go on with the game.
    if (!part && QJsonDocument::fromJson(bytes->left(bytes->indexOf('\n'))).isObject()) {
        note(tr("The saved game %1 cannot be continued, and is left as it is: %2."), place, cause);
        return std::nullopt;
    }
    const Parsed<QString> aside = setFileAside(place.filePath());
    if (!aside) {
        note(tr("The saved game %1 is damaged, and is left as it is: %2."), place, cause);
        return std::nullopt;
    }
    if (!part || !isThisGame(*part)) {
        note(tr("A saved game cannot be continued, and is set aside as %1: %2."), QFileInfo(*aside), cause);
        file.remove();
        return std::nullopt;
    }
    if (file.replace(replayContents(*part)).has_value()) {
        QFile::remove(*aside); // The original is still in place.
        note(tr("The saved game %1 is damaged, and is left as it is: %2."), place, cause);
        return std::nullopt;
    }
    note(tr("A saved game was damaged: %2. It is kept as far as it was sound, and the original is set aside as %1."),
         QFileInfo(*aside), cause);
    return part;
}

/// The game of the longest run of first lines that reads.
std::optional<Replay> JournalReader::soundPart(const QByteArray& bytes) {
    std::optional<Replay> longest;
    qsizetype sound = bytes.indexOf('\n');
    qsizetype unsound = bytes.size() + 1;
    while (sound >= 0 && unsound - sound > 1) {
        const qsizetype middle = (sound + unsound) / 2;
        if (Parsed<Replay> part = readReplay(bytes.first(bytes.lastIndexOf('\n', middle - 1) + 1))) {
            longest = std::move(*part);
            sound = middle;
        } else {
            unsound = middle;
        }
    }
    return longest;
}

void JournalReader::note(const QString& message, const QFileInfo& place, const QString& cause) {
    if (trouble_.isEmpty())
        trouble_ = message.arg(QDir::toNativeSeparators(place.filePath()), cause);
}

void endWhereItStands(RecoveredGame& game) {
    Recording& recording = game.replay.recording;
    recording.inputs.push_back({recording.end, input::Abandon{}});
    game.replay.ended = game.record.entry.date;
    game.record = GameRecord::of(game.replay.info, recording, *game.replay.ended);
    // Should this fail, a later start comes to the same end.
    std::ignore = game.journal->rewrite(replayContents(game.replay));
}

} // namespace

Recovery recoverJournals(const DataFolder& folder) {
    Recovery recovery;
    JournalReader reader;
    int waiting = 0;
    for (const QFileInfo& place : folder.listJournals()) {
        std::optional<RecoveredGame> game = reader.take(place);
        if (!game)
            continue;
        const bool isOneToContinue =
            !game->replay.ended && std::ranges::all_of(recovery.games, [](const RecoveredGame& later) {
                return later.replay.ended.has_value();
            });
        if (!game->isWorthKeeping() && !isOneToContinue) {
            game->journal->remove();
            continue;
        }
        if (!game->replay.ended && game->isWorthKeeping() && ++waiting > Recovery::kMostWaiting)
            endWhereItStands(*game);
        recovery.games.push_back(std::move(*game));
    }
    // A game that has barely begun must not stand before a real one.
    const auto isEmpty = [](const RecoveredGame& game) { return !game.isWorthKeeping(); };
    if (const auto empty = std::ranges::find_if(recovery.games, isEmpty);
        empty != recovery.games.end() && waiting > 0) {
        empty->journal->remove();
        recovery.games.erase(empty);
    }
    recovery.trouble = reader.trouble();
    return recovery;
}

} // namespace linefall
