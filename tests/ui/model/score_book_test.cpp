#include "tests/support/test_registry.h"
#include "ui/model/score_book.h"

#include <QSignalSpy>
#include <QTest>

using namespace linefall;

class ScoreBookTest : public QObject {
    Q_OBJECT

    static ScoreEntry marathon(const QString& gameId, qint64 score, qint64 endedAt = 0) {
        return {.gameId = gameId,
                .rules = "modern",
                .mode = "marathon",
                .score = score,
                .date = QDateTime::fromSecsSinceEpoch(endedAt)};
    }

    static QString order(const ScoreBook& book, const QString& rules = "modern", const QString& mode = "marathon") {
        QString ids;
        for (const ScoreEntry& entry : book.table(rules, mode))
            ids += entry.gameId;
        return ids;
    }

private slots:
    void theHighestScoreLeadsAndTheEarlierWinsATie() {
        ScoreBook book;
        QCOMPARE(book.enter(marathon("a", 100, 20)), 1);
        QCOMPARE(book.enter(marathon("b", 300)), 1);
        QCOMPARE(book.enter(marathon("c", 100, 10)), 2);
        QCOMPARE(order(book), "bca");
    }

    void aRaceRanksByTheShortestTime() {
        ScoreBook book;
        book.enter({.gameId = "a", .rules = "modern", .mode = "sprint40", .score = 900, .time = Millis(60'001)});
        book.enter({.gameId = "b", .rules = "modern", .mode = "sprint40", .score = 100, .time = Millis(60'000)});
        QCOMPARE(order(book, "modern", "sprint40"), "ba");
    }

    void eachRuleSetAndModeHasItsOwnTable() {
        ScoreBook book;
        book.enter(marathon("a", 100));
        book.enter({.gameId = "b", .rules = "brick", .mode = "marathon"});
        book.enter({.gameId = "c", .rules = "modern", .mode = "ultra"});
        QVERIFY(!book.enter({.gameId = "d", .rules = "later", .mode = "marathon"}));
        QCOMPARE(order(book), "a");
        QCOMPARE(order(book, "brick"), "b");
        QCOMPARE(order(book, "modern", "ultra"), "c");
        QCOMPARE(order(book, "later"), "");
    }

    void aFullTableTakesOnlyABetterScore() {
        ScoreBook book;
        for (const QChar id : QString("abcdefghij"))
            book.enter(marathon(id, 100));
        const QSignalSpy entered(&book, &ScoreBook::entered);
        QVERIFY(!book.enter(marathon("x", 100, 1)));
        QCOMPARE(entered.size(), 0);
        QCOMPARE(book.enter(marathon("y", 101)), 1);
        QCOMPARE(entered.size(), 1);
        QCOMPARE(order(book), "yabcdefghi");
    }

    void enteringAGameAgainReplacesIt() {
        ScoreBook book;
        book.enter(marathon("a", 100));
        book.enter(marathon("a", 200));
        QCOMPARE(book.table("modern", "marathon"), QList{marathon("a", 200)});
    }

    void theBestCanLeaveOneGameOut() {
        ScoreBook book;
        book.enter(marathon("a", 200));
        QVERIFY(!book.best("modern", "marathon", "a"));
        book.enter(marathon("b", 100));
        QCOMPARE(book.best("modern", "marathon"), marathon("a", 200));
        QCOMPARE(book.best("modern", "marathon", "a"), marathon("b", 100));
    }

    void mergingAddsOnlyNewGamesAndAsksForNoSave() {
        ScoreBook book;
        book.enter(marathon("a", 200));
        const QSignalSpy entered(&book, &ScoreBook::entered);
        const QSignalSpy changed(&book, &ScoreBook::changed);
        book.merge({marathon("a", 50), marathon("b", 100)});
        book.merge({marathon("b", 100)});
        QCOMPARE(order(book), "ab");
        QCOMPARE(changed.size(), 1);
        QCOMPARE(entered.size(), 0);
    }

    void mergingTakesAGameThatWasPlayedFurtherAndNeverGoesBack() {
        ScoreBook book;
        const ScoreEntry provisional = marathon("a", 200);
        ScoreEntry finished = marathon("a", 900);
        finished.time = Millis(5000);
        book.enter(provisional);
        book.merge({finished});
        book.merge({provisional});
        QCOMPARE(book.table("modern", "marathon"), QList{finished});
    }

    void mergingTakesAnotherCopysNameButDoesNotUndoOurOwn() {
        ScoreEntry named = marathon("a", 200);
        named.name = "Ann";
        ScoreBook ours;
        ours.enter(named);
        ours.merge({marathon("a", 200)});
        QCOMPARE(ours.find("a"), named);
        ScoreBook theirs;
        theirs.merge({marathon("a", 200)});
        theirs.merge({named});
        QCOMPARE(theirs.find("a"), named);
    }

    void theRankedGamesAreTheTopTenOfEveryTable() {
        ScoreBook book;
        for (int score = 1; score <= 11; ++score)
            book.enter(marathon(QString::number(score), score));
        book.enter({.gameId = "brick", .rules = "brick", .mode = "marathon"});
        QCOMPARE(book.rankedGameIds().size(), 11);
        QVERIFY(book.rankedGameIds().contains("brick") && !book.rankedGameIds().contains("1"));
    }

    void theBestOfADayIsFoundAmongOtherDays() {
        const QDateTime noon = QDateTime::fromString("2026-03-01T12:00:00Z", Qt::ISODate);
        ScoreBook book;
        for (const auto& [seconds, daysAgo] : {std::pair(50, 5), std::pair(70, 0), std::pair(60, 0)}) {
            book.enter({.gameId = QString::number(seconds),
                        .rules = "modern",
                        .mode = "daily",
                        .time = std::chrono::seconds(seconds),
                        .date = noon.addDays(-daysAgo)});
        }
        QCOMPARE(book.bestOn(noon.date(), "modern", "daily").value().gameId, "60");
        QVERIFY(!book.bestOn(noon.date().addDays(1), "modern", "daily"));
    }
};

LINEFALL_TEST(ScoreBookTest)
#include "score_book_test.moc"
