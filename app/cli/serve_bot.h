#pragma once

#include "app/cli/console.h"

#include <QStringList>

namespace linefall::cli {

/// `linefall bot`: plays at full strength for a frontend of the Tetris Bot Protocol, until `quit` or the end of input.
Status runBot(const QStringList& arguments, const Console& console);

} // namespace linefall::cli
