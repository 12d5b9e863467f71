#pragma once

#include "engine/replay/match_result.h"

#include <QJsonObject>

namespace linefall {

/// One seat's outcome and totals, as a replay claims them.
QJsonObject resultObject(const MatchResult::Seat& seat);

} // namespace linefall
