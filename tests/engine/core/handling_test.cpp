#include "tests/support/test_game.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace linefall::test {

class HandlingTest : public QObject {
    Q_OBJECT

    using enum Action;

    static Times shifts(const TestGame& game) { return game.timesOf<event::Shifted>(); }

private slots:
    void aHeldDirectionShiftsAtOnceThenAfterDasThenEveryArr() {
        TestGame game;
        game.press(Right);
        game.runTo(1s);
        QCOMPARE(shifts(game), (Times{0, 167, 200, 233}));
    }

    void aRepeatedPressOfAHeldButtonChangesNothing() {
        TestGame game;
        for (const Action action : {Right, Clockwise, HardDrop, Right, Clockwise, HardDrop})
            game.press(action);
        game.runTo(170ms);
        QCOMPARE(shifts(game), (Times{0, 167}));
        QCOMPARE(game.timesOf<event::Turned>().size(), 1);
        QCOMPARE(game.tally().pieces, 1);
    }

    void releasingZeroesTheCharge() {
        TestGame game;
        game.press(Right);
        game.runTo(160ms);
        game.release(Right);
        game.press(Right);
        game.runTo(330ms);
        QCOMPARE(shifts(game), (Times{0, 160, 327}));
    }

    void anArrOfZeroGoesToTheWallAgainAfterEveryTurnAndSpawn() {
        TestGame game({.handling = {.das = 100ms, .arr = 0ms}});
        game.press(Left);
        game.runTo(200ms);
        QCOMPARE(shifts(game), (Times{0, 100, 100}));
        game.play("cw");
        QCOMPARE(game.column(), 0);
        game.play("drop");
        QCOMPARE(game.column(), 0);
    }

    void anArrOfZeroSlipsUnderAnOverhangAsThePieceFallsPast() {
        TestGame game({.board = {"XXX.......", "..........", ".........."}, .queue = "O", .handling = {.arr = 0ms}});
        game.play(QString("down ").repeated(17));
        game.press(Left);
        game.runTo(1999ms);
        QCOMPARE(game.column(), 3);
        game.runTo(2s);
        QCOMPARE(game.column(), 0);
    }

    void anInstantSlideUsesOneLockReset() {
        TestGame game({.handling = {.das = 10ms, .arr = 0ms}});
        game.play("floor");
        for (int slide = 0; slide < 7; ++slide) {
            const Action direction = slide % 2 == 0 ? Left : Right;
            game.press(direction);
            game.wait(10ms);
            game.release(direction);
        }
        QCOMPARE(game.tally().pieces, 0);
        game.tap(Right);
        QCOMPARE(game.tally().pieces, 1);
    }

    void theNewerDirectionWinsAndTheOlderKeepsItsCharge() {
        for (const auto& [cancel, resumed] : {std::pair{false, 347.0}, std::pair{true, 447.0}}) {
            TestGame game({.handling = {.arr = 200ms, .cancelDasOnReversal = cancel}});
            game.press(Right);
            game.runTo(100ms);
            game.press(Left);
            game.runTo(280ms);
            QCOMPARE(game.column(), 2);
            game.release(Left);
            game.runTo(450ms);
            QCOMPARE(shifts(game), (Times{0, 100, 267, resumed}));
            QCOMPARE(game.column(), 3);
        }
    }

    void releasingTheOlderDirectionLeavesTheNewerAlone() {
        TestGame game;
        game.press(Right);
        game.press(Left);
        game.runTo(100ms);
        game.release(Right);
        game.runTo(170ms);
        game.release(Left);
        game.runTo(900ms);
        QCOMPARE(shifts(game), (Times{0, 0, 167}));
    }

    void aTapAwayFromTheWallStepsOnceAndComesBack() {
        for (const Handling& handling : {Handling{}, kRelaxedHandling, kCompetitiveHandling}) {
            TestGame game({.handling = handling});
            game.press(Right);
            game.runTo(600ms);
            game.press(Left);
            game.wait(50ms);
            QCOMPARE(game.column(), 6);
            game.release(Left);
            game.wait(handling.arr);
            QCOMPARE(game.column(), 7);
        }
    }

    void chargeCarriesAcrossALockAndAHold() {
        TestGame game;
        game.press(Right);
        game.runTo(100ms);
        game.play("drop");
        game.runTo(180ms);
        game.play("hold");
        game.runTo(210ms);
        QCOMPARE(shifts(game), (Times{0, 167, 200}));
    }

    void chargeBuildsInTheLeadInAndInAnEntryDelay() {
        TestGame early({.leadIn = 1s});
        early.press(Left);
        early.runTo(100ms);
        QCOMPARE(shifts(early), (Times{0, 33, 66}));

        TestGame late({.leadIn = 100ms});
        late.press(Left);
        late.runTo(110ms);
        QCOMPARE(shifts(late), (Times{67, 100}));

        TestGame brick({.rules = "brick"});
        brick.play("drop");
        brick.runTo(600ms);
        brick.press(Left);
        brick.runTo(1040ms);
        QCOMPARE(shifts(brick), (Times{1000, 1033}));
    }

    void dasCutPausesAutoShiftAfterATurnOrASpawnButNotTaps() {
        for (const char* step : {"cw", "drop", "hold"}) {
            TestGame game({.handling = {.dasCut = 50ms}});
            game.press(Right);
            game.runTo(190ms);
            game.play(step);
            game.runTo(250ms);
            QCOMPARE(shifts(game), (Times{0, 167, 240}));
        }
        TestGame game({.handling = {.dasCut = 50ms}});
        game.play("cw left");
        QCOMPARE(shifts(game), Times{0});
    }

    void softDropStepsAtOnceAndThenMultipliesGravity() {
        TestGame game({.level = 2, .handling = {.softDropFactor = 10}});
        game.runTo(100ms);
        game.press(SoftDrop);
        QCOMPARE(game.row(), 18);
        QCOMPARE(game.fallsUntil(300ms), (Times{179.3, 258.6}));
        game.release(SoftDrop);
        QCOMPARE(game.fallsUntil(1100ms), Times{1051.6});
        QCOMPARE(game.score(), 3);
    }

    void softDropWorksWithoutGravity() {
        TestGame game({.mode = "zen-still"});
        game.press(SoftDrop);
        QCOMPARE(game.fallsUntil(120ms), (Times{50, 100}));
    }

    void instantSoftDropKeepsThePieceOnTheStackWithoutLocking() {
        TestGame game({.board = {"XXXXXX...."}, .queue = "OO", .handling = kCompetitiveHandling});
        game.press(SoftDrop);
        QCOMPARE(game.row(), 1);
        game.play("right right");
        QCOMPARE(game.row(), 0);
        QCOMPARE(game.score(), 19);
        game.waitForLock();
        QCOMPARE(game.timesOf<event::Locked>(), Times{500});
        QCOMPARE(game.row(), 1);
    }

    void inputsWithinAMillisecondApplyInTheirOrder() {
        TestGame game;
        game.play("cw drop");
        QCOMPARE(game.board(), (QStringList{"....T.....", "....TT....", "....T....."}));
        QCOMPARE(game.piece().state, 0);
        game.play("drop cw");
        QCOMPARE(game.board().first(), "....T.....");
        QCOMPARE(game.board().at(1), "...TTT....");
        QCOMPARE(game.piece().state, 1);
    }

    void initialInputsFollowTheirMode_data() {
        QTest::addColumn<int>("mode");
        QTest::addColumn<bool>("keptDown");
        QTest::addColumn<bool>("applies");
        const auto add = [](const char* name, InitialInput mode, bool keptDown, bool applies) {
            QTest::newRow(name) << static_cast<int>(mode) << keptDown << applies;
        };
        add("off, tapped", InitialInput::Off, false, false);
        add("off, kept down", InitialInput::Off, true, false);
        add("tap, tapped", InitialInput::Tap, false, true);
        add("tap, kept down", InitialInput::Tap, true, true);
        add("held, tapped", InitialInput::Held, false, false);
        add("held, kept down", InitialInput::Held, true, true);
    }

    void initialInputsFollowTheirMode() {
        QFETCH(const int, mode);
        QFETCH(const bool, keptDown);
        QFETCH(const bool, applies);
        const auto initial = static_cast<InitialInput>(mode);
        TestGame game({.queue = "TJ", .handling = {.initialTurn = initial, .initialHold = initial}, .leadIn = 1s});
        for (const Action action : {Clockwise, Hold}) {
            game.press(action);
            if (!keptDown)
                game.release(action);
        }
        game.runTo(0s);
        QCOMPARE(game.piece().type, applies ? PieceType::J : PieceType::T);
        QCOMPARE(game.piece().state, applies ? 1 : 0);
    }

    void storedTurnsAddUpAndServeOnePiece() {
        TestGame game({.leadIn = 1s});
        game.play("cw cw flip ccw drop");
        game.runTo(0s);
        QCOMPARE(game.piece().state, 3);
        QCOMPARE(game.tally().pieces, 0);
        game.play("drop");
        QCOMPARE(game.piece().state, 0);

        TestGame brick({.rules = "brick"});
        brick.play("drop");
        brick.waitForLock();
        brick.play("cw cw cw");
        brick.waitForPiece();
        QCOMPARE(brick.piece().state, 3);
    }

    void holdAndTurnStruckTogetherTurnTheIncomingPieceOnce() {
        for (const InitialInput mode : {InitialInput::Tap, InitialInput::Held}) {
            for (const auto& [first, second] : {std::pair{Hold, Clockwise}, std::pair{Clockwise, Hold}}) {
                // In mid-fall, before the spawn, and on both sides of it.
                for (const Micros start : {500ms, -500ms, -10ms}) {
                    TestGame game(
                        {.queue = "TJ", .handling = {.initialTurn = mode, .initialHold = mode}, .leadIn = 1s});
                    game.runTo(start);
                    game.press(first);
                    game.wait(25ms);
                    game.press(second);
                    game.runTo(600ms);
                    QCOMPARE(game.piece().type, PieceType::J);
                    QCOMPARE(game.piece().state, 1);
                }
            }
        }
    }

    void anEarlierTurnStaysWithTheOutgoingPiece() {
        TestGame game;
        game.play("cw");
        game.wait(26ms);
        game.play("hold");
        QCOMPARE(game.piece().state, 0);
    }

    void aHardDropJustAfterAPieceLockedByItselfIsDiscarded() {
        TestGame game;
        game.play("floor");
        game.runTo(530ms);
        game.press(HardDrop);
        game.runTo(1400ms);
        QCOMPARE(game.tally().pieces, 1);
        QCOMPARE(game.row(), 19);
    }

    void theDropGuardEndsOnTimeAndNeverFollowsAHardDrop() {
        TestGame game;
        game.play("floor");
        game.runTo(616ms);
        game.play("drop");
        game.runTo(617ms);
        game.play("drop drop");
        QCOMPARE(game.timesOf<event::Locked>(), (Times{500, 617, 617}));

        TestGame unguarded({.handling = {.dropGuard = 0ms}});
        unguarded.play("floor");
        unguarded.runTo(500ms);
        unguarded.play("drop");
        QCOMPARE(unguarded.tally().pieces, 2);
    }
};

LINEFALL_TEST(HandlingTest)

} // namespace linefall::test

#include "handling_test.moc"
