#include "engine/formats/whole_file.h"
#include "tests/support/test_registry.h"
#include "ui/theme/desktop_scheme.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace linefall;

class DesktopSchemeTest : public QObject {
    Q_OBJECT

private slots:
    void theDesktopsOwnSettingsDecide_data() {
        QTest::addColumn<QString>("desktop");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("contents");
        QTest::addColumn<bool>("light");
        const auto add = [](const char* name, const char* desktop, const char* file, const char* contents, bool light) {
            QTest::newRow(name) << QString(desktop) << QString(file) << QByteArray(contents) << light;
        };
        const char* gtk = "gtk-3.0/settings.ini";
        add("no hint", "", "other", "", false);
        add("new Plasma", "KDE", "other", "", true);
        add("dark Plasma", "KDE", "kdeglobals",
            "[Colors:View]\nBackgroundNormal=255,255,255\n[Colors:Window]\nBackgroundNormal=42,46,50\n", false);
        add("light Plasma", "KDE", "kdeglobals", "[Colors:Window]\nBackgroundNormal=239,240,241\n", true);
        add("damaged Plasma", "KDE", "kdeglobals", "[Colors:Window]\nBackgroundNormal=,\n", true);
        add("new GNOME", "ubuntu:GNOME", "other", "", true);
        add("dark GNOME", "GNOME", "dconf/user", "GVariant\1color-scheme\1prefer-dark\1", false);
        add("light GTK", "sway", gtk, "[Settings]\ngtk-theme-name = Adwaita\n", true);
        add("dark GTK", "sway", gtk, "[Settings]\ngtk-theme-name=Arc-Dark\n", false);
        add("darkened GTK", "sway", gtk, "[Settings]\ngtk-theme-name=Arc\ngtk-application-prefer-dark-theme=1", false);
    }

    void theDesktopsOwnSettingsDecide() {
        const QFETCH(QString, desktop);
        const QFETCH(QString, file);
        const QFETCH(QByteArray, contents);
        const QTemporaryDir home;
        const QString path = home.filePath(".config/" + file);
        QVERIFY(QDir().mkpath(QFileInfo(path).path()));
        QVERIFY(!writeWholeFile(path, contents));
        QProcessEnvironment environment;
        environment.insert("HOME", home.path());
        environment.insert("XDG_CURRENT_DESKTOP", desktop);
        QTEST(desktopIsLight(environment), "light");
        environment.insert("GTK_THEME", "Adwaita:dark");
        QVERIFY(!desktopIsLight(environment));
    }
};

LINEFALL_TEST(DesktopSchemeTest)
#include "desktop_scheme_test.moc"
