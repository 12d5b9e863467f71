#include "app/storage/ini_reader.h"

#include "app/storage/value_text.h"
#include "engine/formats/saved_text.h"

#include <algorithm>

namespace linefall {
namespace {

/// QSettings escapes all other characters in the names of keys and sections.
bool isIniName(QStringView name) {
    return !name.isEmpty() && std::ranges::all_of(name, [](QChar c) {
        return (c.unicode() < 0x80 && c.isLetterOrNumber()) || QStringView(u"-_.%/\\").contains(c);
    });
}

/// Takes one escape sequence, less its backslash, off the front of `rest`.
std::optional<QChar> takeEscape(QStringView& rest) {
    if (rest.isEmpty())
        return std::nullopt;
    const QChar letter = rest.front();
    rest = rest.sliced(1);
    if (letter != u'x') {
        const qsizetype index = QStringView(u"0abfnrtv\"'?\\").indexOf(letter);
        return index < 0 ? std::nullopt : std::optional(QChar(u"\0\a\b\f\n\r\t\v\"'?\\"[index]));
    }
    const auto isHexDigit = [](QChar c) { return QStringView(u"0123456789abcdefABCDEF").contains(c); };
    const qsizetype digits = std::ranges::find_if_not(rest, isHexDigit) - rest.begin();
    bool fits = false;
    const char16_t code = rest.first(digits).toUShort(&fits, 16);
    rest = rest.sliced(digits);
    return fits ? std::optional(QChar(code)) : std::nullopt;
}

/// Undoes the marks that QSettings puts on a string that starts with "@" or holds a null character.
QString withoutTypeMark(const QString& text) {
    constexpr QStringView kStringMark = u"@String(";
    if (text.startsWith(kStringMark) && text.endsWith(u')'))
        return text.sliced(kStringMark.size()).chopped(1);
    return text.startsWith(u"@@") ? text.sliced(1) : text;
}

/// Nothing for an open quote, a bad escape or a raw control character.
std::optional<QString> unescapedValue(QStringView rest) {
    const auto isSpecial = [](QChar c) { return c < u' ' || c == u'"' || c == u'\\' || c == u';'; };
    rest = withoutIndent(rest);
    QString text;
    qsizetype literalSize = 0; // Spaces up to here were quoted or escaped, and stay.
    bool quoted = false;
    while (true) {
        const qsizetype plain = std::ranges::find_if(rest, isSpecial) - rest.begin();
        text += rest.first(plain);
        if (plain == rest.size() || (rest[plain] == u';' && !quoted))
            break;
        const QChar special = rest[plain];
        rest = rest.sliced(plain + 1);
        if (special == u'"') {
            quoted = !quoted;
            literalSize = text.size();
        } else if (special == u';' || special == u'\t') {
            text += special;
        } else if (const std::optional<QChar> escaped = special == u'\\' ? takeEscape(rest) : std::nullopt) {
            text += *escaped;
            literalSize = text.size();
        } else {
            return std::nullopt;
        }
    }
    while (text.size() > literalSize && (text.endsWith(u' ') || text.endsWith(u'\t')))
        text.chop(1);
    return quoted ? std::nullopt : std::optional(withoutTypeMark(text));
}

bool isBlankOrComment(QStringView text) { return text.isEmpty() || text.front() == u';' || text.front() == u'#'; }

std::optional<QString> sectionOfHeader(QStringView line) {
    const qsizetype close = line.indexOf(u']');
    if (close < 0 || !isBlankOrComment(line.sliced(close + 1).trimmed()))
        return std::nullopt;
    const QStringView name = line.sliced(1, close - 1).trimmed();
    return isIniName(name) ? std::optional(name.toString()) : std::nullopt;
}

std::optional<IniValue> valueOfLine(const QString& section, const QString& line) {
    const qsizetype equals = line.indexOf(u'=');
    if (equals < 0)
        return std::nullopt;
    const QStringView name = QStringView(line).first(equals).trimmed();
    const std::optional<QString> text = unescapedValue(QStringView(line).sliced(equals + 1));
    if (!isIniName(name) || !text)
        return std::nullopt;
    QString key = section.compare(u"General", Qt::CaseInsensitive) == 0 ? QString() : section + u'/';
    key += name;
    key.replace(u'\\', u'/');
    if (key.startsWith(u'/') || key.endsWith(u'/') || key.contains(u"//"))
        return std::nullopt;
    return IniValue{.key = key.toLower(), .text = *text, .section = section, .source = line};
}

} // namespace

IniText readIni(const QByteArray& bytes) {
    IniText ini;
    std::optional<QString> section = QStringLiteral("General"); // Unknown below an unreadable header.
    const QList<QByteArray> lines = plainLines(bytes, u'[').split('\n');
    for (int number = 1; number <= lines.size(); ++number) {
        const QString line = decodedText(lines[number - 1].trimmed());
        if (isBlankOrComment(line))
            continue;
        if (line.startsWith(u'[')) {
            section = sectionOfHeader(line);
            if (section)
                continue;
        } else if (std::optional<IniValue> value = section ? valueOfLine(*section, line) : std::nullopt) {
            value->line = number;
            value->mayBeCut = number == lines.size();
            ini.values.append(std::move(*value));
            continue;
        }
        ini.firstUnreadableLine = ini.firstUnreadableLine.value_or(number);
    }
    return ini;
}

} // namespace linefall
