#pragma once

#include "engine/formats/replay_file.h"
#include "engine/runtime/game_engine.h"
#include "ui/model/history.h"
#include "ui/model/preferences.h"

namespace linefall {

class BotPlayer;

/// A finished game, and where it stands among the others.
struct GameResult {
    GameRecord record;
    Setup setup;
    std::optional<int> place; ///< In the table of high scores.
    std::optional<ScoreEntry> bestBefore;
    bool asksName = false;   ///< It is the first high score of a player who has no name yet.
    QString opponentFailure; ///< Why an outside bot could not go on; otherwise empty.
};

/// Starts the games that the player asks for, gives each an identity, and scores it once when it ends.
class GameSession : public QObject {
    Q_OBJECT

public:
    /// From when a slip must not end a game. A race is often given up half way, so while it runs it has longer.
    static constexpr std::chrono::seconds kGuardedAfter{20};
    static constexpr std::chrono::seconds kRaceGuardedAfter{120};

    GameSession(GameEngine& engine, PreferencesModel& preferences, ScoreBook& scores, History& history,
                QObject* parent = nullptr);

    /// Of the game in the engine.
    const GameInfo& info() const { return info_; }

    /// False for a seat that a bot plays, or that the game does not have.
    bool isPerson(int seat) const;

    bool hasTwoPeople() const { return info_.opponent && info_.opponent->kind == Opponent::Kind::Person; }

    /// One for each person who plays the game in the engine.
    QList<KeyMap> keyMaps() const;

    /// Whether the game in the engine is a person's, and has gone too far to be given up by a slip.
    bool isGuarded() const;

    /// The best result that the game in the engine has to beat.
    const std::optional<ScoreEntry>& best() const { return best_; }

    const std::optional<GameResult>& lastResult() const { return lastResult_; }

    /// A seed given here holds for restarts too.
    void start(const GameChoice& choice, std::optional<std::uint64_t> seed = {});

    /// Puts an unfinished game back into the engine, paused.
    void restore(const Replay& unfinished);

    /// Enters a finished game in the history and, if it counts, the high scores. Doing so again changes nothing.
    std::optional<int> enter(const GameRecord& record, const Mode& mode);

    /// Enters the score so far of a game that may yet be continued, unless the table has it already.
    void enterUnfinished(const GameRecord& record, const Mode& mode);

public slots:
    /// Pauses a live game for the program's end. Its score so far enters the table now, in case the player never
    /// comes back; the final one replaces it.
    void suspend();

    void restart();

    /// Remembers the name, and puts it on the last result.
    void nameLastResult(const QString& name);

signals:
    void ended(const linefall::GameResult& result);

    /// The last result has another name on it now.
    void renamed(const linefall::GameResult& result);

private:
    GameRecord currentRecord();
    void scoreGame();
    void seatBot(const Setup& setup);
    void endIfOpponentFailed();
    void dismissBot();
    void applyHandling();

    GameEngine& engine_;
    PreferencesModel& preferences_;
    ScoreBook& scores_;
    History& history_;
    GameChoice choice_;
    GameInfo info_;
    BotPlayer* botPlayer_ = nullptr;
    QString opponentFailure_;
    std::optional<std::uint64_t> fixedSeed_;
    std::optional<ScoreEntry> best_;
    std::optional<GameResult> lastResult_;
};

} // namespace linefall
