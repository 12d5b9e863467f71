#include "app/storage/settings_contents.h"

#include "app/storage/score_codec.h"
#include "app/storage/value_text.h"
#include "engine/formats/whole_file.h"

#include <QSettings>

#include <map>

namespace linefall {
namespace {

/// Every file starts with the one and ends with the other, which is how a cut between two lines shows.
constexpr QStringView kFormatKey = u"format";
constexpr QStringView kEndKey = u"end/whole";
constexpr const char* kEndLines = "\n[end]\nwhole=true\n";

bool isEndMark(const IniValue& value) {
    return value.key == kEndKey && value.text.compare(u"true", Qt::CaseInsensitive) == 0;
}

} // namespace

SettingsContents SettingsContents::parse(const QByteArray& bytes) {
    SettingsContents contents;
    const IniText ini = readIni(bytes);
    const auto format = std::ranges::find(ini.values, kFormatKey, &IniValue::key);
    const bool hasFormat = format != ini.values.end();

    // A file that was written by hand has neither mark, and needs none.
    if (ini.values.isEmpty() && !ini.firstUnreadableLine)
        contents.noteDamage(tr("it is empty"));
    if (hasFormat && std::ranges::none_of(ini.values, isEndMark))
        contents.noteDamage(tr("it is cut short"));
    if (ini.firstUnreadableLine)
        contents.noteDamage(tr("line %1 is unreadable").arg(*ini.firstUnreadableLine));
    if (hasFormat) {
        const std::optional<int> number = parseWholeNumber<int>(format->text);
        if (!number)
            contents.noteDamage(tr("the format on line %1 is not a number").arg(format->line));
        contents.format_ = std::max(kFormat, number.value_or(kFormat));
    }
    for (const IniValue& value : ini.values) {
        if (value.mayBeCut && !isEndMark(value))
            contents.noteDamage(tr("line %1 has no end, and may be cut short").arg(value.line));
        else if (value.key != kFormatKey && value.key != kEndKey)
            contents.add(value);
    }
    return contents;
}

void SettingsContents::add(const IniValue& value) {
    const bool isKnown = isScoreKey(value.key) || isPreferenceKey(value.key);
    if (texts_.value(value.key, value.text) != value.text || foreign_.value(value.key, value).text != value.text)
        noteDamage(tr("line %1 gives %2 a second value").arg(value.line).arg(value.key.left(kLongestStoredName)));
    if (isKnown && set(value.key, value.text))
        return;
    // A later format may allow values that this one does not.
    if (isKnown && format_ == kFormat)
        noteDamage(
            tr("the value of %2 on line %1 is not valid").arg(value.line).arg(value.key.left(kLongestStoredName)));
    else if (!texts_.contains(value.key))
        foreign_.insert(value.key, value);
}

void SettingsContents::noteDamage(const QString& damage) {
    if (damage_.isEmpty())
        damage_ = damage;
}

bool SettingsContents::set(const QString& key, const QString& text) {
    if (isScoreKey(key)) {
        const std::optional<ScoreEntry> entry = decodeScore(key, text);
        if (!entry || key != scoreKey(entry->gameId))
            return false;
        scores_.insert(key, *entry);
    } else if (!isValidPreference(key, text)) {
        return false;
    }
    texts_.insert(key, text);
    foreign_.remove(key);
    return true;
}

void SettingsContents::fillFrom(const SettingsContents& other) {
    format_ = std::max(format_, other.format_);
    for (const QString& key : other.texts_.keys()) {
        if (!contains(key))
            set(key, other.texts_[key]);
    }
    for (const IniValue& value : other.foreign_) {
        if (!contains(value.key))
            foreign_.insert(value.key, value);
    }
}

void SettingsContents::prune() {
    std::map<std::pair<QString, QString>, QList<ScoreEntry>> tables;
    for (const ScoreEntry& entry : std::as_const(scores_))
        tables[{entry.rules, entry.mode}].append(entry);
    for (const auto& [ids, entries] : tables) {
        if (entries.size() <= ScoreBook::kTableSize)
            continue;
        const QList<ScoreEntry> kept = rankedTable(entries, ids.first, ids.second);
        for (const ScoreEntry& entry : entries) {
            if (!kept.isEmpty() && !kept.contains(entry)) {
                texts_.remove(scoreKey(entry.gameId));
                scores_.remove(scoreKey(entry.gameId));
            }
        }
    }
}

Parsed<QByteArray> SettingsContents::render(const QString& scratchPath) const {
    // QSettings finds the foreign lines in the file, and so keeps their types, whatever those are.
    QString seed = QStringLiteral("[General]\n%1=%2\n").arg(kFormatKey).arg(format_);
    for (const IniValue& value : foreign_)
        seed += QStringLiteral("[%1]\n%2\n").arg(value.section, value.source);
    if (const std::optional<Refusal> failure = writeWholeFile(scratchPath, seed.toUtf8()))
        return *failure;

    QSettings settings(scratchPath, QSettings::IniFormat);
    for (auto text = texts_.begin(); text != texts_.end(); ++text)
        settings.setValue(text.key(), text.value());
    settings.sync();

    Parsed<QByteArray> bytes = readFileHead(scratchPath, std::numeric_limits<qint64>::max());
    if (!bytes)
        return bytes;
    // The status says too little: on a nearly full disk QSettings leaves an empty file and reports no error.
    const bool hasEveryLine = bytes->endsWith('\n') && readIni(*bytes).values.size() == settings.allKeys().size();
    *bytes += kEndLines; // QSettings has no way to put a section last.
    const SettingsContents written = parse(*bytes);
    if (!hasEveryLine || !written.damage_.isEmpty() || written.texts_ != texts_)
        return Refusal{tr("the disk is full, or did not keep what was written")};
    return bytes;
}

} // namespace linefall
