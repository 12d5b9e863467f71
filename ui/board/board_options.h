#pragma once

#include "ui/model/preferences.h"
#include "ui/theme/theme.h"

namespace linefall {

/// How a board is drawn, whatever is on it.
struct BoardOptions {
    Theme theme = Theme::dark();
    bool ghost = true;
    int previews = Preferences::kPreviewLimits.max;

    static BoardOptions from(const Preferences& preferences) {
        return {.ghost = preferences.ghost, .previews = preferences.previews};
    }

    bool operator==(const BoardOptions&) const = default;
};

} // namespace linefall
