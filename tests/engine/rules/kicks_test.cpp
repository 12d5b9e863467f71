#include "tests/support/test_game.h"
#include "tests/support/test_registry.h"

#include <QSet>
#include <QTest>

namespace linefall::test {

class KicksTest : public QObject {
    Q_OBJECT

    /// (0,0), then the offsets of a text such as "-1,0 -1,1".
    static QList<Cell> testsOf(const QString& offsets) {
        QList<Cell> tests{Cell{}};
        for (const QString& pair : offsets.split(' ', Qt::SkipEmptyParts))
            tests.append({pair.section(',', 0, 0).toInt(), pair.section(',', 1).toInt()});
        return tests;
    }

    /// Solid all round, apart from room for these pieces.
    static Board caveFor(const RuleSet& rules, std::initializer_list<Piece> pieces) {
        Board board;
        for (int row = 0; row < 14; ++row) {
            for (int x = 0; x < board.width(); ++x)
                board.set({x, row}, Block::Garbage);
        }
        for (const Piece& piece : pieces) {
            for (const Cell cell : rules.cellsOf(piece))
                board.set(cell, Block::Empty);
        }
        return board;
    }

    static void addRow(const char* rules, const char* pieces, int from, int to, const char* offsets) {
        QTest::addRow("%s %s %d>%d", rules, pieces, from, to) << rules << pieces << from << to << offsets;
    }

private slots:
    void aTurnTakesTheFirstListedOffsetThatFits_data() {
        QTest::addColumn<QString>("rulesName");
        QTest::addColumn<QString>("pieces");
        QTest::addColumn<int>("from");
        QTest::addColumn<int>("to");
        QTest::addColumn<QString>("offsets");

        for (const char* rules : {"modern", "modern srs+"}) {
            addRow(rules, "JLSTZ", 0, 1, "-1,0 -1,1 0,-2 -1,-2");
            addRow(rules, "JLSTZ", 1, 0, "1,0 1,-1 0,2 1,2");
            addRow(rules, "JLSTZ", 1, 2, "1,0 1,-1 0,2 1,2");
            addRow(rules, "JLSTZ", 2, 1, "-1,0 -1,1 0,-2 -1,-2");
            addRow(rules, "JLSTZ", 2, 3, "1,0 1,1 0,-2 1,-2");
            addRow(rules, "JLSTZ", 3, 2, "-1,0 -1,-1 0,2 -1,2");
            addRow(rules, "JLSTZ", 3, 0, "-1,0 -1,-1 0,2 -1,2");
            addRow(rules, "JLSTZ", 0, 3, "1,0 1,1 0,-2 1,-2");
            addRow(rules, "JLSTZ", 0, 2, "0,1 1,1 -1,1 1,0 -1,0");
            addRow(rules, "JLSTZ", 2, 0, "0,-1 -1,-1 1,-1 -1,0 1,0");
            addRow(rules, "JLSTZ", 1, 3, "1,0 1,2 1,1 0,2 0,1");
            addRow(rules, "JLSTZ", 3, 1, "-1,0 -1,2 -1,1 0,2 0,1");
        }
        addRow("modern", "I", 0, 1, "-2,0 1,0 -2,-1 1,2");
        addRow("modern", "I", 1, 0, "2,0 -1,0 2,1 -1,-2");
        addRow("modern", "I", 1, 2, "-1,0 2,0 -1,2 2,-1");
        addRow("modern", "I", 2, 1, "1,0 -2,0 1,-2 -2,1");
        addRow("modern", "I", 2, 3, "2,0 -1,0 2,1 -1,-2");
        addRow("modern", "I", 3, 2, "-2,0 1,0 -2,-1 1,2");
        addRow("modern", "I", 3, 0, "1,0 -2,0 1,-2 -2,1");
        addRow("modern", "I", 0, 3, "-1,0 2,0 -1,2 2,-1");
        for (int from = 0; from < 4; ++from)
            addRow("modern", "I", from, (from + 2) % 4, "");

        addRow("modern srs+", "I", 0, 1, "1,0 -2,0 -2,-1 1,2");
        addRow("modern srs+", "I", 1, 0, "-1,0 2,0 -1,-2 2,1");
        addRow("modern srs+", "I", 1, 2, "-1,0 2,0 -1,2 2,-1");
        addRow("modern srs+", "I", 2, 1, "-2,0 1,0 -2,1 1,-2");
        addRow("modern srs+", "I", 2, 3, "2,0 -1,0 2,1 -1,-2");
        addRow("modern srs+", "I", 3, 2, "1,0 -2,0 1,2 -2,-1");
        addRow("modern srs+", "I", 3, 0, "1,0 -2,0 1,-2 -2,1");
        addRow("modern srs+", "I", 0, 3, "-1,0 2,0 2,-1 -1,2");
        addRow("modern srs+", "I", 0, 2, "0,1");
        addRow("modern srs+", "I", 2, 0, "0,-1");
        addRow("modern srs+", "I", 1, 3, "1,0");
        addRow("modern srs+", "I", 3, 1, "-1,0");

        addRow("brick", "JLSTZ", 0, 1, "-1,0 1,0 -1,1 1,1");
        addRow("brick", "SZ", 1, 0, "0,-1");
        addRow("brick", "JLT", 1, 2, "0,-1");
        addRow("brick", "JLT", 2, 3, "0,-1 -1,0 1,0 1,-1");
        addRow("brick", "JLT", 3, 0, "-1,0");
        // The table's last entry, 2,0, is never taken: wherever it fits, so does 1,0.
        addRow("brick", "I", 0, 1, "-1,0 1,0 -2,0");
        addRow("brick", "I", 1, 0, "0,1 -1,0 0,2 -2,2");

        for (const char* rules : {"pivot", "retro"}) {
            addRow(rules, "IJLSTZ", 0, 1, "");
            addRow(rules, "JLT", 0, 3, "");
        }
    }

    /// Each cave has room at one listed offset and at any other nearby, which tests the order of the list and
    /// that nothing is tried beyond it.
    void aTurnTakesTheFirstListedOffsetThatFits() {
        QFETCH(const QString, rulesName);
        QFETCH(const QString, pieces);
        QFETCH(const int, from);
        QFETCH(const int, to);
        QFETCH(const QString, offsets);
        const RuleSet& rules = rulesOf(rulesName);
        const QList<Cell> tests = testsOf(offsets);

        QSet<qsizetype> taken;
        for (const QChar letter : pieces) {
            const Piece start{pieceFromLetter(letter.toLatin1()).value(), from, {4, 5}};
            const Piece turned{start.type, to, start.origin};
            const int states = rules.pieces[start.type].stateCount;
            for (int index = 0; index < 25; ++index) {
                const Piece nearby = turned.moved({index % 5 - 2, index / 5 - 2});
                for (qsizetype listed = 0; listed <= tests.size(); ++listed) {
                    Position position(rules);
                    position.piece = start;
                    position.board =
                        caveFor(rules, {start, nearby, listed < tests.size() ? turned.moved(tests[listed]) : start});
                    const auto first =
                        std::ranges::find_if(tests, [&](Cell test) { return position.fits(turned.moved(test)); });
                    const bool fits = first != tests.end();
                    QCOMPARE(position.turn(static_cast<Turn>((to - from + states) % states)), fits);
                    QCOMPARE(textOf(position.cells()), textOf(rules.cellsOf(fits ? turned.moved(*first) : start)));
                    if (fits)
                        taken.insert(first - tests.begin());
                }
            }
        }
        QCOMPARE(taken.size(), tests.size());
    }
};

LINEFALL_TEST(KicksTest)

} // namespace linefall::test

#include "kicks_test.moc"
