#include "engine/bot/placement.h"
#include "tests/engine/bot/bot_positions.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace linefall::test {

class PlacementTest : public QObject {
    Q_OBJECT

    using Step = bot::Step;
    using Steps = std::vector<Step>;

    static bool reachesLeftWall(const Position& position, bot::Speed speed) {
        return std::ranges::any_of(bot::reachablePlacements(position, speed), [&](const Placement& placement) {
            return std::ranges::min(position.rules->cellsOf(placement.piece)).x == 0;
        });
    }

private slots:
    void anEmptyBoardHasEachShapeOnceInEachColumn() {
        QCOMPARE(bot::reachablePlacements(positionOf("modern", {}, "T")).size(), 34U);
        QCOMPARE(bot::reachablePlacements(positionOf("modern", {}, "S")).size(), 17U);
        QCOMPARE(bot::reachablePlacements(positionOf("pivot", {}, "O")).size(), 8U);
        QCOMPARE(bot::reachablePlacements(positionOf("brick", {}, "IO")).size(), 17U);
    }

    void holdAddsThePlacementsOfAnotherPieceOnce() {
        Position position = positionOf("modern", {}, "OI");
        QCOMPARE(bot::reachablePlacements(position).size(), 9U + 17U);
        QVERIFY(bot::takeStep(position, Step::Hold));
        QCOMPARE(bot::reachablePlacements(position).size(), 17U);
    }

    void aPathTurnsThenShiftsThenDrops() {
        const Position position = positionOf("modern", {}, "TL");
        QCOMPARE(bot::pathTo(position, {{PieceType::T, 3, {1, 0}}}),
                 Steps({Step::Anticlockwise, Step::Left, Step::Left, Step::Drop}));
        QCOMPARE(bot::pathTo(position, {{PieceType::L, 2, {4, 0}}, Spin::None, true}),
                 Steps({Step::Hold, Step::HalfTurn, Step::Right, Step::Drop}));
    }

    void aPathMatchesByCellsAndSpin() {
        const Position flat = positionOf("modern", {}, "S");
        QCOMPARE(bot::pathTo(flat, {{PieceType::S, 2, {3, 0}}}), Steps({Step::Drop}));
        QVERIFY(!bot::pathTo(flat, {{PieceType::S, 2, {3, 5}}}));

        const Position slot = positionOf("modern", doubleSlotRows(), "T");
        QVERIFY(bot::pathTo(slot, {{PieceType::T, 2, {2, 0}}, Spin::Full}));
        QVERIFY(!bot::pathTo(slot, {{PieceType::T, 2, {2, 0}}, Spin::None}));
    }

    void takingThePathEqualsApplyingThePlacement() {
        Random random(1, Random::Stream::Pieces);
        for (const char* rules : {"modern", "retro", "pivot", "brick"}) {
            for (const char* pieces : {"TIO", "ILT", "STZ"}) {
                Position position = positionOf(rules, {}, pieces);
                position.board = raggedBoard(random, 12, position.rules->width);
                const std::vector<Placement> placements = bot::reachablePlacements(position);
                // The last that a search finds are the deepest tucks and spins.
                for (const Placement& placement : std::span(placements).last(3)) {
                    Position stepped = position;
                    const Steps path = bot::pathTo(position, placement).value();
                    for (const Step step : path)
                        QVERIFY(bot::takeStep(stepped, step));
                    const LockResult lock = stepped.lock();
                    stepped.spawn(stepped.queue.takeFront());
                    Position applied = position;
                    QCOMPARE(bot::applyPlacement(applied, placement), lock);
                    QCOMPARE(applied, stepped);
                }
            }
        }
    }

    void aFastPieceLocksBeforeItGetsOverAHighStack() {
        const Position position = positionOf("retro", QStringList(14, "XXXXXXXXX."), "O");
        QVERIFY(reachesLeftWall(position, {.gravity = 100ms, .tap = 100ms}));
        QVERIFY(!reachesLeftWall(position, {.gravity = 33ms, .tap = 100ms}));
    }

    void instantGravitySlidesAlongTheStackButCannotClimb() {
        const bot::Speed instant{.gravity = 0ms, .tap = 30ms};
        QVERIFY(reachesLeftWall(positionOf("modern", {"....XX...."}, "O"), instant));
        QVERIFY(!reachesLeftWall(positionOf("modern", {"..X......."}, "O"), instant));
    }

    void aBlockedEntryTopsOut() {
        Position position = positionOf("modern", QStringList(19, "....X....."), "OO");
        QVERIFY(bot::applyPlacement(position, {{PieceType::O, 0, {4, 19}}}).toppedOut);
        QVERIFY(bot::reachablePlacements(position).empty());
    }
};

LINEFALL_TEST(PlacementTest)

} // namespace linefall::test

#include "placement_test.moc"
