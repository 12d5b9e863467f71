#include "engine/analysis/finesse.h"
#include "engine/analysis/statistics.h"
#include "tests/support/test_game.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace linefall::test {

class StatisticsTest : public QObject {
    Q_OBJECT

    static Statistics statisticsOf(const TestGame& game) {
        Statistics statistics;
        for (const Event& happened : game.events)
            statistics.add(*game.position().rules, happened);
        return statistics;
    }

    static int faultsFor(const QString& steps, const Scene& scene = {}) {
        TestGame game(scene);
        game.play(steps);
        return statisticsOf(game).finesseFaults;
    }

    static void comparePresses(std::string_view letters, std::initializer_list<int> states, const QString& expected) {
        Position open(rulesOf("modern"));
        for (const char letter : letters) {
            for (const int state : states) {
                open.piece = Piece{pieceFromLetter(letter).value(), state, {3, 0}};
                while (open.shift(Direction::Left)) {}
                QStringList presses;
                do {
                    presses.append(QString::number(fewestPresses(*open.rules, 0, *open.piece).value()));
                } while (open.shift(Direction::Right));
                QCOMPARE(presses.join(' '), expected);
            }
        }
    }

private slots:
    void theFewestPressesMatchTheKnownTable() {
        comparePresses("O", {0}, "1 2 2 1 0 1 2 2 1");
        comparePresses("I", {0, 2}, "1 2 1 0 1 2 1");
        comparePresses("I", {1, 3}, "2 2 2 2 1 1 2 2 2 2");
        comparePresses("SZ", {0, 2}, "1 2 1 0 1 2 2 1");
        comparePresses("SZ", {1, 3}, "2 2 2 1 1 2 3 2 2");
        comparePresses("JLT", {0}, "1 2 1 0 1 2 2 1");
        comparePresses("JLT", {1}, "2 2 3 2 1 2 3 3 2");
        comparePresses("JLT", {2}, "3 4 3 2 3 4 4 3");
        comparePresses("JLT", {3}, "2 3 2 1 2 3 3 2 2");
    }

    void faultsAreSurplusPresses() {
        QCOMPARE(faultsFor("left down drop"), 0);
        QCOMPARE(faultsFor("left left left drop"), 2);
        QCOMPARE(faultsFor("cw cw cw drop"), 2);
        QCOMPARE(faultsFor("flip drop"), 0);
        QCOMPARE(faultsFor("flip flip drop"), 4);
    }

    void holdRestartsTheCount() { QCOMPARE(faultsFor("left right left hold drop"), 0); }

    void tucksAndSpinsAreNotJudged() {
        QCOMPARE(faultsFor("floor left left left drop", {.board = {"X.........", ".........."}, .queue = "I"}), 0);
        QCOMPARE(faultsFor("left left left floor cw drop", {.board = {".XXXXXXXXX"}}), 0);
    }

    void ratesComeFromPiecesKeysAndAttack() {
        TestGame game(
            {.board = QStringList{"XXX....XXX"} + QStringList(8, "XXXXX.XXXX"), .queue = "IIIO", .leadIn = 1s});
        game.play("left right");
        game.runTo(0s);
        game.play("cw drop cw drop drop left right drop");
        const Statistics statistics = statisticsOf(game);
        QCOMPARE(statistics.attack, 4 + 5 + (1 + 10));
        QCOMPARE(statistics.piecesPerSecond(2s), 2.0);
        QCOMPARE(statistics.keysPerPiece(), 2.0);
        QCOMPARE(statistics.attackPerMinute(30s), 40.0);
        QCOMPARE(statistics.finesseShare(), 0.75);
        QCOMPARE(statistics.fourLineShare(), 8.0 / 9);
        QCOMPARE(statistics.locks[Spin::None], (ByLines{1, 1, 0, 0, 2}));
        QCOMPARE(statistics.backToBacks, 1);
        QCOMPARE(statistics.perfectClears, 1);
        QCOMPARE(statistics.longestCombo, 2);
    }

    void theDroughtCountsPiecesSinceTheLastI() {
        TestGame game({.queue = "TIOSI"});
        game.play("drop drop drop");
        QCOMPARE(statisticsOf(game).piecesSinceI, 2);
        game.play("drop");
        QCOMPARE(statisticsOf(game).piecesSinceI, 0);
    }

    void ratesAreZeroBeforeThereIsAnythingToDivideBy() {
        const Statistics none;
        for (const double rate : {none.piecesPerSecond(0s), none.keysPerPiece(), none.attackPerMinute(-1s),
                                  none.finesseShare(), none.fourLineShare()})
            QCOMPARE(rate, 0.0);
    }
};

LINEFALL_TEST(StatisticsTest)

} // namespace linefall::test

#include "statistics_test.moc"
