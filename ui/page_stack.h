#pragma once

#include "ui/model/models.h"

#include <QStackedWidget>
#include <QTimer>

#include <functional>

namespace linefall {

class DrillPage;
class HistoryPage;
class PlayPage;
class PracticePage;
class PuzzlePage;
class ReplayPage;
class ResultsPage;
class ReviewPage;
class ScoresPage;
class StartPage;
struct PracticePosition;

/// The pages of the window and the ways between them. A page is made when it is first shown.
class PageStack : public QStackedWidget {
    Q_OBJECT

public:
    /// How long the last picture of a game stays before its results.
    static constexpr Millis kResultsDelay{1000};

    explicit PageStack(Models& models, QWidget* parent = nullptr);

public slots:
    void showStart();
    void showScores();
    void showHistory();
    void showPractice();
    void showDrill();
    void showPuzzles();

    /// Starts the choice of the start page. If that would end a long game, it asks first.
    void startGame();

    /// Pauses a running game, or turns to a paused one and resumes it.
    void togglePause();

    /// Plays a replay, or opens a position in practice. A file that cannot be read gives a notice, and leaves the page
    /// and the game as they are.
    void openFile(const QString& path);

signals:
    void settingsRequested();
    void twoPlayerSettingsRequested();
    void noticeRequested(const QString& message);

    /// A page is about to show what other running copies may have added to.
    void refreshRequested();

protected:
    void changeEvent(QEvent* event) override;

private:
    /// The one page of its type, made and wired now if need be.
    template <typename Kind> Kind* page();
    void wire(StartPage* start) const;
    void wire(PlayPage* play) const;
    void wire(ResultsPage* results) const;
    void wire(ScoresPage* scores) const;
    void wire(HistoryPage* history) const;
    void wire(ReplayPage* replay) const;
    void wire(PracticePage* practice) const;
    void wire(ReviewPage* coach) const;
    void wire(PuzzlePage* puzzles) const;
    void wire(DrillPage* /*drill*/) {}

    void remakePages();
    std::function<void()> wayTo(const QWidget* old);
    void showPlay();
    void continueGame();
    void showResults();
    void openStored(const QString& gameId, void (PageStack::*open)(const Replay&));
    void watchGame(const QString& gameId) { openStored(gameId, &PageStack::watch); }
    void watch(const Replay& replay);
    void reviewGame(const QString& gameId) { openStored(gameId, &PageStack::review); }
    void review(const Replay& replay);
    void practise(const PracticePosition& position);
    void beginGame();
    void endGame(const GameResult& result);

    /// Back leads from a page that was visited to the one before it, and from any other to the start page.
    void turnTo(QWidget* next);
    void visit(QWidget* next);
    void goBack();
    void present(QWidget* next);

    Models& models_;
    QList<QWidget*> trail_;
    QTimer resultsTimer_;
};

} // namespace linefall
