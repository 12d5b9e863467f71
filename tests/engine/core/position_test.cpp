#include "tests/support/test_game.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace linefall::test {

class PositionTest : public QObject {
    Q_OBJECT

private slots:
    void holdSwapsOncePerPieceAndSpawnsAfresh() {
        TestGame game({.queue = "TIOS"});
        game.play("cw left down");
        game.wait(100ms);
        game.play("hold");
        QCOMPARE(game.piece().type, PieceType::I);
        game.play("hold");
        QCOMPARE(game.piece().type, PieceType::I);
        game.play("drop hold");
        QCOMPARE(textOf(game.position().cells()), "3,19 4,19 4,20 5,19");
        QCOMPARE(game.position().hold, PieceType::O);
        QCOMPARE(game.position().queue[0].type, PieceType::S);
    }

    void modernEndsWhenANewPieceOverlapsTheStack() {
        TestGame game({.board = QStringList(19, "....X....."), .queue = "OO"});
        game.play("drop");
        QCOMPARE(game.outcome(), Outcome::ToppedOut);
        QCOMPARE(game.timesOf<event::Ended>().size(), 1);
    }

    void aPieceFromHoldCanBlockOut() {
        TestGame game({.board = QStringList(21, "......X..."), .queue = "TI"});
        QCOMPARE(game.outcome(), Outcome::Playing);
        game.play("hold");
        QCOMPARE(game.outcome(), Outcome::ToppedOut);
    }

    void modernEndsOnlyWhenAPieceLocksWhollyAboveTheField() {
        TestGame partly({.board = QStringList(19, "XXXXXX...."), .queue = "OO"});
        partly.play("left left left left drop");
        QCOMPARE(partly.outcome(), Outcome::Playing);
        QCOMPARE(partly.position().board.stackHeight(), 21);

        TestGame wholly({.board = QStringList(20, "XXXXXX...."), .queue = "OO"});
        wholly.play("left left left left drop");
        QCOMPARE(wholly.outcome(), Outcome::ToppedOut);
    }

    void pivotEndsWithABlockInTheTopRow() {
        for (const auto& [height, outcome] : {std::pair{17, Outcome::Playing}, std::pair{18, Outcome::ToppedOut}}) {
            TestGame game({.rules = "pivot", .board = QStringList(height, "XX......."), .queue = "OI"});
            game.play("left left");
            game.waitForLock();
            QCOMPARE(game.outcome(), outcome);
        }
    }

    void pivotEndsWhenANewPieceOverlapsTheStack() {
        const TestGame game({.rules = "pivot", .board = QStringList(19, "..X......"), .queue = "O"});
        QCOMPARE(game.outcome(), Outcome::ToppedOut);
    }

    void pivotWallsGoAllTheWayUp() {
        TestGame game({.rules = "pivot", .queue = "J"});
        game.play("cw right right right right right right");
        QCOMPARE(textOf(game.position().cells()), "7,18 7,19 7,20 8,20");
    }

    void brickEndsOnALockAboveTheTopRowBeforeAnyRowClears() {
        TestGame game(
            {.rules = "brick", .board = QStringList{"XXXX..XXXX"} + QStringList(19, "XXXXXXXXX."), .queue = "O"});
        game.waitForLock();
        QCOMPARE(game.outcome(), Outcome::ToppedOut);
        QCOMPARE(game.tally().lines, 0);
    }

    void brickEndsWhenANewPieceOverlapsTheStack() {
        const TestGame game({.rules = "brick", .board = QStringList(20, "....X....."), .queue = "O"});
        QCOMPARE(game.outcome(), Outcome::ToppedOut);
    }

    void aClearUnderAStackThatReachesTheTopRowEmptiesTheTopRows() {
        for (const char* name : {"modern", "retro", "pivot", "brick"}) {
            const int width = rulesOf(name).width;
            const QStringList tower(18, QString("J").leftJustified(width, '.'));
            const QStringList gap(2, QString("XXXX..").leftJustified(width, 'X'));
            TestGame game({.rules = name, .board = tower + gap, .queue = "O"});
            while (game.column() < 4)
                game.play("right");
            game.waitForLock();
            QCOMPARE(game.board(), tower);
            QCOMPARE(game.outcome(), Outcome::Playing);
        }
    }

    void rowsBetweenTwoClearedOnesKeepTheirColours() {
        TestGame game({.board = {"XXXXX.XXXX", "SZ........", "XXXXX.XXXX"}, .queue = "I"});
        game.play("cw drop");
        QCOMPARE(game.board(), (QStringList{".....I....", "SZ...I...."}));
    }
};

LINEFALL_TEST(PositionTest)

} // namespace linefall::test

#include "position_test.moc"
