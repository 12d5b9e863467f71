#include "app/storage/score_codec.h"
#include "tests/app/storage/game_store_fixture.h"
#include "tests/support/test_registry.h"

#include <QStringEncoder>

using namespace linefall;
using namespace linefall::test;

class HistoryStoreTest : public QObject {
    Q_OBJECT

    static QByteArray sample() { return bytesOf(LINEFALL_TEST_DATA "/history-v1.tsv"); }
    static GameRecord game(const QString& gameId) { return {marathonScore(gameId, 500), Outcome::ToppedOut}; }

    static QString ids(const QList<HistoryEntry>& entries, bool onlyWithReplay = false) {
        QStringList found;
        for (const HistoryEntry& known : entries) {
            if (known.hasReplay || !onlyWithReplay)
                found.append(known.record.entry.gameId);
        }
        return found.join(' ');
    }

private slots:
    void theSampleOpensWhole() {
        const history::Contents contents = history::parse(sample());
        QVERIFY(!contents.firstUnreadableLine);
        QCOMPARE(ids(contents.entries), "game-1 game-2");
        const auto& [entry, outcome, statistics, contest] = contents.entries[0].record;
        QVERIFY(!contest);
        QCOMPARE(entry, (ScoreEntry{"game-1", "modern", "marathon", "Zoë\t100%", 128'400, 150, 15, Millis(612'345),
                                    QDateTime({2024, 3, 9}, {18, 30, 5}, Qt::UTC)}));
        QCOMPARE(outcome, Outcome::GoalReached);
        QCOMPARE((QList{statistics.pieces, statistics.keys, statistics.attack, statistics.perfectClears,
                        statistics.backToBacks, statistics.longestCombo, statistics.finesseFaults,
                        statistics.faultyPieces, statistics.locks[Spin::None][4], statistics.locks[Spin::Full][2]}),
                 (QList{380, 1200, 96, 1, 9, 4, 31, 22, 20, 6}));
        QVERIFY(contents.entries[0].kept && !contents.entries[1].kept);
        QVERIFY(sample().contains(history::gameLine(contents.entries[0].record)));
        QCOMPARE(history::parse("\xEF\xBB\xBF" + sample().replace("\n", "\r\n\r\n")).entries, contents.entries);
    }

    void theSampleOfAMatchOpensWhole() {
        const QByteArray bytes = bytesOf(LINEFALL_TEST_DATA "/history-v1-match.tsv");
        const GameRecord record = history::parse(bytes).entries.value(0).record;
        QVERIFY(record.contest == (Contest{{Opponent::Kind::Computer, 4}, 2, 1}));
        QCOMPARE(history::formatLine() + history::gameLine(record), bytes);
    }

    void theSampleReadsAndGrowsHoweverAnEditorSavedIt_data() {
        QTest::addColumn<QByteArray>("bytes");
        const QString text = QString::fromUtf8(sample());
        QTest::newRow("no last line end") << sample().chopped(1);
        QTest::newRow("CR") << sample().replace('\n', '\r');
        QTest::newRow("BOM and CRLF") << QByteArray("\xEF\xBB\xBF" + sample().replace("\n", "\r\n"));
        QTest::newRow("padded") << sample().replace("\n", " \t\t\n");
        QTest::newRow("capitals")
            << sample().replace("game", "Game").replace("goal", "GOAL").replace("modern", "Modern");
        QTest::newRow("Latin-1") << text.toLatin1();
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringConverter::Utf16, QStringConverter::Flag::WriteBom)(text));
    }
    void theSampleReadsAndGrowsHoweverAnEditorSavedIt() {
        QFETCH(QByteArray, bytes);
        const Home home;
        putFile(home.data.history(), sample());
        const QList<HistoryEntry> clean = Archive(home.data).list().entries;
        putFile(home.data.history(), bytes);
        Archive archive(home.data);
        QVERIFY(archive.list().entries == clean);
        GameRecord later = game("later");
        later.entry.date = clean.last().record.entry.date.addDays(1);
        QVERIFY(!archive.append(history::gameLine(later)));
        QCOMPARE(ids(archive.list().entries), "game-1 game-2 later");
        QVERIFY(archive.list().entries.first(2) == clean);
        QCOMPARE(archive.list().trouble, "");
    }

    void aLineTornAtAnyByteCostsOnlyThatLine() {
        const Home home;
        const QByteArray before = history::formatLine() + history::gameLine(game("a"));
        const QByteArray line = history::gameLine(game("b"));
        for (qsizetype size = 0; size < line.size() - 1; ++size) {
            const QByteArray cut = before + line.first(size);
            QCOMPARE(ids(history::parse(cut).entries), "a");
            QCOMPARE(ids(history::parse(cut + history::kTornEnd.toByteArray() + line).entries), "a b");
        }
        putFile(home.data.history(), before + line.chopped(4));
        Archive archive(home.data);
        QVERIFY(!archive.append(history::gameLine(game("c"))));
        QCOMPARE(ids(archive.list().entries), "a c");
        QCOMPARE(archive.list().trouble, "");
    }

    void aDamagedLineIsPassedOverAndReportedOnce() {
        const Home home;
        const QByteArray damaged = sample().replace("4200", "lots");
        putFile(home.data.history(), damaged);
        StoredRun run(home);
        QVERIFY(run.troubles.isEmpty() && !run.models.history.isLoaded());
        run.loadHistory();
        QCOMPARE(ids(run.loadHistory()), "game-1");
        QCOMPARE(run.troubles.size(), 1);
        QVERIFY2(run.message().startsWith("Line 3 "), qPrintable(run.message()));
        QCOMPARE(bytesOf(home.data.history()), damaged);
    }

    void aLaterVersionsHistoryIsNeitherWrittenNorPruned() {
        const Home home;
        const QByteArray later = sample().replace("format\t1", "format\t2");
        putFile(home.data.history(), later);
        putFile(home.data.replay("a"), "a replay");
        Archive archive(home.data);
        QVERIFY(archive.append(history::gameLine(game("a"))).value_or(Refusal()).cause.contains("newer version"));
        archive.prune(0, {});
        QVERIFY(archive.list().trouble.contains("newer version"));
        QCOMPARE(bytesOf(home.data.history()), later);
        QCOMPARE(home.replays().size(), 1);
    }

    void editsMadeDuringALoadAreNotUndoneByIt() {
        const Home home;
        putFile(home.data.history(), sample());
        StoredRun run(home);
        run.models.history.load();
        const QString gameId = run.finish(1);
        run.models.history.remove({"game-1"});
        run.models.history.setKept({"game-2"}, true);
        QTRY_VERIFY(run.models.history.isLoaded());
        QCOMPARE(ids(run.models.history.entries()), "game-2 " + gameId);
        QVERIFY(run.models.history.entries()[0].kept);
        QCOMPARE(run.models.history.bytesUsed(),
                 QFileInfo(home.data.history()).size() + QFileInfo(home.data.replay(gameId)).size());
    }

    void deletingAGameRemovesItsReplayButNotItsScore() {
        const Home home;
        {
            StoredRun run(home);
            run.models.history.remove({run.finish(2)});
            run.models.session.nameLastResult("Ann");
            QVERIFY(run.models.history.entries().isEmpty());
        }
        QVERIFY(home.history().isEmpty() && home.replays().isEmpty());
        QCOMPARE(home.scores().size(), 1);
    }

    void deletingGamesShrinksTheFileAndKeepsEveryOtherLine() {
        const Home home;
        QByteArray lines = sample();
        QStringList doomed;
        for (int index = 0; index < 500; ++index) {
            doomed << QStringLiteral("doomed-%1").arg(index);
            lines += history::gameLine(game(doomed.last()));
        }
        putFile(home.data.history(), lines);
        QVERIFY(!Archive(home.data).remove(doomed));
        const QByteArray after = bytesOf(home.data.history());
        QVERIFY(after.size() < lines.size() / 10 && after.contains("a-later-kind"));
        QCOMPARE(history::parse(after).entries, history::parse(sample()).entries);
    }

    void aGameThatHadNotBegunDoesNotHideARealOne() {
        const Home home;
        const QString real = StoredRun(home).start(3);
        QFile journal(home.data.journal(real));
        QVERIFY(journal.open(QIODevice::Append) &&
                journal.setFileTime(QDateTime::currentDateTime().addSecs(-60), QFile::FileModificationTime));
        StoredRun(home, true).models.session.suspend();
        QCOMPARE(home.journals().size(), 2);
        QVERIFY(StoredRun(home).hasRestored(real));
    }

    void theOldestReplaysArePrunedButNeverRecordsOrKeptOnes() {
        const Home home;
        QByteArray lines = history::formatLine();
        for (const QString gameId : {"record", "kept", "other-copy", "old", "older-than-new", "new"}) {
            lines += history::gameLine(game(gameId));
            putFile(home.data.replay(gameId), QByteArray(220'000, 'x'));
        }
        putFile(home.data.history(), lines + history::keepLine("kept", true));
        StoredRun run(home);
        run.models.scores.enter(marathonScore("record", 500));
        run.models.preferences.edit([](Preferences& edited) { edited.diskMegabytes = 1; });
        QTRY_COMPARE(SettingsFile(home.settings).read().contents.preferences().diskMegabytes, 1);
        const SettingTexts foreign{{scoreKey("other-copy"), encodeScore(marathonScore("other-copy", 400))}};
        QVERIFY(SettingsFile(home.settings).save(foreign, Millis(10'000)).saved);
        run.loadHistory();

        const QString last = run.start(1, {.mode = "zen"});
        run.models.engine.abandon();
        QTRY_COMPARE(ids(run.models.history.entries(), true), "record kept other-copy new " + last);
        QCOMPARE(run.models.history.entries().size(), 7);
        QCOMPARE(home.replays().size(), 5);
        QVERIFY(run.models.history.bytesUsed() <= 1'000'000);
    }
};

LINEFALL_TEST(HistoryStoreTest)
#include "history_store_test.moc"
