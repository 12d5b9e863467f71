#pragma once

#include "app/cli/console.h"

#include <QStringList>

namespace linefall::cli {

/// `linefall review`: prints the coach's review of a replay as one line of JSON.
Status runReview(const QStringList& arguments, const Console& console);

} // namespace linefall::cli
