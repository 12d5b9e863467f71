#pragma once

#include "app/cli/console.h"

#include <QStringList>

namespace linefall::cli {

/// `linefall fumen decode [FILE]` and `linefall fumen encode [FILE]`; docs/commands.md has the formats.
Status runFumen(const QStringList& arguments, const Console& console);

} // namespace linefall::cli
