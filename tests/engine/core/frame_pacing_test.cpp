#include "tests/support/test_game.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace linefall::test {

class FramePacingTest : public QObject {
    Q_OBJECT

    using enum Action;
    using Frames = QList<int>;

    static constexpr Micros kFrame{16639};

    static Frames framesOf(const Times& times) {
        Frames frames;
        for (const double millis : times)
            frames.append(qRound(millis / 16.639));
        return frames;
    }

    static Frames shifts(const TestGame& game) { return framesOf(game.timesOf<event::Shifted>()); }
    static Frames locks(const TestGame& game) { return framesOf(game.timesOf<event::Locked>()); }
    static Frames spawns(const TestGame& game) { return framesOf(game.timesOf<event::Spawned>()); }
    static Frames falls(TestGame& game, int lastFrame) { return framesOf(game.fallsUntil(lastFrame * kFrame)); }

    /// These move the button just in time for `frame` to see it.
    static void pressOn(TestGame& game, int frame, Action action) {
        game.runTo(frame * kFrame - 1us);
        game.press(action);
    }
    static void releaseOn(TestGame& game, int frame, Action action) {
        game.runTo(frame * kFrame - 1us);
        game.release(action);
    }

    /// An O on this stack falls on frames 97 and 145 at level 0, locks on 193 and is followed on 211.
    static QStringList tower() { return QStringList(16, "....XX...."); }

private slots:
    void gravityFollowsTheTableAfterAnOpeningOfNinetySixFrames() {
        const Frames perRow{48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, 2};
        for (int level = 0; level < perRow.size(); ++level) {
            TestGame game({.rules = "retro", .level = level});
            const int step = perRow[level];
            QCOMPARE(falls(game, 97 + 2 * step), (Frames{97, 97 + step, 97 + 2 * step}));
        }
        for (const auto& [level, frames] : {std::pair{28, 2}, std::pair{29, 1}, std::pair{255, 1}})
            QCOMPARE(rulesOf("retro").tickInterval({.level = level}), frames * kFrame);
    }

    void aBlockedStepLocksAtOnceAndOnlyTheFirstPieceWaits() {
        TestGame game({.rules = "retro", .board = tower(), .queue = "OI"});
        QCOMPARE(falls(game, 211), (Frames{97, 145}));
        QCOMPARE(locks(game), Frames{193});
        QCOMPARE(spawns(game), (Frames{0, 211}));
        QCOMPARE(falls(game, 259), Frames{259});
    }

    void aHeldDirectionShiftsAfterSixteenFramesAndThenEverySixWhateverTheHandling() {
        for (const Handling& handling : {Handling{}, kCompetitiveHandling}) {
            TestGame game({.rules = "retro", .handling = handling});
            pressOn(game, 1, Left);
            game.runTo(90 * kFrame);
            QCOMPARE(shifts(game), (Frames{1, 17, 23, 29}));
        }
    }

    void rightWinsOverLeftAndClockwiseOverAnticlockwise() {
        TestGame game({.rules = "retro"});
        for (const Action action : {Right, Left, Clockwise, Anticlockwise})
            pressOn(game, 1, action);
        game.runTo(10 * kFrame);
        QCOMPARE(game.piece().origin.x, 6);
        QCOMPARE(game.piece().state, 1);
    }

    void downFreezesTheShiftAndItsCounter() {
        TestGame game({.rules = "retro"});
        pressOn(game, 1, Left);
        pressOn(game, 5, SoftDrop);
        releaseOn(game, 15, SoftDrop);
        QCOMPARE(falls(game, 30), Frames{});
        QCOMPARE(shifts(game), (Frames{1, 27}));
    }

    void aBlockedTapChargesTheShiftFully() {
        TestGame game(
            {.rules = "retro", .board = QStringList{"...X......"} + QStringList(19, ".........."), .queue = "O"});
        pressOn(game, 95, Left);
        game.runTo(105 * kFrame);
        QCOMPARE(shifts(game), (Frames{98, 104}));
    }

    void theEntryDelayKeepsChargeForEitherDirectionAndLosesTurns() {
        TestGame game({.rules = "retro", .board = QStringList(10, "XXXXXXXXX."), .queue = "OT"});
        pressOn(game, 1, Left);
        game.waitForLock();
        game.events.clear();
        game.release(Left);
        game.press(Right);
        game.press(Clockwise);
        game.waitForPiece();
        const int spawn = spawns(game).first();
        game.wait(8 * kFrame);
        QCOMPARE(shifts(game), (Frames{spawn + 1, spawn + 7}));
        QCOMPARE(game.piece().state, 0);
    }

    void noChargeIsGainedInTheEntryDelay() {
        TestGame game({.rules = "retro", .board = tower(), .queue = "OI"});
        pressOn(game, 195, Left);
        game.runTo(230 * kFrame);
        QCOMPARE(shifts(game), Frames{211 + 16});
    }

    void aTapShorterThanAFrameCountsOnTheNextFrame() {
        TestGame game({.rules = "retro"});
        game.runTo(3 * kFrame + 1ms);
        game.tap(Left);
        game.tap(Clockwise);
        QCOMPARE(shifts(game), Frames{});
        game.runTo(60 * kFrame);
        QCOMPARE(shifts(game), Frames{4});
        QCOMPARE(framesOf(game.timesOf<event::Turned>()), Frames{4});
    }

    void softDropEndsTheOpeningAndStepsEverySecondFrameWhateverTheHandling() {
        for (const Handling& handling : {Handling{}, kCompetitiveHandling}) {
            TestGame game({.rules = "retro", .handling = handling});
            pressOn(game, 10, SoftDrop);
            QCOMPARE(falls(game, 16), (Frames{12, 14, 16}));
            game.release(SoftDrop);
            QCOMPARE(falls(game, 70), Frames{64});
        }
    }

    void gravityStillAppliesBetweenSoftDropSteps() {
        TestGame game({.rules = "retro", .level = 19});
        pressOn(game, 98, SoftDrop);
        QCOMPARE(falls(game, 104), (Frames{99, 100, 102, 104}));
    }

    void aSoftDropPaysAPointARowAndDoesNotCarryToTheNextPiece() {
        TestGame game({.rules = "retro", .level = 1, .queue = "OO"});
        pressOn(game, 1, SoftDrop);
        game.waitForLock();
        QCOMPARE(locks(game), Frames{39});
        QCOMPARE(game.score(), 18);
        QCOMPARE(falls(game, 100), Frames{49 + 43});
    }

    void onlyTheLastUnbrokenSoftDropPays() {
        TestGame game({.rules = "retro", .queue = "O"});
        pressOn(game, 1, SoftDrop);
        releaseOn(game, 22, SoftDrop);
        pressOn(game, 24, SoftDrop);
        game.waitForLock();
        QCOMPARE(game.score(), 8);
    }

    void aDirectionEndsASoftDropUntilDownIsPressedAgain() {
        TestGame game({.rules = "retro"});
        pressOn(game, 1, SoftDrop);
        pressOn(game, 6, Left);
        releaseOn(game, 7, Left);
        QCOMPARE(falls(game, 60), Frames{5 + 48});
    }

    void theEntryDelayGrowsWithTheHeightOfThePivot() {
        // A flat I has its pivot on the row where it lands; the list runs from the bottom row up.
        const Frames delays{10, 10, 12, 12, 12, 12, 14, 14, 14, 14, 16, 16, 16, 16, 18, 18, 18, 18, 18, 18};
        for (int height = 0; height < delays.size(); ++height) {
            TestGame game({.rules = "retro", .level = 19, .board = QStringList(height, "...X......"), .queue = "I"});
            game.waitForLock();
            game.waitForPiece();
            QCOMPARE(spawns(game).last() - locks(game).first(), delays[height]);
        }
    }

    void aClearAddsSeventeenToTwentyFramesByTheFrameCounter() {
        for (const auto& [pressed, added] : {std::pair{1, 18}, std::pair{2, 17}, std::pair{3, 20}, std::pair{4, 19}}) {
            TestGame game({.rules = "retro", .board = {"XXX....XXX"}, .queue = "I"});
            pressOn(game, pressed, SoftDrop);
            game.waitForLock();
            game.waitForPiece();
            QCOMPARE(locks(game), Frames{pressed + 40});
            QCOMPARE(spawns(game).last(), pressed + 40 + 10 + added);
        }
    }

    void fullRowsVanishFromTheMiddleOutOnEveryFourthFrame() {
        TestGame game({.rules = "retro", .board = {"J.........", "XXX....XXX"}, .queue = "I"});
        pressOn(game, 1, SoftDrop);
        for (const auto& [frame, row] :
             {std::pair{47, "XXXIIIIXXX"}, std::pair{48, "XXXI..IXXX"}, std::pair{51, "XXXI..IXXX"},
              std::pair{52, "XXX....XXX"}, std::pair{56, "XX......XX"}, std::pair{60, "X........X"},
              std::pair{64, ".........."}}) {
            game.runTo(frame * kFrame);
            QCOMPARE(game.game.frame().position.board, boardOf({"J.........", row}));
        }
        game.runTo(65 * kFrame);
        QCOMPARE(game.game.frame().position.board, boardOf({"J........."}));
    }

    void theFirstLevelUpDependsOnTheStartAndTheRestComeEveryTenLines() {
        const QList firstAt{10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 100, 100, 100, 100, 100, 100, 110, 120, 130, 140};
        const auto level = rulesOf("retro").level;
        for (int start = 0; start < firstAt.size(); ++start) {
            QCOMPARE(level(start, {.lines = firstAt[start] - 1}), start);
            QCOMPARE(level(start, {.lines = firstAt[start]}), start + 1);
            QCOMPARE(level(start, {.lines = firstAt[start] + 10}), start + 2);
        }
        QCOMPARE(level(18, {.lines = 230}), 29);
        QCOMPARE(level(19, {.lines = 230}), 29);
    }

    void aClearThatLevelsUpPaysAtTheNewLevel() {
        TestGame game({.rules = "retro", .board = QStringList(12, "XXXXX.XXXX"), .queue = "III"});
        for (const int score : {1200, 2400, 4800}) {
            game.waitForPiece();
            game.play("cw");
            game.waitForLock();
            QCOMPARE(game.score(), score);
        }
        QCOMPARE(game.game.field().tickInterval(), 43 * kFrame);
    }

    void theGameEndsWhenAPieceLocksOverlappingTheStack() {
        TestGame game({.rules = "retro", .board = QStringList(19, "....X....."), .queue = "O"});
        game.runTo(200 * kFrame);
        QCOMPARE(framesOf(game.timesOf<event::Ended>()), Frames{97});
        QCOMPARE(game.outcome(), Outcome::ToppedOut);
    }

    void aPieceThatSpawnsOverlappingCanShiftFree() {
        TestGame game({.rules = "retro", .board = QStringList(19, "....X....."), .queue = "O"});
        game.play("right");
        game.waitForLock();
        QCOMPARE(game.outcome(), Outcome::Playing);
    }

    void cellsLockedAboveTheTopRowAreLostWithoutEndingTheGame() {
        TestGame game({.rules = "retro", .board = QStringList(18, ".....X...."), .queue = "I"});
        game.play("cw");
        game.waitForLock();
        QCOMPARE(game.outcome(), Outcome::Playing);
        QCOMPARE(game.position().board.stackHeight(), 20);
    }
};

LINEFALL_TEST(FramePacingTest)

} // namespace linefall::test

#include "frame_pacing_test.moc"
