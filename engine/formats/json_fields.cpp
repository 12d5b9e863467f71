#include "engine/formats/json_fields.h"

#include <QJsonDocument>

#include <limits>

namespace linefall {

qint64 JsonFields::integer(const char* key, Limits<qint64> limits) const {
    const qint64 number = value(key).toInteger(std::numeric_limits<qint64>::min());
    if (limits.contains(number))
        return number;
    reject(key);
    return limits.min;
}

bool JsonFields::flag(const char* key) const {
    if (!value(key).isBool())
        reject(key);
    return value(key).toBool();
}

QString JsonFields::text(const char* key, qsizetype longest) const {
    const QJsonValue found = value(key);
    if (QString string = found.toString(); found.isString() && string.size() <= longest)
        return string;
    reject(key);
    return {};
}

QDateTime JsonFields::date(const char* key) const {
    const QDateTime parsed = QDateTime::fromString(value(key).toString(), Qt::ISODate);
    if (!parsed.isValid() || parsed.timeSpec() == Qt::LocalTime)
        reject(key);
    return parsed.toUTC();
}

quint64 JsonFields::digits(const char* key, int base, quint64 most) const {
    bool isNumber = false;
    const quint64 number = value(key).toString().toULongLong(&isNumber, base);
    if (!isNumber || number > most)
        reject(key);
    return number;
}

void JsonFields::reject(const char* key) const {
    if (!fault_) {
        const QString cause = has(key) ? tr("\"%1\" has a value that is not allowed") : tr("\"%1\" is missing");
        fault_ = Refusal{cause.arg(QLatin1String(key))};
    }
}

QJsonValue fieldInAnyCase(const QJsonObject& object, const QString& key) {
    if (object.contains(key))
        return object[key];
    for (auto field = object.begin(); field != object.end(); ++field) {
        if (field.key().trimmed().compare(key, Qt::CaseInsensitive) == 0)
            return field.value();
    }
    return QJsonValue::Undefined;
}

Parsed<QJsonObject> parseJsonLine(const QByteArray& line) {
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(line, &error);
    if (error.error != QJsonParseError::NoError)
        return Refusal{
            QStringLiteral("the line is not JSON: %1 at byte %2").arg(error.errorString()).arg(error.offset)};
    if (!document.isObject())
        return Refusal{"the line must be a JSON object"};
    return document.object();
}

QString isoDateText(const QDateTime& date) { return date.toUTC().toString(Qt::ISODate); }

QByteArray jsonLine(const QJsonObject& object, const QByteArray& opening) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact).insert(1, opening) + '\n';
}

} // namespace linefall
