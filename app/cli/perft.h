#pragma once

#include "app/cli/console.h"
#include "app/cli/request_fields.h"

#include <QStringList>

namespace linefall::cli {

/// `linefall perft`: counts the ways to place the queue of each request.
Status runPerft(const QStringList& arguments, const Console& console);

/// The queue of a request, unless it is too long to count.
Parsed<std::vector<PieceType>> perftQueue(const QJsonObject& request);

} // namespace linefall::cli
