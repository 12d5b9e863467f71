#include "ui/model/game_session.h"

#include "ui/model/game_choice.h"

namespace linefall {

GameSession::GameSession(GameEngine& engine, PreferencesModel& preferences, ScoreBook& scores, History& history,
                         QObject* parent)
    : QObject(parent), engine_(engine), preferences_(preferences), scores_(scores), history_(history) {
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

void GameSession::restore(const Replay& unfinished) {
    engine_.abandon();
    const Setup& setup = unfinished.recording.setup;
    fixedSeed_.reset();
    info_ = unfinished.info;
    best_ = scores_.best(idText(setup.rules->id), idText(setup.mode.id), info_.id);
    engine_.restore(unfinished.recording);
    engine_.setHandling(preferences_.value().handling);
}

void GameSession::suspend() {
    engine_.pause();
    if (engine_.isLive())
        enterUnfinished(currentRecord(), engine_.recording().setup.mode);
}

void GameSession::enterUnfinished(const GameRecord& record, const Mode& mode) {
    const std::optional<ScoreEntry> known = scores_.find(record.entry.gameId);
    if (record.counts(mode) && (!known || known->time < record.entry.time || known->score < record.entry.score))
        scores_.enter(record.entry);
}

GameRecord GameSession::currentRecord() {
    info_.playerName = preferences_.value().playerName;
    return GameRecord::of(info_, engine_.recording(), QDateTime::currentDateTimeUtc());
}

std::optional<int> GameSession::enter(const GameRecord& record, const Mode& mode) {
    if (record.isWorthKeeping())
        history_.add(record);
    return record.counts(mode) ? scores_.enter(record.entry) : std::nullopt;
}

void GameSession::restart() {
    if (engine_.state() != GameEngine::State::Idle)
        start(choiceOf(engine_.recording().setup), fixedSeed_);
}

void GameSession::scoreGame() {
    GameResult result{.record = currentRecord(), .setup = engine_.recording().setup};
    const ScoreEntry& entry = result.record.entry;
    result.bestBefore = scores_.best(entry.rules, entry.mode, entry.gameId);
    result.place = enter(result.record, result.setup.mode);
    lastResult_ = result;
    emit ended(result);
}

void GameSession::nameLastResult(const QString& name) {
    const QString tidy = name.simplified().left(Preferences::kLongestName);
    preferences_.edit([&](Preferences& preferences) { preferences.playerName = tidy; });
    if (!lastResult_ || lastResult_->record.entry.name == tidy)
        return;
    lastResult_->record.entry.name = tidy;
    if (lastResult_->record.entry.gameId == info_.id)
        info_.playerName = tidy;
    lastResult_->place = enter(lastResult_->record, lastResult_->setup.mode);
    emit renamed(*lastResult_);
}

} // namespace linefall
