#include "tests/support/coach_scenes.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace linefall::test {

/// Only positions so plain that any sound evaluation agrees. The benchmark coach_trust measures the rest.
class VerdictTest : public QObject {
    Q_OBJECT

private slots:
    void theCoachsOwnChoiceIsBestAndALidOnTheWellIsAMistake_data() {
        QTest::addColumn<QString>("rules");
        for (const char* rules : {"modern", "retro", "pivot", "brick"})
            QTest::newRow(rules) << rules;
    }

    void theCoachsOwnChoiceIsBestAndALidOnTheWellIsAMistake() {
        QFETCH(const QString, rules);
        const QString row = '.' + QString(rulesOf(rules).width - 1, 'J');
        const bot::Situation from = situationIn({.rules = rules, .board = {row, row, row, row}, .queue = "O"});
        const coach::Verdict lid = coach::judge(from, placementAt(from.position, "0,4 0,5 1,4 1,5"));
        QVERIFY(lid.grade >= coach::Grade::Mistake);
        QVERIFY(lid.reason.has_value());
        QVERIFY(lid.accuracy() <= 0.5);
        const coach::Verdict best = coach::judge(from, lid.line.front());
        QCOMPARE(best.grade, coach::Grade::Best);
        QCOMPARE(best.accuracy(), 1.0);
        QVERIFY(best.worth > lid.worth);
    }

    void anAvoidableTopOutCostsMost() {
        const bot::Situation from = situationIn({.board = QStringList(19, "...JJJJ..."), .queue = "OOOOOO"});
        const coach::Verdict verdict = coach::judge(from, placementAt(from.position, "4,19 4,20 5,19 5,20"));
        QCOMPARE(verdict.grade, coach::Grade::Blunder);
        QCOMPARE(verdict.cost, coach::Verdict::kHighestCost);
        QCOMPARE(verdict.reason.value().flaw, coach::Flaw::TopsOut);
    }

    void cleanStackingIsNoBlunderWhateverItForgoes() {
        const bot::Situation from =
            situationIn({.mode = "versus1", .board = QStringList(4, "JJJJJJJJJ."), .queue = "ISZSZS"});
        const coach::Verdict verdict = coach::judge(from, placementAt(from.position, "0,4 1,4 2,4 3,4"));
        QVERIFY(verdict.grade < coach::Grade::Blunder);
        QVERIFY(verdict.grade > coach::Grade::Best);
    }

    void aReviewIsTheSameOnAnyNumberOfThreads() {
        const Recording recording = dropsInTheMiddle({.mode = "sprint40"}, 5);
        const coach::Review review = coach::reviewOf(recording, {}, 1);
        QVERIFY(review.isComplete());
        QCOMPARE(review.size(), 5);
        QVERIFY(review.verdicts == coach::reviewOf(recording, {}, 3).verdicts);
    }

    void theCostliestComeFirst() {
        coach::Review review = allBlunders({}, 4);
        review.verdicts[2] = coach::Verdict{};
        review.verdicts[1].reset();
        QCOMPARE(review.costliest(5), (std::vector{3, 0}));
        QCOMPARE(review.costliest(1), std::vector{3});
        QCOMPARE(review.judgedCount(), 3);
        QCOMPARE(review.gradeCounts()[coach::Grade::Blunder], 2);
        QVERIFY(!coach::Review().accuracy());
    }
};

LINEFALL_TEST(VerdictTest)

} // namespace linefall::test

#include "verdict_test.moc"
