#include "engine/core/match.h"
#include "engine/rules/catalog.h"
#include "tests/support/test_registry.h"
#include "ui/board/board_view.h"

#include <QRandomGenerator>
#include <QScreen>
#include <QTest>

using namespace linefall;

class BoardViewTest : public QObject {
    Q_OBJECT

    static void checkLayout(const RuleSet& rules, QSize area) {
        const BoardLayout layout(area, rules, rules.previews, true);
        QCOMPARE(layout.well.size(), QSize(rules.width, rules.height) * layout.cell);
        QVERIFY(std::abs(2 * layout.well.left() + layout.well.width() - area.width()) <= 1);
        QVERIFY(layout.well.height() > area.height() * 0.8 || layout.well.width() > area.width() * 0.48);
        QCOMPARE(layout.hold.isEmpty(), !rules.hasHold);
        QCOMPARE(layout.queue.isEmpty(), rules.previews == 0);

        QRegion taken;
        for (const QRect& part : {layout.field() | layout.frame(), layout.progress, layout.hold, layout.queue,
                                  layout.callout, layout.mainFigures, layout.detailFigures}) {
            QVERIFY(part.isEmpty() || QRect({}, area).contains(part));
            QVERIFY(!taken.intersects(part));
            taken += part;
        }
    }

private slots:
    void theBoardIsLargeCentredAndWholeAtAnySizeAndScale_data() {
        QTest::addColumn<QSize>("area");
        for (const QSize size :
             {QSize(480, 340), QSize(780, 680), QSize(480, 1200), QSize(960, 1060), QSize(1920, 1080)}) {
            for (const int percent : {100, 125, 150, 200})
                QTest::addRow("%dx%d at %d%%", size.width(), size.height(), percent) << size * (percent / 100.0);
        }
    }

    void theBoardIsLargeCentredAndWholeAtAnySizeAndScale() {
        const QFETCH(QSize, area);
        for (const RuleSet* rules : ruleSets())
            checkLayout(*rules, area);
    }

    void repaintingOnlyTheChangesGivesTheSamePictureAsPaintingAll() {
        QRandomGenerator random(7);
        for (const RuleSet* rules : ruleSets()) {
            Match match(Setup{.rules = rules, .mode = usualMode(*rules, ModeFamily::Dig), .seed = 3});
            BoardView view;
            view.resize(360, 300);
            view.show();
            QVERIFY(QTest::qWaitForWindowExposed(&view));
            for (int step = 0; step < 40 && !match.isOver(); ++step) {
                Events events;
                const auto action = static_cast<Action>(random.bounded(static_cast<int>(Action::Hold) + 1));
                match.apply({match.now(), input::Press{action}}, events);
                match.advanceTo(match.now() + Millis(200), events);
                match.apply({match.now(), input::Release{action}}, events);
                view.showFrame(match.game().frame());
                view.showFigures({{{"Score", QString::number(random.bounded(1 << step % 30))}},
                                  {{"Step", QString::number(step)}},
                                  step / 40.0});
                view.showBanner(step % 5 == 0 ? "3" : "");
                QCoreApplication::processEvents();
                const QImage onScreen = view.screen()->grabWindow(view.winId()).toImage();
                QCOMPARE(onScreen.convertToFormat(QImage::Format_RGB32),
                         view.grab().toImage().convertToFormat(QImage::Format_RGB32));
            }
        }
    }
};

LINEFALL_TEST(BoardViewTest)
#include "board_view_test.moc"
