#include "ui/theme/desktop_scheme.h"

#include "ui/theme/theme.h"

#include <QFile>
#include <QFileInfo>

namespace linefall {
namespace {

constexpr qint64 kLargestDesktopFile = 1 << 20;

QByteArray desktopFile(const QString& path) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(kLargestDesktopFile) : QByteArray();
}

/// In lower case; empty if the key is not in the group.
QByteArray desktopSetting(const QByteArray& ini, const char* group, const char* key) {
    bool isInGroup = false;
    for (const QByteArray& line : ini.split('\n')) {
        const qsizetype equals = line.indexOf('=');
        if (line.startsWith('['))
            isInGroup = line.trimmed() == group;
        else if (isInGroup && equals > 0 && line.left(equals).trimmed() == key)
            return line.mid(equals + 1).trimmed().toLower();
    }
    return {};
}

/// Plasma is light until it is told otherwise.
bool plasmaIsLight(const QString& folder) {
    const QByteArrayList parts =
        desktopSetting(desktopFile(folder + QStringLiteral("/kdeglobals")), "[Colors:Window]", "BackgroundNormal")
            .split(',');
    const auto part = [&parts](int index) { return std::clamp(parts[index].toInt(), 0, 255); };
    return parts.size() < 3 || isLight({part(0), part(1), part(2)});
}

} // namespace

bool desktopIsLight(const QProcessEnvironment& environment) {
    if (const QString forced = environment.value(QStringLiteral("GTK_THEME")); !forced.isEmpty())
        return !forced.contains(u"dark", Qt::CaseInsensitive);

    QString folder = environment.value(QStringLiteral("XDG_CONFIG_HOME"));
    if (folder.isEmpty())
        folder = environment.value(QStringLiteral("HOME")) + QStringLiteral("/.config");
    const QString desktop = environment.value(QStringLiteral("XDG_CURRENT_DESKTOP"));
    if (desktop.contains(u"KDE"))
        return plasmaIsLight(folder);

    // GNOME's database is binary, but holds each current value as plain text.
    const bool isGnome = desktop.contains(u"GNOME");
    if (isGnome && desktopFile(folder + QStringLiteral("/dconf/user")).contains("prefer-dark"))
        return false;

    const QByteArray gtk = desktopFile(folder + QStringLiteral("/gtk-3.0/settings.ini"));
    const QByteArray prefersDark = desktopSetting(gtk, "[Settings]", "gtk-application-prefer-dark-theme");
    const QByteArray name = desktopSetting(gtk, "[Settings]", "gtk-theme-name");
    if (prefersDark == "1" || prefersDark == "true" || name.contains("dark"))
        return false;
    return isGnome || !name.isEmpty();
}

} // namespace linefall
