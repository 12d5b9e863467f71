#include "ui/play/play_page.h"

#include "ui/model/figure_lists.h"
#include "ui/model/formatting.h"
#include "ui/model/game_choice.h"
#include "ui/model/names.h"
#include "ui/play/pause_menu.h"
#include "ui/play/screen_buttons.h"

#include <QVBoxLayout>

namespace linefall {
namespace {

/// Figures follow the piece by this much, so that writing text never stands between a key and its picture.
constexpr Millis kFigureDelay{8};

} // namespace

PlayPage::PlayPage(Models& models, QWidget* parent)
    : QWidget(parent), models_(models), engine_(models.engine), board_(new BoardView(this)),
      buttons_(new ScreenButtons(this)), pauseMenu_(new PauseMenu(board_)), keyboard_(board_) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(board_, 1);
    column->addWidget(buttons_);
    board_->setFocusPolicy(Qt::ClickFocus);

    connect(&engine_, &GameEngine::frameChanged, board_, &BoardView::showFrame);
    connect(&engine_, &GameEngine::happened, board_, &BoardView::showEvents);
    connect(board_, &BoardView::frameWanted, &engine_, &GameEngine::poll);
    connect(&keyboard_, &Keyboard::pressed, this, &PlayPage::press);
    connect(&keyboard_, &Keyboard::released, this, &PlayPage::release);
    connect(&keyboard_, &Keyboard::focusLost, &engine_, &GameEngine::pause);
    connect(buttons_, &ScreenButtons::pressed, this, [this](Control control) { press(control); });
    connect(buttons_, &ScreenButtons::released, this, [this](Control control) { release(control); });

    connect(&engine_, &GameEngine::started, this, &PlayPage::showGame);
    connect(&engine_, &GameEngine::stateChanged, this, &PlayPage::showState);
    connect(&engine_, &GameEngine::countdownChanged, this, &PlayPage::showBanner);
    connect(&engine_, &GameEngine::frameChanged, this, &PlayPage::scheduleFigures);
    connect(&models.preferences, &PreferencesModel::changed, this, &PlayPage::applyPreferences);
    connect(board_, &BoardView::laidOut, this, &PlayPage::placePauseMenu);

    connect(pauseMenu_, &PauseMenu::resumeRequested, &engine_, &GameEngine::resume);
    connect(pauseMenu_, &PauseMenu::restartRequested, &models.session, &GameSession::restart);
    connect(pauseMenu_, &PauseMenu::restartKeyPressed, this, &PlayPage::pressRestart);
    connect(pauseMenu_, &PauseMenu::restartKeyReleased, this, [this] { release(Control::Restart); });
    connect(pauseMenu_, &PauseMenu::endRequested, &engine_, &GameEngine::abandon);
    connect(pauseMenu_, &PauseMenu::settingsRequested, this, &PlayPage::settingsRequested);
    connect(pauseMenu_, &PauseMenu::backRequested, this, &PlayPage::backRequested);

    figureTimer_.setSingleShot(true);
    figureTimer_.setTimerType(Qt::PreciseTimer);
    connect(&figureTimer_, &QTimer::timeout, this, &PlayPage::refreshFigures);
    restartTimer_.setSingleShot(true);
    connect(&restartTimer_, &QTimer::timeout, this, &PlayPage::restart);
    showGame();
}

void PlayPage::press(Control control, Micros age) {
    if (const std::optional<Action> action = actionOf(control))
        engine_.press(*action, age);
    else if (control == Control::Restart)
        pressRestart();
    else if (engine_.state() == GameEngine::State::Paused)
        engine_.resume();
    else
        engine_.pause();
}

void PlayPage::release(Control control, Micros age) {
    if (const std::optional<Action> action = actionOf(control)) {
        engine_.release(*action, age);
    } else if (control == Control::Restart && restartTimer_.isActive()) {
        restartTimer_.stop();
        emit noticeRequested(tr("To give up this game, hold Restart for a moment."));
    }
}

void PlayPage::pressRestart() {
    const bool isGuarded = engine_.state() == GameEngine::State::Paused || engine_.frame().time >= kGuardedAfter;
    if (!engine_.isLive() || !isGuarded)
        restart();
    else if (!restartTimer_.isActive())
        restartTimer_.start(kRestartHold);
}

void PlayPage::restart() {
    models_.session.restart();
    // A direction that is already down charges during the new game's countdown.
    for (const Action action : {Action::Left, Action::Right}) {
        if (keyboard_.isDown(controlOf(action)))
            engine_.press(action);
    }
}

void PlayPage::applyPreferences() {
    const Preferences& preferences = models_.preferences.value();
    keyboard_.setKeyMap(preferences.keys);
    pauseMenu_->setKeyMap(preferences.keys);
    board_->setOptions(BoardOptions::from(preferences));
    buttons_->setVisible(showsScreenButtons(preferences, *engine_.recording().setup.rules));
}

void PlayPage::showGame() {
    const Setup& setup = engine_.recording().setup;
    buttons_->setRules(*setup.rules);
    pauseMenu_->setGameName(Names::game(*setup.rules, setup.mode));
    applyPreferences();
    board_->clearEffects();
    showBanner(engine_.countdown());
    board_->showFrame(engine_.frame());
    showFigures();
    showState();
}

void PlayPage::showState() {
    restartTimer_.stop();
    const bool paused = engine_.state() == GameEngine::State::Paused;
    board_->setConcealed(paused && engine_.recording().setup.mode.ranking != Ranking::None);
    if (!engine_.isLive())
        showBanner(0);
    if (paused)
        pauseMenu_->show();
    setFocusProxy(paused ? static_cast<QWidget*>(pauseMenu_) : board_);
    board_->setFocusPolicy(paused ? Qt::NoFocus : Qt::ClickFocus);
    if (isVisible())
        setFocus();
    pauseMenu_->setVisible(paused);
}

void PlayPage::showBanner(int countdown) {
    const BoardFrame frame = engine_.frame();
    if (frame.outcome != Outcome::Playing)
        board_->showBanner(Names::outcome(frame.outcome, frame.mode));
    else
        board_->showBanner(countdown > 0 ? formatCount(countdown) : QString());
}

void PlayPage::scheduleFigures() {
    if (!figureTimer_.isActive() || figureTimer_.remainingTimeAsDuration() > kFigureDelay)
        figureTimer_.start(kFigureDelay);
}

void PlayPage::refreshFigures() {
    engine_.poll();
    showFigures();
}

void PlayPage::showFigures() {
    const BoardFrame frame = engine_.frame();
    board_->showFigures(FigureLists::live(frame, engine_.statistics(), models_.session.best()));
    if (engine_.state() == GameEngine::State::Running)
        figureTimer_.start(FigureLists::lifetime(frame));
    else
        figureTimer_.stop();
}

void PlayPage::placePauseMenu() { pauseMenu_->setGeometry(board_->wellRect()); }

void PlayPage::resizeEvent(QResizeEvent* /*event*/) { buttons_->setFixedHeight(std::max(42, height() / 11)); }

} // namespace linefall
