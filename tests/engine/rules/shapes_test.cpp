#include "tests/support/test_game.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace linefall::test {

class ShapesTest : public QObject {
    Q_OBJECT

    static TestGame gameWith(const QString& rules, char letter) {
        return TestGame({.rules = rules, .queue = std::string_view(&letter, 1)});
    }

    /// The cells inside a square box whose bottom left is `corner`, in rows from the top.
    static QString pictureOf(const Cells& cells, Cell corner, qsizetype size) {
        QStringList rows(size, QString(size, '.'));
        for (const Cell cell : cells)
            rows[size - 1 - (cell.y - corner.y)][cell.x - corner.x] = '#';
        return rows.join(' ');
    }

    /// Turns the piece clockwise through all its states and back to the first.
    static void compareStates(const QString& rules, char letter, Cell corner, const QStringList& states) {
        TestGame game = gameWith(rules, letter);
        for (const QString& state : states + QStringList{states.first()}) {
            QCOMPARE(pictureOf(game.position().cells(), corner, state.count(' ') + 1), state);
            game.play("cw");
        }
    }

private slots:
    void modernPiecesSpawnAboveTheFieldAndDropOneRow() {
        compareStates("modern", 'T', {3, 18}, {".#. ### ...", ".#. .## .#.", "... ### .#.", ".#. ##. .#."});
        compareStates("modern", 'J', {3, 18}, {"#.. ### ...", ".## .#. .#.", "... ### ..#", ".#. .#. ##."});
        compareStates("modern", 'L', {3, 18}, {"..# ### ...", ".#. .#. .##", "... ### #..", "##. .#. .#."});
        compareStates("modern", 'S', {3, 18}, {".## ##. ...", ".#. .## ..#", "... .## ##.", "#.. ##. .#."});
        compareStates("modern", 'Z', {3, 18}, {"##. .## ...", "..# .## .#.", "... ##. .##", ".#. ##. #.."});
        compareStates("modern", 'O', {4, 19}, {"## ##"});
        compareStates("modern", 'I', {3, 17},
                      {".... #### .... ....", "..#. ..#. ..#. ..#.", ".... .... #### ....", ".#.. .#.. .#.. .#.."});
    }

    void aModernPieceStaysAboveTheFieldIfItCannotDrop() {
        const TestGame game({.board = QStringList(20, "....X.....")});
        QCOMPARE(textOf(game.position().cells()), "3,20 4,20 4,21 5,20");
    }

    void retroPiecesTurnAboutColumnFiveOfTheTopRow() {
        compareStates("retro", 'T', {4, 18}, {"... ### .#.", ".#. ##. .#.", ".#. ### ...", ".#. .## .#."});
        compareStates("retro", 'J', {4, 18}, {"... ### ..#", ".#. .#. ##.", "#.. ### ...", ".## .#. .#."});
        compareStates("retro", 'L', {4, 18}, {"... ### #..", "##. .#. .#.", "..# ### ...", ".#. .#. .##"});
        compareStates("retro", 'Z', {4, 18}, {"... ##. .##", "..# .## .#."});
        compareStates("retro", 'S', {4, 18}, {"... .## ##.", ".#. .## ..#"});
        compareStates("retro", 'I', {3, 18}, {".... .... #### ....", "..#. ..#. ..#. ..#."});
        compareStates("retro", 'O', {4, 18}, {"## ##"});
    }

    void pivotPiecesTurnAboutColumnThreeOfTheTopRow() {
        compareStates("pivot", 'T', {2, 18}, {".#. .## .#.", "... ### .#.", ".#. ##. .#.", ".#. ### ..."});
        compareStates("pivot", 'L', {2, 18}, {"... ### #..", "##. .#. .#.", "..# ### ...", ".#. .#. .##"});
        compareStates("pivot", 'J', {2, 18}, {"#.. ### ...", ".## .#. .#.", "... ### ..#", ".#. .#. ##."});
        compareStates("pivot", 'Z', {2, 18}, {".#. ##. #..", "##. .## ..."});
        compareStates("pivot", 'S', {2, 18}, {"#.. ##. .#.", ".## ##. ..."});
        compareStates("pivot", 'I', {1, 18}, {".... .... #### ....", "..#. ..#. ..#. ..#."});
        compareStates("pivot", 'O', {2, 18}, {"## ##"});
    }

    void brickPiecesTurnThroughTheirDrawnStates() {
        compareStates("brick", 'T', {4, 19}, {".#. .## .#.", "... ### .#.", ".#. ##. .#.", ".#. ### ..."});
        compareStates("brick", 'L', {4, 19}, {".#. .#. .##", "... ### #..", "##. .#. .#.", "..# ### ..."});
        compareStates("brick", 'J', {4, 19}, {".## .#. .#.", "... ### ..#", ".#. .#. ##.", "#.. ### ..."});
        compareStates("brick", 'S', {4, 19}, {".#. .## ..#", "... .## ##."});
        compareStates("brick", 'Z', {4, 19}, {"..# .## .#.", "... ##. .##"});
        compareStates("brick", 'I', {3, 19}, {".#.. .#.. .#.. .#..", ".... #### .... ...."});
        compareStates("brick", 'O', {4, 19}, {"## ##"});
    }

    void aTurnedBrickPieceEntersWithItsLowestCellOnTheTopRow() {
        Position position(rulesOf("brick"));
        position.spawn({PieceType::I, 1});
        QCOMPARE(textOf(position.cells()), "3,19 4,19 5,19 6,19");
        position.spawn({PieceType::T, 3});
        QCOMPARE(textOf(position.cells()), "4,19 5,19 5,20 6,19");
    }

    void buttonsThatTheRulesLackDoNothing() {
        for (const auto& [rules, steps] : {std::pair{"brick", "ccw flip hold"}, std::pair{"pivot", "flip hold drop"},
                                           std::pair{"retro", "flip hold drop"}}) {
            TestGame game({.rules = rules});
            const Position before = game.position();
            game.play(steps);
            QVERIFY2(game.position() == before, rules);
        }
    }
};

LINEFALL_TEST(ShapesTest)

} // namespace linefall::test

#include "shapes_test.moc"
