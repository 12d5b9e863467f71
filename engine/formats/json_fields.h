#pragma once

#include "engine/core/limits.h"
#include "engine/formats/parsed.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QJsonObject>

#include <optional>

namespace linefall {

/// Reads the fields of a stored JSON object. A missing or bad field gives a harmless value and is noted in `fault`,
/// which keeps the first such, so that a caller reads all it needs and checks once.
class JsonFields {
    Q_DECLARE_TR_FUNCTIONS(JsonFields)

public:
    JsonFields(QJsonObject object, std::optional<Refusal>& fault) : object_(std::move(object)), fault_(fault) {}

    /// The fields of an object inside this one.
    JsonFields inner(const QJsonValue& value) const { return {value.toObject(), fault_}; }

    bool has(const char* key) const { return object_.contains(QLatin1String(key)); }
    QJsonValue value(const char* key) const { return object_.value(QLatin1String(key)); }
    qint64 integer(const char* key, Limits<qint64> limits) const;
    bool flag(const char* key) const;
    QString text(const char* key, qsizetype longest) const;
    QDateTime date(const char* key) const;

    /// A whole number in a string, for those that JSON numbers cannot hold or would spell at length.
    quint64 digits(const char* key, int base, quint64 most) const;

    void reject(const char* key) const;

private:
    QJsonObject object_;
    std::optional<Refusal>& fault_;
};

/// A field that a person may have typed: its key matches in any letter case, and with spaces around it.
QJsonValue fieldInAnyCase(const QJsonObject& object, const QString& key);

/// A line of a conversation between programs, whose refusals are not translated.
Parsed<QJsonObject> parseJsonLine(const QByteArray& line);

/// A date as JsonFields::date() reads it: ISO 8601 in UTC, to the second.
QString isoDateText(const QDateTime& date);

/// An object as a line, with `opening` (such as `"version":1,`) before its fields, which Qt sorts.
QByteArray jsonLine(const QJsonObject& object, const QByteArray& opening = {});

} // namespace linefall
