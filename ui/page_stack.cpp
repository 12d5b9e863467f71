#include "ui/page_stack.h"

#include "ui/model/game_choice.h"
#include "ui/play/play_page.h"
#include "ui/results/results_page.h"
#include "ui/scores/scores_page.h"
#include "ui/start/start_page.h"

namespace linefall {

PageStack::PageStack(Models& models, QWidget* parent) : QStackedWidget(parent), models_(models) {
    resultsTimer_.setSingleShot(true);
    connect(&resultsTimer_, &QTimer::timeout, this, &PageStack::showResults);
    connect(&models.engine, &GameEngine::started, this, &PageStack::showPlay);
    connect(&models.session, &GameSession::ended, this, &PageStack::endGame);
    showStart();
}

void PageStack::turnTo(QWidget* page) {
    resultsTimer_.stop();
    if (page != play_)
        models_.engine.pause();
    if (indexOf(page) < 0)
        addWidget(page);
    setCurrentWidget(page);
    if (page->focusProxy() != nullptr)
        page->setFocus();
}

void PageStack::showStart() {
    if (start_ == nullptr) {
        start_ = new StartPage(models_, this);
        connect(start_, &StartPage::playRequested, this, &PageStack::startGame);
        connect(start_, &StartPage::continueRequested, this, &PageStack::showPlay);
        connect(start_, &StartPage::scoresRequested, this, &PageStack::showScores);
        connect(start_, &StartPage::settingsRequested, this, &PageStack::settingsRequested);
    }
    turnTo(start_);
}

void PageStack::showPlay() {
    if (play_ == nullptr) {
        play_ = new PlayPage(models_, this);
        connect(play_, &PlayPage::backRequested, this, &PageStack::showStart);
        connect(play_, &PlayPage::settingsRequested, this, &PageStack::settingsRequested);
        connect(play_, &PlayPage::noticeRequested, this, &PageStack::noticeRequested);
    }
    turnTo(play_);
}

void PageStack::showResults() {
    if (results_ == nullptr) {
        results_ = new ResultsPage(models_, this);
        connect(results_, &ResultsPage::backRequested, this, &PageStack::showStart);
        connect(results_, &ResultsPage::scoresRequested, this, &PageStack::showScores);
    }
    turnTo(results_);
}

void PageStack::showScores() {
    if (scores_ == nullptr) {
        scores_ = new ScoresPage(models_.scores, this);
        connect(scores_, &ScoresPage::backRequested, this, &PageStack::goBack);
    }
    if (currentWidget() == scores_)
        return;
    emit refreshRequested();
    const bool isAboutLastGame = currentWidget() == results_ || currentWidget() == play_;
    scores_->showTable(isAboutLastGame ? choiceOf(models_.engine.recording().setup)
                                       : models_.preferences.value().choice,
                       models_.session.info().id);
    cameFrom_ = currentWidget();
    turnTo(scores_);
}

void PageStack::goBack() {
    if (cameFrom_ == play_ && !models_.engine.isLive())
        showResults();
    else
        turnTo(cameFrom_);
}

void PageStack::startGame() { models_.session.start(models_.preferences.value().choice); }

void PageStack::togglePause() {
    if (models_.engine.state() != GameEngine::State::Paused) {
        models_.engine.pause();
        return;
    }
    showPlay();
    models_.engine.resume();
}

/// A game that is given up for a new one never gets this far: the new game's start stops the timer.
void PageStack::endGame(const GameResult& result) {
    resultsTimer_.start(result.record.outcome == Outcome::Abandoned ? Millis::zero() : kResultsDelay);
}

} // namespace linefall
