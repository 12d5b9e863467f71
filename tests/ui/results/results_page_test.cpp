#include "tests/support/test_registry.h"
#include "tests/ui/window_fixture.h"
#include "ui/board/board_view.h"
#include "ui/results/results_page.h"
#include "ui/scores/scores_page.h"

#include <QLineEdit>
#include <QTableView>

using namespace linefall;
using namespace linefall::test;

class ResultsPageTest : public QObject {
    Q_OBJECT

    static QList<ScoreEntry> marathons(const WindowFixture& game) {
        return game.models.scores.table("modern", "marathon");
    }

    static void setName(WindowFixture& game) {
        game.models.preferences.edit([](Preferences& edited) { edited.playerName = "Ada"; });
    }

private slots:
    void aGameThatTopsOutShowsItsScoreAndIsEnteredOnce() {
        WindowFixture game;
        game.start();
        game.topOut();
        QTRY_VERIFY(game.shown<ResultsPage>());
        QVERIFY(game.labels().contains(QString::number(game.frame().tally.score)));
        QCOMPARE(marathons(game).size(), 1);
        QCOMPARE(marathons(game)[0].score, game.frame().tally.score);
    }

    void keysStillHeldOrHammeredDoNotDismissTheResults() {
        WindowFixture game;
        setName(game);
        game.start();
        game.press(Qt::Key_Return);
        game.press(Qt::Key_Space);
        game.models.engine.abandon();
        QTRY_VERIFY(game.shown<ResultsPage>());
        game.press(Qt::Key_Return);
        game.release(Qt::Key_Return);
        game.release(Qt::Key_Space);
        game.tap(Qt::Key_Space);
        QVERIFY(game.shown<ResultsPage>());
        game.tap(Qt::Key_Return);
        QCOMPARE(game.state(), GameEngine::State::Running);
    }

    void gameKeysThatAreStillComingAreNoName() {
        WindowFixture game;
        game.start();
        game.topOut();
        QTRY_VERIFY(game.shown<ResultsPage>());
        for (int tap = 0; tap < 5; ++tap) {
            game.type("zx");
            game.wait(Millis(200));
        }
        game.wait(ResultsPage::kQuietBeforeTyping);
        game.type("Zac");
        QCOMPARE(game.preferences().playerName, "Zac");
    }

    void theNameIsAskedOnceAndGoesOnEveryScore() {
        WindowFixture game;
        game.playOnePiece();
        game.type("Rex <b>");
        game.tap(Qt::Key_Return);
        QVERIFY(game.shown<ResultsPage>());
        game.playOnePiece();
        QVERIFY(!game.shown<QLineEdit>());
        QCOMPARE(marathons(game).size(), 2);
        for (const ScoreEntry& entry : marathons(game))
            QCOMPARE(entry.name, "Rex <b>");
    }

    void aPlayerWhoGivesNoNameIsNotAskedAgain() {
        WindowFixture game;
        game.playOnePiece();
        QVERIFY(game.shown<QLineEdit>());
        game.playOnePiece();
        QVERIFY(!game.shown<QLineEdit>());
    }

    void anUnfinishedSprintSetsNoRecord() {
        WindowFixture game;
        game.start("modern", "sprint40");
        game.topOut();
        QVERIFY(game.models.scores.table("modern", "sprint40").isEmpty());
    }

    void highScoresOpenOnTheGameJustPlayedAndLeadBack() {
        WindowFixture game;
        setName(game);
        game.models.scores.enter({.gameId = "a", .rules = "modern", .mode = "marathon", .name = "Bo", .score = 5000});
        game.playOnePiece();
        QVERIFY(game.labels().join(' ').contains("Place 2 · Best 5,000"));
        QVERIFY(game.click("High scores"));
        const auto* table = game.shown<QTableView>();
        QCOMPARE(table->model()->rowCount(), 2);
        QCOMPARE(table->model()->index(0, 1).data().toString(), "Bo");
        QCOMPARE(table->selectionModel()->selectedRows(1).value(0).data().toString(), "Ada");
        QVERIFY(game.click("Brick"));
        QCOMPARE(table->model()->rowCount(), 0);
        game.tap(Qt::Key_Escape);
        QVERIFY(game.shown<ResultsPage>());
    }

    void theNameCanStillBeGivenAfterALookAtTheReplay() {
        WindowFixture game;
        game.playOnePiece();
        QVERIFY(game.click("Watch") && game.click("Back"));
        QCOMPARE(game.preferences().playerName, "");
        QVERIFY(game.shown<QLineEdit>());
        QTest::keyClicks(game.shown<QLineEdit>(), "Ada");
        QCOMPARE(marathons(game).value(0).name, "Ada");
    }

    void anUnfinishedRaceShowsHowFarItCame() {
        WindowFixture game;
        game.start("modern", "dig18");
        game.topOut();
        QTRY_VERIFY(game.shown<ResultsPage>());
        QVERIFY(game.labels().contains("0/18"));
    }

    void aRecordIsAnnouncedOnTheBoardBeforeTheResults() {
        WindowFixture game;
        game.playOnePiece();
        game.start();
        game.topOut();
        QCOMPARE(game.shown<BoardView>()->scene().banner, "New best");
    }
};

LINEFALL_TEST(ResultsPageTest)
#include "results_page_test.moc"
