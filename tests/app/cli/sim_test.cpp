#include "tests/app/cli/cli_run.h"
#include "tests/support/test_registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

namespace linefall::test {

class SimTest : public QObject {
    Q_OBJECT

    /// Requests and answers are written here with single quotes.
    static QByteArray json(QByteArray text) { return text.replace('\'', '"'); }

    static QJsonObject objectOf(const QByteArray& text) { return QJsonDocument::fromJson(text).object(); }

    static QJsonObject answerTo(const QByteArray& request) {
        return objectOf(CliRun({"sim"}, json(request)).out.toUtf8());
    }

private slots:
    void anAnswerIsOneLineOfJson() {
        const CliRun run({"sim"},
                         json("{'rules':'modern','board':['XXXX......'],'queue':'TO','steps':'cw floor tick'}"));
        QCOMPARE(run.out.toUtf8(), json("{'board':['....T.....','....TT....','XXXXT.....'],"
                                        "'cells':[[4,19],[4,20],[5,19],[5,20]],"
                                        "'lines':0,'over':false,'score':0,'spin':'none'}\n"));
        QCOMPARE(run.status, 0);
        QCOMPARE(run.err, "");
    }

    void stepsGoThroughTheRules_data() {
        QTest::addColumn<QByteArray>("request");
        QTest::addColumn<QByteArray>("expected");
        const auto add = [](const char* name, const QByteArray& request, const QByteArray& expected) {
            QTest::newRow(name) << '{' + request + '}' << '{' + expected + '}';
        };
        add("down and floor neither lock nor score", "'rules':'modern','queue':'O','steps':'down floor down floor'",
            "'board':[],'cells':[[4,0],[4,1],[5,0],[5,1]],'score':0");
        add("drop scores and clears", "'rules':'modern','board':['XXX....XXX'],'queue':'I','steps':'drop'",
            "'board':[],'lines':1,'score':938");
        add("hold", "'rules':'modern','queue':'TIO','steps':'hold hold drop hold drop'",
            "'board':['....T.....','...TTT....','...IIII...']");
        add("spin",
            "'rules':'modern','board':['XXXX......','XXX...XXXX','XXXX.XXXXX'],'queue':'T','steps':'cw floor cw'",
            "'spin':'full'");
        add("no reset limit",
            "'rules':'modern','queue':'O','steps':'floor" + QByteArray(" left right").repeated(20) + "'", "'board':[]");
        add("srs", "'rules':'modern','kicks':'srs','queue':'I','steps':'floor flip'",
            "'cells':[[3,0],[4,0],[5,0],[6,0]]");
        add("srs+", "'rules':'modern','kicks':'srs+','queue':'I','steps':'floor flip flip'",
            "'cells':[[3,1],[4,1],[5,1],[6,1]]");
        add("steps after the end", "'rules':'modern','steps':'" + QByteArray("drop ").repeated(40) + "left hold'",
            "'cells':null,'over':true,'spin':'none'");
        add("retro", "'rules':'retro','board':['XXX....XXX'],'queue':'IO','steps':'drop flip hold floor tick'",
            "'board':[],'cells':[[4,18],[4,19],[5,18],[5,19]],'score':40");
        add("pivot", "'rules':'pivot','queue':'O','steps':'drop left tick'", "'cells':[[1,17],[1,18],[2,17],[2,18]]");
        add("brick", "'rules':'brick','queue':'I','turns':[3],'steps':'ccw drop left'",
            "'board':[],'cells':[[2,0],[3,0],[4,0],[5,0]]");
        add("case, spaces and other fields", "'rules':'Modern','id':7,'board':null,'queue':'o t','steps':' DROP '",
            "'board':['....OO....','....OO....']");
    }

    void stepsGoThroughTheRules() {
        QFETCH(const QByteArray, request);
        QFETCH(const QByteArray, expected);
        const QJsonObject answer = answerTo(request);
        const QJsonObject wanted = objectOf(json(expected));
        QVERIFY(!wanted.isEmpty());
        for (const QString& key : wanted.keys())
            QCOMPARE(answer[key], wanted[key]);
    }

    void aLongQueueIsPlayedInOrderAndThenAWholeBagFollows() {
        const QJsonObject answer =
            answerTo("{'rules':'modern','queue':'IIIIIIOI','steps':'" + QByteArray("drop ").repeated(8) + "'}");
        QCOMPARE(answer["board"].toArray().first(), "...IIII...");
        QCOMPARE(answer["board"].toArray().at(1), "....OO....");

        const QJsonObject bag =
            answerTo("{'rules':'modern','queue':'I','steps':'" + QByteArray("drop ").repeated(8) + "'}");
        const QString cells = bag["board"].toVariant().toStringList().join("");
        for (const QChar letter : QString("OTSZJL"))
            QCOMPARE(cells.count(letter), 4);
    }

    void aBadLineGetsItsCauseAndTheRestStillRun_data() {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QString>("cause");
        const auto add = [](const QByteArray& line, const char* cause) { QTest::newRow(cause) << line << cause; };
        add("{'rules':", "not JSON");
        add("[]", "must be a JSON object");
        add("{}", "no rules are named");
        add("{'rules':7}", "'rules' must be a string");
        add("{'rules':'classic'}", "unknown rules 'classic'");
        add("{'rules':'brick','kicks':'srs+'}", "unknown kicks 'srs+' for brick");
        add("{'rules':'modern','board':'X'}", "'board' must be a list");
        add("{'rules':'modern','board':[1]}", "row 1 must be a string");
        add("{'rules':'pivot','board':['..........']}", "row 1 has 10 cells instead of 9");
        add("{'rules':'modern','board':['....?.....']}", "row 1 has '?'");
        add("{'rules':'modern','board':[''" + QByteArray(",''").repeated(40) + "]}", "41 rows; the most is 40");
        add("{'rules':'modern','queue':['T']}", "'queue' must be a string");
        add("{'rules':'modern','queue':'TQ'}", "unknown piece 'Q'");
        add("{'rules':'modern','queue':'" + QByteArray(100001, 'T') + "'}", "longer than 100000 pieces");
        add("{'rules':'modern','steps':['left']}", "'steps' must be a string");
        add("{'rules':'modern','steps':'left jump'}", "unknown step 'jump'");
        add("{'rules':'brick','queue':'T','turns':[1,1]}", "more entries than the queue");
        add("{'rules':'brick','queue':'T','turns':[1.5]}", "entry 1 of 'turns' must be");
        add("{'rules':'modern','queue':'T','turns':[1]}", "'turns' does not apply");
        add(QByteArray(1024 * 1024 + 1, 'x'), "longer than 1048576 bytes");
    }

    void aBadLineGetsItsCauseAndTheRestStillRun() {
        QFETCH(const QByteArray, line);
        QFETCH(const QString, cause);
        const CliRun run({"sim"}, json(line + "\n{'rules':'modern'}\n"));
        const QList<QByteArray> answers = run.out.toUtf8().trimmed().split('\n');
        QCOMPARE(answers.size(), 2);
        QVERIFY2(objectOf(answers[0])["error"].toString().contains(cause), answers[0].constData());
        QVERIFY(objectOf(answers[1]).contains("cells"));
        QCOMPARE(run.status, 1);
    }

    void aByteOrderMarkCarriageReturnsAndBlankLinesAreHarmless() {
        const CliRun run({"sim"}, json("\xEF\xBB\xBF{'rules':'retro'}\r\n\r\n \n\n{'rules':'pivot'}"));
        QCOMPARE(run.out.count('\n'), 2);
        QCOMPARE(run.status, 0);
    }

    void aLineOfExactlyTheLimitIsRead() {
        QCOMPARE(CliRun({"sim"}, json("{'rules':'retro'}").leftJustified(1024 * 1024) + '\n').status, 0);
    }

    void requestsCanComeFromAFile() {
        const QTemporaryDir folder;
        QFile file(folder.filePath("cases.jsonl"));
        const QByteArray request = json("{'rules':'brick','steps':'drop tick'}");
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(request) > 0 && file.flush());
        QCOMPARE(CliRun({"sim", file.fileName()}).out, CliRun({"sim", "-"}, request).out);

        for (const QString& unreadable : {folder.filePath("missing"), folder.path()}) {
            const CliRun run({"sim", unreadable});
            QCOMPARE(run.status, 2);
            QVERIFY2(run.err.contains("cannot read " + unreadable), qPrintable(run.err));
        }
        QCOMPARE(CliRun({"sim", file.fileName(), file.fileName()}).status, 2);
        QCOMPARE(CliRun({"sim", "--fast"}).status, 2);
    }

    void eachAnswerIsFlushedAndAFailedWriteIsReported() {
        struct FullDisk : std::stringbuf {
            int sync() override { return -1; }
        } disk;
        std::istringstream in("[]\n[]\n");
        std::ostream out(&disk);
        std::ostringstream err;
        QCOMPARE(std::get<cli::Status>(cli::runCommandLine({"sim"}, {in, out, err})), cli::Status::Failure);
        QCOMPARE(std::ranges::count(disk.str(), '\n'), 1);
        QVERIFY(err.str().starts_with("linefall: cannot write"));
    }

    void keysMatchInAnyLetterCase() {
        const CliRun typed({"sim"}, json("{'Rules':'modern','BOARD':['XXXX......'],' queue':'T','Steps':'drop'}"));
        const CliRun clean({"sim"}, json("{'rules':'modern','board':['XXXX......'],'queue':'T','steps':'drop'}"));
        QCOMPARE(typed.status, 0);
        QCOMPARE(typed.out, clean.out);
    }

    void utf16IsRefusedByName() {
        for (const QByteArray& input : {QByteArray("\xFF\xFE{\0}\0", 6), QByteArray("\0{\0}", 4)})
            QVERIFY(CliRun({"sim"}, input).out.contains("UTF-16"));
    }
};

LINEFALL_TEST(SimTest)

} // namespace linefall::test

#include "sim_test.moc"
