#pragma once

#include "app/cli/console.h"

#include <QStringList>

namespace linefall::cli {

/// `linefall sim`: plays the steps of each request through the rules of a live game, with no clock.
Status runSim(const QStringList& arguments, const Console& console);

} // namespace linefall::cli
