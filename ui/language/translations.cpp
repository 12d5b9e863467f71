#include "ui/language/translations.h"

#include <QCoreApplication>
#include <QFile>
#include <QLibraryInfo>

#include <array>

namespace linefall {
namespace {

struct Language {
    QStringView code;
    QStringView ownName;
};

/// A new language is a line here and a file in resources/i18n.
constexpr std::array<Language, 3> kLanguages{{{u"en", u"English"}, {u"es", u"Español"}, {u"ru", u"Русский"}}};
constexpr QStringView kSourceLanguage = kLanguages.front().code;

QString catalogPath(QStringView code) { return QStringLiteral(":/i18n/linefall_%1.qm").arg(code); }

} // namespace

Translations::Translations(const PreferencesModel& preferences, const QLocale& system) : system_(system) {
    apply(preferences.value().language);
    connect(&preferences, &PreferencesModel::changed, this,
            [this](const Preferences& changed) { apply(changed.language); });
}

QStringList Translations::available() {
    QStringList codes;
    for (const Language& language : kLanguages) {
        if (language.code == kSourceLanguage || QFile::exists(catalogPath(language.code)))
            codes << language.code.toString();
    }
    return codes;
}

QString Translations::ownName(const QString& code) {
    const auto* found = std::ranges::find(kLanguages, QStringView(code), &Language::code);
    return found == kLanguages.end() ? code : found->ownName.toString();
}

QString Translations::systemLanguage() const {
    const QStringList codes = available();
    for (const QString& tag : system_.uiLanguages()) {
        if (QString code = tag.section(u'-', 0, 0); codes.contains(code))
            return code;
    }
    return kSourceLanguage.toString();
}

void Translations::apply(const QString& wanted) {
    if (std::exchange(applied_, wanted) == wanted)
        return;
    const QString code = available().contains(wanted) ? wanted : systemLanguage();
    // The desktop's own way of writing numbers and dates holds, unless the player has chosen another language.
    QLocale::setDefault(code == systemLanguage() ? system_ : QLocale(code));

    QCoreApplication::removeTranslator(&own_);
    QCoreApplication::removeTranslator(&qt_);
    if (code != kSourceLanguage &&
        qt_.load(QStringLiteral("qtbase_") + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&qt_);
    if (own_.load(catalogPath(code)))
        QCoreApplication::installTranslator(&own_);
}

} // namespace linefall
