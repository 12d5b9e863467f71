#include "tests/support/test_registry.h"
#include "ui/input/event_age.h"

#include <QTest>

using namespace linefall;
using namespace std::chrono_literals;

class EventAgeTest : public QObject {
    Q_OBJECT

private slots:
    void jitterIsNoDelay() {
        EventAge age;
        QCOMPARE(age.measure(100ms, 9100ms), 0us);
        QCOMPARE(age.measure(200ms, 9200ms + 1900us), 0us);
    }

    void eventsKeepTheirSpacingThroughAStall() {
        EventAge age;
        age.measure(100ms, 9100ms);
        QCOMPARE(age.measure(200ms, 9300ms), 100ms);
        QCOMPARE(age.measure(260ms, 9300ms), 40ms);
        QCOMPARE(age.measure(400ms, 9400ms), 0us);
    }

    void anEventWithoutATimestampHasNoAge() {
        EventAge age;
        age.measure(0ms, 100ms);
        QCOMPARE(age.measure(0ms, 200ms), 0us);
    }

    void aLargeJumpEitherWayStartsAfresh() {
        EventAge age;
        age.measure(100ms, 9100ms);
        QCOMPARE(age.measure(4'294'967'000ms, 9200ms), 0us);
        QCOMPARE(age.measure(4ms, 9500ms), 0us);
        QCOMPARE(age.measure(104ms, 9630ms), 30ms);
    }

    void aSmallJumpIsSoonForgotten() {
        EventAge age;
        age.measure(100ms, 9100ms);
        for (std::size_t event = 1; event < EventAge::kRemembered; ++event)
            age.measure(200ms, 9500ms);
        QCOMPARE(age.measure(300ms, 9600ms), 0us);
    }
};

LINEFALL_TEST(EventAgeTest)
#include "event_age_test.moc"
