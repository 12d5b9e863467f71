#include "engine/rules/catalog.h"
#include "tests/support/test_game.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <bit>

namespace linefall::test {

class ModesTest : public QObject {
    Q_OBJECT

    /// Clears four lines at a time from a fresh well, until the game is over or has that many.
    static void clearLines(TestGame& game, int lines) {
        while (!game.game.isOver() && game.tally().lines < lines) {
            game.game.setBoard(boardOf(QStringList(4, "XXXXX.XXXX")));
            game.game.setQueue({{PieceType::I}});
            game.play("cw drop");
        }
    }

    static int holeOf(const Board& board, int y) { return std::countr_one(board.rowBits(y)); }

    /// Drops an upright I into the top hole of a dig, after sweeping away what earlier pieces left.
    static void digOneRow(Playfield& field) {
        Board board = field.position().board;
        Board::Rows leftovers;
        for (int y = board.garbageRowCount(); y < Board::kHeight; ++y)
            leftovers.set(y);
        board.removeRows(leftovers);
        field.setBoard(board);
        field.setQueue({{PieceType::I}});
        Events events;
        field.spawn(events);
        field.turn(Turn::Clockwise, events);
        while (field.shift(Direction::Left, events)) {}
        for (int x = 0; x < holeOf(board, board.stackHeight() - 1); ++x)
            field.shift(Direction::Right, events);
        field.hardDrop(events);
    }

private slots:
    void aLineGoalEndsTheGameWithTheClearThatReachesIt() {
        for (const auto& [mode, lines] :
             {std::pair{"sprint20", 20}, std::pair{"sprint40", 40}, std::pair{"sprint100", 100}, std::pair{"daily", 40},
              std::pair{"marathon", 152}}) {
            TestGame game({.mode = mode, .queue = "I"});
            clearLines(game, 200);
            QCOMPARE(game.outcome(), Outcome::GoalReached);
            QCOMPARE(game.tally().lines, lines);
        }
    }

    void aMarathonEndsAtLevelFifteenAndEndlessGoesOn() {
        TestGame marathon({.queue = "I"});
        clearLines(marathon, 200);
        QCOMPARE(marathon.tally().level, 15);

        TestGame endless({.mode = "endless", .queue = "I"});
        clearLines(endless, 160);
        QCOMPARE(endless.outcome(), Outcome::Playing);
        QCOMPARE(endless.tally().level, 17);
    }

    void aHigherStartLevelLastsUntilTheLinesCatchUp() {
        TestGame game({.level = 5, .queue = "I"});
        clearLines(game, 48);
        QCOMPARE(game.tally().level, 5);
        clearLines(game, 52);
        QCOMPARE(game.tally().level, 6);
    }

    void onlyMarathonsSpeedUp() {
        for (const char* mode : {"sprint100", "ultra", "zen"}) {
            TestGame game({.mode = mode, .queue = "I"});
            clearLines(game, 40);
            QCOMPARE(game.game.field().tickInterval(), 1s);
        }
        TestGame pivot({.rules = "pivot", .mode = "sprint"});
        QCOMPARE(pivot.fallsUntil(1s), (Times{500, 1000}));
    }

    void ultraStopsTheClockAtExactlyTwoMinutes() {
        for (const char* rules : {"modern", "retro"}) {
            TestGame game({.rules = rules, .mode = "ultra", .queue = "IIIIII", .leadIn = 1s});
            game.runTo(10min);
            QCOMPARE(game.outcome(), Outcome::GoalReached);
            QCOMPARE(game.game.now(), 2min);
        }
    }

    void aDigHasOneHoleARowAndNoHoleAboveAHole() {
        for (const char* rules : {"modern", "pivot"}) {
            for (std::uint64_t seed = 0; seed < 50; ++seed) {
                const Board board = TestGame({.rules = rules, .mode = "dig100", .seed = seed}).position().board;
                QCOMPARE(board.stackHeight(), 10);
                for (int y = 0; y < 10; ++y) {
                    QCOMPARE(std::popcount(board.rowBits(y)), board.width() - 1);
                    QVERIFY(y == 0 || holeOf(board, y) != holeOf(board, y - 1));
                }
            }
        }
    }

    void aDigEndsWithItsLastRowOfGarbage() {
        for (const auto& [mode, rows] : {std::pair{"dig10", 10}, std::pair{"dig18", 18}, std::pair{"dig100", 100}}) {
            Playfield field(Scene{.mode = mode}.setup());
            while (!field.isOver())
                digOneRow(field);
            QCOMPARE(field.outcome(), Outcome::GoalReached);
            QCOMPARE(field.tally().pieces, rows);
            QCOMPARE(field.position().board.garbageRowCount(), 0);
        }
    }

    void garbageRisesOnlyAfterALockThatClearsNothing() {
        Playfield field(Scene{.mode = "dig18"}.setup());
        digOneRow(field);
        digOneRow(field);
        const Board& board = field.position().board;
        QCOMPARE(board.garbageRowCount(), 8);
        Events events;
        field.spawn(events);
        field.hardDrop(events);
        QCOMPARE(board.garbageRowCount(), 10);
        QVERIFY(holeOf(board, 1) != holeOf(board, 2));
    }

    void zenEmptiesAFullWellAndGoesOn() {
        for (const char* rules : {"modern", "retro", "pivot", "brick"}) {
            TestGame game({.rules = rules, .mode = "zen"});
            game.runTo(10min);
            QCOMPARE(game.outcome(), Outcome::Playing);
            QVERIFY2(game.timesOf<event::WellEmptied>().size() >= 2, rules);
        }
    }

    void nothingFallsInStillZen() {
        for (const char* rules : {"modern", "retro", "pivot", "brick"})
            QCOMPARE(TestGame({.rules = rules, .mode = "zen-still"}).fallsUntil(1min), Times{});
    }

    void theDailySeedIsTheDate() {
        using namespace std::chrono;
        QCOMPARE(dailySeed(2024y / February / 29), 20240229U);
        QCOMPARE(dailySeed(2025y / December / 31), 20251231U);
    }

    void theCatalogFindsWhatItListsAndNothingElse() {
        for (const RuleSet* rules : ruleSets()) {
            QCOMPARE(findRules(rules->id), rules);
            for (const Mode& mode : modesFor(*rules)) {
                QCOMPARE(findMode(*rules, mode.id), mode);
                QCOMPARE(usualMode(*rules, mode.family).family, mode.family);
            }
        }
        QCOMPARE(findMode(rulesOf("brick"), "sprint").value().lineGoal, 40);
        QCOMPARE(findMode(rulesOf("brick"), "marathon").value().lineGoal, std::nullopt);
        QVERIFY(!findMode(rulesOf("brick"), "endless"));
        QVERIFY(!findRules("brick", "srs+"));
        QVERIFY(!findRules("modern", "", 99));
    }
};

LINEFALL_TEST(ModesTest)

} // namespace linefall::test

#include "modes_test.moc"
