#include "ui/platform/native_keyboard.h"

#include <QGuiApplication>

#if defined(LINEFALL_HAS_XLIB) && QT_CONFIG(xcb)
#define LINEFALL_USES_XLIB
#include <X11/XKBlib.h>
#include <X11/keysym.h>
#endif

namespace linefall::native {
namespace {

bool runsOnX11() {
    return qobject_cast<QGuiApplication*>(QCoreApplication::instance()) &&
           QGuiApplication::platformName() == QLatin1String("xcb");
}

#ifdef LINEFALL_USES_XLIB

Display* x11Display() {
    const auto* x11 = runsOnX11() ? qGuiApp->nativeInterface<QNativeInterface::QX11Application>() : nullptr;
    return x11 ? x11->display() : nullptr;
}

Qt::Key symbolOfKeysym(KeySym keysym) {
    if (keysym >= XK_space && keysym <= XK_ydiaeresis) {
        const char16_t upper = QChar(static_cast<char16_t>(keysym)).toUpper().unicode();
        return static_cast<Qt::Key>(upper <= XK_ydiaeresis ? upper : keysym);
    }
    if (keysym >= XK_dead_grave && keysym <= XK_dead_horn)
        return static_cast<Qt::Key>(Qt::Key_Dead_Grave + (keysym - XK_dead_grave));
    return Qt::Key_unknown;
}

#endif

} // namespace

Repeats requestDetectableRepeats() {
#ifdef LINEFALL_USES_XLIB
    if (Display* display = x11Display(); display && XkbSetDetectableAutoRepeat(display, True, nullptr))
        return Repeats::Detectable;
#endif
    return runsOnX11() ? Repeats::Disguised : Repeats::Detectable;
}

QList<quint32> scanCodesDown() {
    QList<quint32> codes;
#ifdef LINEFALL_USES_XLIB
    if (Display* display = x11Display()) {
        char bits[32] = {};
        XQueryKeymap(display, bits);
        for (quint32 code = 0; code < 8 * sizeof bits; ++code) {
            if ((bits[code / 8] >> (code % 8)) & 1)
                codes.append(code);
        }
    }
#endif
    return codes;
}

std::optional<Qt::Key> layoutSymbolAt([[maybe_unused]] quint32 scanCode) {
    std::optional<Qt::Key> symbol;
#ifdef LINEFALL_USES_XLIB
    Display* display = x11Display();
    XkbStateRec state{};
    if (!display || XkbGetState(display, XkbUseCoreKbd, &state) != Success)
        return symbol;
    // Xlib's cached map goes stale, because Qt takes the events that would refresh it.
    XkbDescPtr map = XkbGetMap(display, XkbKeyTypesMask | XkbKeySymsMask, XkbUseCoreKbd);
    if (!map)
        return symbol;
    KeySym keysym = NoSymbol;
    unsigned int consumed = 0;
    if (scanCode <= map->max_key_code &&
        XkbTranslateKeyCode(map, static_cast<KeyCode>(scanCode), XkbBuildCoreState(0, state.group), &consumed, &keysym))
        symbol = symbolOfKeysym(keysym);
    XkbFreeKeyboard(map, 0, True);
#endif
    return symbol;
}

} // namespace linefall::native
