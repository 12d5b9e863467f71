#include "ui/theme/theme.h"

#include <algorithm>
#include <cmath>

namespace linefall {

Theme Theme::dark() {
    return {.window = 0x12151F,
            .surface = 0x1D2230,
            .border = 0x333B52,
            .text = 0xEEF1F8,
            .mutedText = 0x9AA4BD,
            .accent = 0x4CC2FF,
            .onAccent = 0x06121C,
            .good = 0x5FDB8F,
            .warning = 0xFFC24B,
            .danger = 0xFF7A6B,
            .well = 0x0A0C13,
            .grid = 0x171B28,
            .flash = 0xFFFFFF,
            .blocks = {{{{}, 0x35C9E8, 0xF5CE3E, 0xB168E8, 0x5CCB5F, 0xF0565E, 0x4A7BF0, 0xF5923A, 0x6E778C}}}};
}

QPalette Theme::palette() const {
    QPalette palette(surface, window);
    for (const QPalette::ColorRole textRole :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(textRole, text);
        palette.setColor(QPalette::Disabled, textRole, blend(window, mutedText, 0.6));
    }
    palette.setColor(QPalette::Base, blend(window, surface, 0.5));
    palette.setColor(QPalette::AlternateBase, surface);
    palette.setColor(QPalette::ToolTipBase, surface);
    palette.setColor(QPalette::HighlightedText, onAccent);
    palette.setColor(QPalette::Link, accent);
    palette.setColor(role::kBorder, border);
    palette.setColor(role::kMutedText, mutedText);
    palette.setColor(role::kAccent, accent);
    palette.setColor(role::kGood, good);
    palette.setColor(role::kDanger, danger);
    return palette;
}

QColor blend(const QColor& from, const QColor& to, double share) {
    const auto mixed = [share](int a, int b) { return qRound(std::lerp(a, b, std::clamp(share, 0.0, 1.0))); };
    return {mixed(from.red(), to.red()), mixed(from.green(), to.green()), mixed(from.blue(), to.blue())};
}

QColor withAlpha(QColor colour, double alpha) {
    colour.setAlphaF(static_cast<float>(std::clamp(alpha, 0.0, 1.0)));
    return colour;
}

} // namespace linefall
