#include "engine/formats/replay_fields.h"

#include <QJsonDocument>

#include <limits>

namespace linefall {

qint64 ReplayFields::integer(const char* key, Limits<qint64> limits) const {
    const qint64 number = value(key).toInteger(std::numeric_limits<qint64>::min());
    if (limits.contains(number))
        return number;
    reject(key);
    return limits.min;
}

bool ReplayFields::flag(const char* key) const {
    if (!value(key).isBool())
        reject(key);
    return value(key).toBool();
}

QString ReplayFields::text(const char* key, qsizetype longest) const {
    const QJsonValue found = value(key);
    if (QString string = found.toString(); found.isString() && string.size() <= longest)
        return string;
    reject(key);
    return {};
}

QDateTime ReplayFields::date(const char* key) const {
    const QDateTime parsed = QDateTime::fromString(value(key).toString(), Qt::ISODate);
    if (!parsed.isValid() || parsed.timeSpec() == Qt::LocalTime)
        reject(key);
    return parsed.toUTC();
}

quint64 ReplayFields::digits(const char* key, int base, quint64 most) const {
    bool isNumber = false;
    const quint64 number = value(key).toString().toULongLong(&isNumber, base);
    if (!isNumber || number > most)
        reject(key);
    return number;
}

void ReplayFields::reject(const char* key) const {
    if (!fault_) {
        const QString cause = has(key) ? tr("\"%1\" has a value that is not allowed") : tr("\"%1\" is missing");
        fault_ = Refusal{cause.arg(QLatin1String(key))};
    }
}

QString replayDateText(const QDateTime& date) { return date.toUTC().toString(Qt::ISODate); }

QByteArray replayLine(const QJsonObject& object, const QByteArray& opening) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact).insert(1, opening) + '\n';
}

} // namespace linefall
