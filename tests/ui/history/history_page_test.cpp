#include "engine/rules/catalog.h"
#include "tests/support/test_game.h"
#include "tests/support/test_registry.h"
#include "tests/ui/window_fixture.h"
#include "ui/history/history_csv.h"
#include "ui/history/history_page.h"
#include "ui/history/progress_chart.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMessageBox>
#include <QTableView>

using namespace linefall;
using namespace linefall::test;

class HistoryPageTest : public QObject {
    Q_OBJECT

    static HistoryEntry sprint(const QString& id, int seconds, Outcome outcome = Outcome::GoalReached) {
        return {{{.gameId = id, .rules = "modern", .mode = "sprint40", .name = "Ada", .time = Millis(seconds * 1000)},
                 outcome}};
    }

    static HistoryEntry marathon(const QString& id, const QString& rules, int score, const QString& name) {
        return {{{.gameId = id, .rules = rules, .mode = "marathon", .name = name, .score = score}, Outcome::ToppedOut}};
    }

    static void open(WindowFixture& game) {
        game.models.history.setStored({sprint("a", 90), marathon("b", "retro", 700, "Zoë"), sprint("c", 60),
                                       sprint("d", 5, Outcome::Abandoned), marathon("e", "future", 9, "Bo"),
                                       sprint("f", 75)},
                                      1000);
        QVERIFY(game.click("History"));
    }

    static QString listed(const WindowFixture& game) {
        const auto* rows = static_cast<HistoryTable*>(game.shown<QTableView>()->model());
        QString ids;
        for (int row = 0; row < rows->rowCount(); ++row)
            ids += rows->at(row).record.entry.gameId;
        return ids;
    }

private slots:
    void copyingFromAnEmptyListDoesNothing() {
        WindowFixture game;
        game.window.pages().showHistory();
        game.tap(Qt::Key_C, Qt::ControlModifier);
        QVERIFY(!game.shown<QTableView>()->model()->data({}).isValid());
    }

    void theNewestGameComesFirstAndColumnsSort() {
        WindowFixture game;
        open(game);
        QCOMPARE(listed(game), "fedcba");
        game.shown<QTableView>()->sortByColumn(HistoryTable::Result, Qt::DescendingOrder);
        QCOMPARE(listed(game), "becfad");
        game.shown<QTableView>()->sortByColumn(HistoryTable::Name, Qt::AscendingOrder);
        QCOMPARE(listed(game), "acdfeb");
    }

    void rulesModeAndNameFilter() {
        WindowFixture game;
        open(game);
        const QList<QComboBox*> boxes = game.shown<HistoryPage>()->findChildren<QComboBox*>();
        boxes[1]->setCurrentText("Marathon");
        QCOMPARE(listed(game), "eb");
        boxes[0]->setCurrentText("Retro");
        QCOMPARE(listed(game), "b");
        game.shown<QLineEdit>()->setText("ZOË");
        QCOMPARE(listed(game), "b");
        game.shown<QLineEdit>()->setText("Ada");
        QCOMPARE(listed(game), "");
        QVERIFY(!game.click("Delete…"));
    }

    void theChartFollowsTheSelectedGameAndLeavesOutUnfinishedRaces() {
        WindowFixture game;
        open(game);
        const QList<ProgressPoint> points = game.shown<ProgressChart>()->points();
        QCOMPARE(points.size(), 3);
        QCOMPARE(points[1].average, 75'000);
        QCOMPARE(points[2].best, 60'000);
        QVERIFY(points[0].isPersonalBest && points[1].isPersonalBest && !points[2].isPersonalBest);
        game.shown<QTableView>()->selectRow(4);
        QCOMPARE(game.shown<ProgressChart>()->points().first().value, 700);
        QVERIFY(!game.window.grab().isNull());
    }

    void theAverageIsOfTheLastTenGames() {
        QList<HistoryEntry> games;
        for (int score = 1; score <= 15; ++score)
            games << marathon(QString::number(score), "retro", score, {});
        const RuleSet& rules = rulesOf("retro");
        QCOMPARE(progressSeries(games, rules, *findMode(rules, "marathon")).last().average, 10.5);
    }

    void deletingAsksFirst() {
        WindowFixture game;
        open(game);
        game.tap(Qt::Key_Down, Qt::ShiftModifier);
        game.tap(Qt::Key_Delete);
        QCOMPARE(listed(game), "fedcba");
        QVERIFY(game.shown<QMessageBox>()->text().startsWith("Delete 2 game"));
        QVERIFY(game.click("Delete"));
        QCOMPARE(listed(game), "dcba");
    }

    void keepingMarksTheSelectedGameAndKeepsItSelected() {
        WindowFixture game;
        open(game);
        game.shown<QTableView>()->selectRow(3);
        QVERIFY(game.click("★ Keep"));
        QVERIFY(game.models.history.entries()[2].kept);
        QCOMPARE(game.shown<QTableView>()->currentIndex().row(), 3);
        QVERIFY(game.click("★ Keep"));
        QVERIFY(!game.models.history.entries()[2].kept);
    }

    void aNameStaysTextInASpreadsheet_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("field");
        for (const char* name : {"=1+1", "+A1", "-2", "@SUM(A1)", "\t=1", "007", "1/2", "TRUE", "May 5"})
            QTest::newRow(name) << QString(name) << QStringLiteral("\"'%1\"").arg(name);
        QTest::newRow("plain") << "Zoë 2"
                               << "\"Zoë 2\"";
        QTest::newRow("quotes") << "A, \"B\""
                                << R"("A, ""B""")";
    }

    void aNameStaysTextInASpreadsheet() {
        QFETCH(QString, name);
        QFETCH(QString, field);
        const QString csv = QString::fromUtf8(historyCsv({marathon("a", "retro", 700, name)}));
        QCOMPARE(csv.split("\r\n")[1],
                 "," + field + ",retro,marathon,topped-out,700,0,0,0,0,0.000,0.000,0.000,0,0,0,0,0,0,0");
        QCOMPARE(csv.split("\r\n")[0].count(','), 19);
    }
};

LINEFALL_TEST(HistoryPageTest)
#include "history_page_test.moc"
