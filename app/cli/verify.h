#pragma once

#include "app/cli/console.h"

#include <QStringList>

namespace linefall::cli {

/// `linefall verify`: plays each replay through with no display, and prints what it found as a JSON line.
Status runVerify(const QStringList& arguments, const Console& console);

} // namespace linefall::cli
