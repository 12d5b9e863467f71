#include "tests/support/test_game.h"
#include "tests/support/test_registry.h"

#include <QMap>
#include <QTest>

namespace linefall::test {

class RandomizerTest : public QObject {
    Q_OBJECT

    static QString dealt(const QString& rulesName, std::uint64_t seed, int count) {
        const RuleSet& rules = rulesOf(rulesName);
        Randomizer randomizer(seed);
        QString letters;
        while (letters.size() < count)
            letters += QLatin1Char(letterOf(randomizer.next(rules).type));
        return letters;
    }

    /// How often each piece follows `previous`, in parts of `whole`, for the pieces T J Z O S L I.
    static QList<int> chancesAfter(const QString& letters, char previous, int whole) {
        const auto total = static_cast<double>(letters.count(QLatin1Char(previous)));
        QList<int> chances;
        for (const QChar next : QString("TJZOSLI"))
            chances.append(
                qRound(whole * static_cast<double>(letters.count(QLatin1Char(previous) + QString(next))) / total));
        return chances;
    }

private slots:
    void everyBagHoldsEachPieceOnceInAnEvenShuffle() {
        constexpr int kBags = 7000;
        const QString letters = dealt("modern", 1, 7 * kBags);
        QMap<std::pair<int, QChar>, int> timesInPlace;
        for (qsizetype start = 0; start < letters.size(); start += 7) {
            QString bag = letters.mid(start, 7);
            for (int place = 0; place < 7; ++place)
                ++timesInPlace[{place, bag[place]}];
            std::sort(bag.begin(), bag.end());
            QCOMPARE(bag, "IJLOSTZ");
        }
        QCOMPARE(timesInPlace.size(), 49);
        for (const int times : timesInPlace)
            QVERIFY(std::abs(times - kBags / 7) < 120);
    }

    void retroHasTheChancesOfTheCartridge() {
        const QString letters = dealt("retro", 1, 300000);
        QCOMPARE(chancesAfter(letters, 'T', 64), (QList{2, 10, 12, 10, 10, 10, 10}));
        QCOMPARE(chancesAfter(letters, 'J', 64), (QList{12, 2, 10, 10, 10, 10, 10}));
        QCOMPARE(chancesAfter(letters, 'Z', 64), (QList{10, 12, 2, 10, 10, 10, 10}));
        QCOMPARE(chancesAfter(letters, 'O', 64), (QList{10, 10, 10, 4, 10, 10, 10}));
        QCOMPARE(chancesAfter(letters, 'S', 64), (QList{10, 10, 10, 10, 4, 10, 10}));
        QCOMPARE(chancesAfter(letters, 'L', 64), (QList{12, 10, 10, 10, 10, 2, 10}));
        QCOMPARE(chancesAfter(letters, 'I', 64), (QList{10, 10, 10, 10, 12, 10, 2}));
    }

    void pivotAndBrickDrawIndependently() {
        for (const char* rules : {"pivot", "brick"}) {
            const QString letters = dealt(rules, 1, 100000);
            for (const char previous : std::string_view("IOTSZJL"))
                QCOMPARE(chancesAfter(letters, previous, 35), QList<int>(7, 5));
        }
    }

    void brickDealsEveryStateOfEveryPiece() {
        Randomizer randomizer(1);
        QMap<char, unsigned> statesSeen;
        for (int count = 0; count < 1000; ++count) {
            const Deal deal = randomizer.next(rulesOf("brick"));
            statesSeen[letterOf(deal.type)] |= 1U << deal.state;
        }
        const QMap<char, unsigned> all{{'O', 0b1},    {'I', 0b11},   {'S', 0b11},  {'Z', 0b11},
                                       {'T', 0b1111}, {'J', 0b1111}, {'L', 0b1111}};
        QCOMPARE(statesSeen, all);
    }

    void theSeedDecidesTheSequence() {
        for (const char* rules : {"modern", "retro", "pivot", "brick"}) {
            QCOMPARE(dealt(rules, 7, 50), dealt(rules, 7, 50));
            QVERIFY(dealt(rules, 7, 50) != dealt(rules, 8, 50));
        }
    }

    void garbageDoesNotChangeThePieces() {
        TestGame plain({.queue = ""});
        TestGame dig({.mode = "dig18", .queue = ""});
        plain.play("drop drop drop");
        dig.play("drop drop drop");
        QVERIFY(plain.position().queue == dig.position().queue);
    }

    void eachRuleSetShowsItsNumberOfPreviews() {
        for (const auto& [rules, previews] :
             {std::pair{"modern", 5U}, std::pair{"retro", 1U}, std::pair{"pivot", 0U}, std::pair{"brick", 1U}})
            QCOMPARE(TestGame({.rules = rules, .queue = ""}).position().queue.size(), previews);
    }
};

LINEFALL_TEST(RandomizerTest)

} // namespace linefall::test

#include "randomizer_test.moc"
