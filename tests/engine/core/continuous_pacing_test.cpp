#include "tests/support/test_game.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <cmath>

namespace linefall::test {

class ContinuousPacingTest : public QObject {
    Q_OBJECT

    static void slideToAndFro(TestGame& game, int shifts) {
        for (int shift = 0; shift < shifts; ++shift)
            game.play(shift % 2 == 0 ? "left" : "right");
    }

private slots:
    void modernGravityFollowsItsFormula() {
        for (int level = 1; level <= 18; ++level) {
            const double millis = 1000 * std::pow(0.8 - 0.007 * (level - 1), level - 1);
            const Times falls = TestGame({.level = level}).fallsUntil(3s);
            QVERIFY2(std::abs(falls.value(0) - millis) < 0.001, qPrintable(QString::number(level)));
            QCOMPARE(falls.value(2), 3 * falls.value(0));
        }
    }

    void gravityIsInstantFromLevelNineteen() {
        for (const int level : {19, 20}) {
            TestGame game({.level = level, .board = {"XXXXXX...."}, .queue = "O"});
            QCOMPARE(game.row(), 1);
            game.play("right right");
            QCOMPARE(game.row(), 0);
            QCOMPARE(game.score(), 0);
        }
    }

    void aStartLevelOutsideTheRangePlaysAsTheNearest() {
        QCOMPARE(TestGame({.level = 0}).tally().level, 1);
        QCOMPARE(TestGame({.level = 99}).tally().level, 20);
    }

    void aPieceLocksHalfASecondAfterItLandsAndTheNextEntersAtOnce() {
        TestGame game;
        game.runTo(19250ms);
        QCOMPARE(game.game.frame().lockPercent, 50);
        game.runTo(20s);
        QCOMPARE(game.timesOf<event::Locked>(), Times{19500});
        QCOMPARE(game.timesOf<event::Spawned>(), (Times{0, 19500}));
        QCOMPARE(game.game.frame().lockPercent, std::nullopt);
    }

    void aMoveRestartsTheLockDelayButAFailedOneDoesNot() {
        TestGame game({.queue = "O"});
        game.play("left left left floor");
        game.runTo(400ms);
        game.play("left");
        game.runTo(800ms);
        game.play("left down");
        game.waitForLock();
        QCOMPARE(game.timesOf<event::Locked>(), Times{900});
    }

    void theFifteenthResetLocksARestingPiece() {
        TestGame game;
        slideToAndFro(game, 20);
        game.play("floor");
        slideToAndFro(game, 14);
        game.wait(499ms);
        QCOMPARE(game.tally().pieces, 0);
        game.play("left");
        QCOMPARE(game.tally().pieces, 1);
    }

    void aNewLowestRowGivesTheResetsBack() {
        TestGame game({.board = {"XXXXXX...."}, .queue = "O"});
        game.play("floor");
        slideToAndFro(game, 12);
        game.play("right right floor right");
        game.play("right");
        slideToAndFro(game, 12);
        QCOMPARE(game.tally().pieces, 0);
        game.play("left");
        QCOMPARE(game.tally().pieces, 1);
    }

    void beingKickedUpAndFallingBackEarnsNothing() {
        TestGame game;
        game.play("floor");
        for (int round = 0; round < 7; ++round) {
            game.play("flip flip");
            QCOMPARE(game.row(), 1);
            game.play("floor");
        }
        QCOMPARE(game.tally().pieces, 0);
        game.play("flip");
        QCOMPARE(game.tally().pieces, 1);
    }

    void theLockDelayDoesNotRunInTheAir() {
        TestGame game;
        game.play("floor flip flip");
        game.waitForLock();
        QCOMPARE(game.timesOf<event::Locked>(), Times{1500});
    }

    void holdGivesTheIncomingPieceFreshCounters() {
        TestGame game;
        game.play("floor");
        slideToAndFro(game, 14);
        game.play("hold floor");
        slideToAndFro(game, 14);
        QCOMPARE(game.tally().pieces, 0);
    }

    void noAmountOfSlidingOrSpinningKeepsAPieceFromLocking() {
        for (const char* piece : {"I", "O", "T", "S", "Z", "J", "L"}) {
            for (const char* steps : {"cw", "ccw", "flip", "cw ccw", "left right", "right right left left"}) {
                TestGame game({.board = {"XXXX...XXX", "XXXX...XXX"}, .queue = piece});
                game.play("floor");
                while (game.tally().pieces == 0 && game.game.now() < 20s) {
                    game.play(steps);
                    game.wait(90ms);
                }
                QVERIFY2(game.tally().pieces > 0, qPrintable(QString("%1: %2").arg(piece, steps)));
            }
        }
    }

    void pivotSpeedsUpWithEveryTickAndEveryMoveTried() {
        TestGame game({.rules = "pivot", .queue = "O"});
        QCOMPARE(game.fallsUntil(1500ms), (Times{500, 999.99, 1499.97}));
        game.play("left left left left");
        QCOMPARE(game.column(), 0);
        QCOMPARE(game.fallsUntil(2s), Times{1999.9});
        QCOMPARE(rulesOf("pivot").tickInterval({.moves = 49499}), 5010us);
        QCOMPARE(rulesOf("pivot").tickInterval({.moves = 90000}), 5ms);
    }

    void pivotsDownKeyIsATickThatRepeatsAndLeavesTheWaitAlone() {
        TestGame game({.rules = "pivot", .handling = {.das = 100ms, .arr = 70ms}});
        game.runTo(300ms);
        game.press(Action::SoftDrop);
        QCOMPARE(game.row(), 17);
        QCOMPARE(game.fallsUntil(550ms), (Times{400, 470, 499.97, 540}));
    }

    void pivotsDownKeyLocksAndTheNextPieceEntersAtOnce() {
        TestGame game({.rules = "pivot", .board = QStringList(10, "..X......"), .queue = "OO"});
        game.play(QString("down ").repeated(8));
        QCOMPARE(game.tally().pieces, 0);
        game.play("down");
        QCOMPARE(game.timesOf<event::Spawned>(), (Times{0, 0}));
    }

    void pivotsDownKeyAtAnInstantRateLandsWithoutLocking() {
        TestGame game({.rules = "pivot", .handling = kCompetitiveHandling});
        game.press(Action::SoftDrop);
        game.runTo(400ms);
        QCOMPARE(game.row(), 0);
        QCOMPARE(game.tally().pieces, 0);
    }

    void brickTicksEveryHalfSecondAndEveryFortyMillisecondsUnderDown() {
        TestGame game({.rules = "brick"});
        QCOMPARE(game.fallsUntil(1010ms), (Times{500, 1000}));
        game.press(Action::SoftDrop);
        QCOMPARE(game.fallsUntil(1100ms), (Times{1040, 1080}));
        game.release(Action::SoftDrop);
        QCOMPARE(game.fallsUntil(2s), Times{1580});
    }

    void bricksDropLeavesThePieceFreeUntilTheNextTick() {
        TestGame game({.rules = "brick", .queue = "OO"});
        game.runTo(200ms);
        game.play("drop");
        game.runTo(499ms);
        game.play("left");
        game.runTo(1s);
        QCOMPARE(game.board(), QStringList(2, "...OO....."));
        QCOMPARE(game.timesOf<event::Locked>(), Times{500});
        QCOMPARE(game.timesOf<event::Spawned>(), (Times{0, 1000}));
    }

    void brickWipesCellByCellFromTheBottomLeftWhilePlayWaits() {
        TestGame game({.rules = "brick", .board = {"X.........", "XXXX..XXXX", "XXXX..XXXX"}, .queue = "OO"});
        game.play("drop");
        const auto shownAt = [&game](Micros time) {
            game.runTo(time);
            return game.game.frame().position.board;
        };
        QCOMPARE(shownAt(514ms), boardOf({"X.........", "XXXXOOXXXX", "XXXXOOXXXX"}));
        QCOMPARE(shownAt(515ms), boardOf({"X.........", "XXXXOOXXXX", ".XXXOOXXXX"}));
        QCOMPARE(shownAt(680ms), boardOf({"X.........", "..XXOOXXXX", ".........."}));
        QCOMPARE(shownAt(800ms), boardOf({"X........."}));
        game.waitForPiece();
        QCOMPARE(game.timesOf<event::Spawned>(), (Times{0, 1300}));
    }

    void brickSpeedsUpEveryThirtyPoints() {
        TestGame game({.rules = "brick", .board = QStringList(8, "XXXX.XXXXX"), .queue = "II"});
        for (const Micros tick : {500ms, 425ms}) {
            game.play("drop");
            game.waitForLock();
            game.waitForPiece();
            QCOMPARE(game.game.field().tickInterval(), tick);
        }
        QCOMPARE(rulesOf("brick").tickInterval({.level = 3}), 361250us);
        QCOMPARE(rulesOf("brick").tickInterval({.level = 16}), 50ms);
    }
};

LINEFALL_TEST(ContinuousPacingTest)

} // namespace linefall::test

#include "continuous_pacing_test.moc"
