#pragma once

#include "app/cli/console.h"

#include <QStringList>

namespace linefall::cli {

/// `linefall bench`: times move generation and the search.
Status runBench(const QStringList& arguments, const Console& console);

} // namespace linefall::cli
