#include "engine/core/scoring.h"

#include <algorithm>

namespace linefall {
namespace {

/// A board that was set up with full rows in it can clear more than the tables list.
int tableColumn(const Clear& clear) { return std::min(clear.lines, 4); }

} // namespace

int basePoints(const ScoringRules& scoring, const Clear& clear) {
    const int lines = tableColumn(clear);
    int points = scoring.points[clear.spin][lines];
    if (clear.backToBack)
        points += points / 2;
    if (clear.perfect)
        points += clear.backToBack && lines == 4 ? scoring.perfectBackToBackPoints : scoring.perfectPoints[lines];
    return points + scoring.comboPoints * clear.combo;
}

int attackRows(const Clear& clear) {
    static constexpr PerSpin<ByLines> kRows{{{{0, 0, 1, 2, 4}, {0, 0, 1, 2, 4}, {0, 2, 4, 6, 6}}}};
    static constexpr std::array kComboRows{0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5};
    constexpr int kPerfectRows = 10;

    if (clear.lines == 0)
        return 0;
    return kRows[clear.spin][tableColumn(clear)] + (clear.backToBack ? 1 : 0) +
           kComboRows[std::min<std::size_t>(clear.combo, kComboRows.size() - 1)] + (clear.perfect ? kPerfectRows : 0);
}

} // namespace linefall
