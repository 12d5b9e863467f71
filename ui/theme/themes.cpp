#include "ui/theme/themes.h"

namespace linefall {
namespace {

// Blocks are in the order empty, I, O, T, S, Z, J, L, garbage.

Theme darkTheme() {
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

Theme lightTheme() {
    return {.window = 0xECEFF6,
            .surface = 0xFFFFFF,
            .border = 0xBEC6D8,
            .text = 0x181D2B,
            .mutedText = 0x535D75,
            .accent = 0x145CC8,
            .onAccent = 0xFFFFFF,
            .good = 0x0F7138,
            .warning = 0xD98A00,
            .danger = 0xBE2A1E,
            .well = 0xFCFDFF,
            .grid = 0xE9EDF5,
            .flash = 0x8CC4FF,
            .blocks = {{{{}, 0x1DB8DA, 0xF2C021, 0xA45AE0, 0x45B94C, 0xEA4852, 0x3D6FE8, 0xF28628, 0x929BB0}}}};
}

Theme flatTheme() {
    return {.window = 0x1E1E1E,
            .surface = 0x2B2B2B,
            .border = 0x505050,
            .text = 0xF4F4F4,
            .mutedText = 0xB0B0B0,
            .accent = 0x00E5E5,
            .onAccent = Qt::black,
            .good = 0x4DFF4D,
            .warning = 0xFFFF00,
            .danger = 0xFF7A7A,
            .well = Qt::black,
            .grid = 0x141414,
            .flash = 0xFFFFFF,
            .blocks = {{{{}, 0xFFFF00, 0x888888, 0x0000FF, 0xFF00FF, 0x00FFFF, 0x00FF00, 0xFF0000, 0x484848}}},
            .cellStyle = CellStyle::Flat};
}

Theme lcdTheme() {
    const QColor ink(0x182012);
    return {.window = 0xA9B794,
            .surface = 0xB8C5A3,
            .border = 0x66744F,
            .text = ink,
            .mutedText = 0x36422A,
            .accent = 0x26311B,
            .onAccent = 0xCBD6B7,
            .good = 0x123F12,
            .warning = 0x4D5A3B,
            .danger = 0x6B150B,
            .well = 0xB8C5A3,
            .grid = 0xADBA98,
            .flash = 0x7F8D69,
            .blocks = {{{{}, ink, ink, ink, ink, ink, ink, ink, 0x5A6847}}},
            .cellStyle = CellStyle::Lcd};
}

Theme highContrastTheme() {
    return {.window = Qt::black,
            .surface = 0x1A1A1A,
            .border = 0xD0D0D0,
            .text = 0xFFFFFF,
            .mutedText = 0xE2E2E2,
            .accent = 0xFFE600,
            .onAccent = Qt::black,
            .good = 0x4DFF88,
            .warning = 0xFFE600,
            .danger = 0xFF8A80,
            .well = Qt::black,
            .grid = 0x303030,
            .flash = 0xFFFFFF,
            .blocks = {{{{}, 0x2EF2FF, 0xFFF200, 0xE07BFF, 0x3DFF57, 0xFF5252, 0x6392FF, 0xFFA21F, 0xB8B8B8}}},
            .cellStyle = CellStyle::Flat};
}

Theme plainTheme(ThemeChoice choice) {
    switch (choice) {
    case ThemeChoice::Light: return lightTheme();
    case ThemeChoice::Flat: return flatTheme();
    case ThemeChoice::Lcd: return lcdTheme();
    case ThemeChoice::HighContrast: return highContrastTheme();
    case ThemeChoice::Automatic:
    case ThemeChoice::Dark: break;
    }
    return darkTheme();
}

/// Near the usual hues, but spread in lightness so that they stay apart without any one kind of cone.
PerBlock<QColor> colourBlindSafeBlocks() {
    return {{{{}, 0x73F8FF, 0xE8E812, 0x9C59C8, 0x34A192, 0xB0452A, 0x4444FF, 0xF0AB59, 0x42444B}}};
}

} // namespace

ThemeChoice themeWithPalette(const QPalette& palette) {
    for (const ThemeChoice choice : kThemeChoices) {
        if (plainTheme(choice).window == palette.color(QPalette::Window))
            return choice;
    }
    return ThemeChoice::Dark;
}

Theme themeFor(const Appearance& appearance, NativeLook look, ThemeChoice otherwise) {
    const ThemeChoice automatic = look == NativeLook::Flat       ? ThemeChoice::Flat
                                  : look == NativeLook::Handheld ? ThemeChoice::Lcd
                                                                 : otherwise;
    Theme theme = plainTheme(appearance.theme == ThemeChoice::Automatic ? automatic : appearance.theme);
    theme.hasPatterns = appearance.patterns;
    if (appearance.colourBlindSafe && theme.cellStyle != CellStyle::Lcd)
        theme.blocks = colourBlindSafeBlocks();
    return theme;
}

} // namespace linefall
