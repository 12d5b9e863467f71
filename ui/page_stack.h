#pragma once

#include "ui/model/models.h"

#include <QStackedWidget>
#include <QTimer>

namespace linefall {

class PlayPage;
class ResultsPage;
class ScoresPage;
class StartPage;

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

    /// Starts the choice of the start page.
    void startGame();

    /// Pauses a running game, or turns to a paused one and resumes it.
    void togglePause();

signals:
    void settingsRequested();
    void noticeRequested(const QString& message);

    /// A page is about to show what other running copies may have added to.
    void refreshRequested();

private:
    void showPlay();
    void showResults();
    void endGame(const GameResult& result);
    void turnTo(QWidget* page);
    void goBack();

    Models& models_;
    StartPage* start_ = nullptr;
    PlayPage* play_ = nullptr;
    ResultsPage* results_ = nullptr;
    ScoresPage* scores_ = nullptr;
    QWidget* cameFrom_ = nullptr;
    QTimer resultsTimer_;
};

} // namespace linefall
