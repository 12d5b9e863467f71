#pragma once

#include "app/cli/console.h"

#include <QStringList>

namespace linefall::cli {

/// `linefall perft`: counts the ways to place the queue of each request.
Status runPerft(const QStringList& arguments, const Console& console);

/// `linefall bench`: times move generation and the search.
Status runBench(const QStringList& arguments, const Console& console);

} // namespace linefall::cli
