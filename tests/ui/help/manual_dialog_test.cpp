#include "tests/support/test_registry.h"
#include "ui/help/manual_dialog.h"

#include <QListWidget>
#include <QTest>
#include <QTextBlock>
#include <QTextBrowser>

namespace linefall::test {

class ManualDialogTest : public QObject {
    Q_OBJECT

private slots:
    void everyListedPageIsThereAndLinksOnlyWithinTheManual() {
        const ManualDialog manual;
        auto* contents = manual.findChild<QListWidget*>();
        auto* text = manual.findChild<QTextBrowser*>();
        for (int row = 0; row < contents->count(); ++row) {
            contents->setCurrentRow(row);
            QVERIFY2(!contents->item(row)->text().isEmpty(), qPrintable(QString::number(row)));
            QVERIFY(text->toPlainText().startsWith(contents->item(row)->text()));
            QVERIFY2(!text->toHtml().contains("colspan"), qPrintable(contents->item(row)->text()));
            QVERIFY(!text->toHtml().contains("href=\"..") && !text->toHtml().contains("<img"));
        }
    }

    void aLinkTurnsToItsPageAndHeading() {
        const ManualDialog manual;
        auto* text = manual.findChild<QTextBrowser*>();
        emit text->anchorClicked(QUrl("saved-games.md#disk-use"));
        QCOMPARE(manual.findChild<QListWidget*>()->currentItem()->text(), "Saved games");
        QCOMPARE(text->textCursor().block().text(), "Disk use");
    }
};

LINEFALL_TEST(ManualDialogTest)

} // namespace linefall::test

#include "manual_dialog_test.moc"
