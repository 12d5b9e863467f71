#pragma once

#include "app/cli/console.h"
#include "engine/formats/parsed.h"

#include <QJsonObject>
#include <QStringList>

#include <functional>
#include <optional>

namespace linefall::cli {

/// A longer line is refused without being kept in memory.
inline constexpr qsizetype kLongestRequest = qsizetype{1024} * 1024;

/// The next line without byte order mark and outer spaces; unset at the end of the input. `buffer` is scratch space
/// of kLongestRequest + 1 bytes.
std::optional<Parsed<QByteArray>> readRequest(std::istream& in, QByteArray& buffer);

/// Takes one line, trimmed and never empty.
using RequestHandler = std::function<Parsed<QJsonObject>(const QByteArray& line)>;

/// The same, for an answer that is a line of other text, without its end.
using TextHandler = std::function<Parsed<QByteArray>(const QByteArray& line)>;

/// Answers each line of the file named in `arguments`, or of standard input, with one line of JSON, flushed at once so
/// that a program can hold a conversation. A refused line gets {"error": cause}, and the rest still run.
Status serveRequests(const QStringList& arguments, const Console& console, const RequestHandler& handle);
Status serveRequests(const QStringList& arguments, const Console& console, const TextHandler& handle);

} // namespace linefall::cli
