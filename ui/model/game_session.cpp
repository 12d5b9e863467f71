#include "ui/model/game_session.h"

#include "ui/model/game_choice.h"

namespace linefall {

GameSession::GameSession(GameEngine& engine, PreferencesModel& preferences, ScoreBook& scores, QObject* parent)
    : QObject(parent), engine_(engine), preferences_(preferences), scores_(scores) {
    connect(&engine, &GameEngine::finished, this, &GameSession::scoreGame);
    connect(&preferences, &PreferencesModel::changed, this, [this](const Preferences& changed) {
        engine_.setResumeCountdown(changed.countdown);
        engine_.setHandling(changed.handling);
    });
    engine.setResumeCountdown(preferences.value().countdown);
}

void GameSession::start(const GameChoice& choice, std::optional<std::uint64_t> seed) {
    engine_.abandon();
    const QDateTime now = QDateTime::currentDateTimeUtc();
    const Setup setup = newSetup(choice, preferences_.value(), now, seed);
    fixedSeed_ = seed;
    info_ = GameInfo::create(preferences_.value().playerName, now);
    best_ = scores_.best(idText(setup.rules->id), idText(setup.mode.id));
    engine_.start(setup);
}

void GameSession::restart() {
    if (engine_.state() != GameEngine::State::Idle)
        start(choiceOf(engine_.recording().setup), fixedSeed_);
}

void GameSession::scoreGame() {
    info_.playerName = preferences_.value().playerName;
    GameResult result{.record = GameRecord::of(info_, engine_.recording(), QDateTime::currentDateTimeUtc()),
                      .setup = engine_.recording().setup};
    const ScoreEntry& entry = result.record.entry;
    result.bestBefore = scores_.best(entry.rules, entry.mode, entry.gameId);
    if (result.record.counts(result.setup.mode))
        result.place = scores_.enter(entry);
    lastResult_ = result;
    emit ended(result);
}

void GameSession::nameLastResult(const QString& name) {
    const QString tidy = name.simplified().left(Preferences::kLongestName);
    preferences_.edit([&](Preferences& preferences) { preferences.playerName = tidy; });
    if (!lastResult_ || lastResult_->record.entry.name == tidy)
        return;
    lastResult_->record.entry.name = tidy;
    if (lastResult_->place)
        scores_.enter(lastResult_->record.entry);
}

} // namespace linefall
