#pragma once

#include <QByteArray>
#include <QList>
#include <QString>

#include <optional>

namespace linefall {

/// One `name=value` line of an INI file.
struct IniValue {
    QString key;     ///< As QSettings would name it, but in lower case: "handling/das".
    QString text;    ///< With quotes and escapes resolved. Commas are ordinary characters.
    QString section; ///< As it is spelled in the file.
    QString source;  ///< The line as it is spelled in the file.
    int line = 0;
    bool mayBeCut = false; ///< The file ends within this line.
};

struct IniText {
    QList<IniValue> values;
    std::optional<int> firstUnreadableLine;
};

/// Reads what QSettings writes, and what editors make of it: any line ending, UTF-16, Latin-1, a byte order mark,
/// stray spaces and comments. QSettings' own reader takes some of these for junk, and takes junk without a word.
IniText readIni(const QByteArray& bytes);

} // namespace linefall
