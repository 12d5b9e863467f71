#include "ui/input/key_names.h"

#include "engine/platform/key_places.h"
#include "engine/platform/native_keyboard.h"

#include <QCoreApplication>
#include <QKeySequence>

namespace linefall {
namespace {

class KeyNames {
    Q_DECLARE_TR_FUNCTIONS(KeyNames)
};

/// Marks too small to read on their own are spelt out.
QString symbolName(Qt::Key symbol) {
    switch (symbol) {
    case Qt::Key_Left: return QStringLiteral("←");
    case Qt::Key_Right: return QStringLiteral("→");
    case Qt::Key_Up: return QStringLiteral("↑");
    case Qt::Key_Down: return QStringLiteral("↓");
    case Qt::Key_Comma: return KeyNames::tr("Comma");
    case Qt::Key_Period: return KeyNames::tr("Full stop");
    case Qt::Key_Semicolon: return KeyNames::tr("Semicolon");
    case Qt::Key_Colon: return KeyNames::tr("Colon");
    case Qt::Key_Apostrophe: return KeyNames::tr("Apostrophe");
    case Qt::Key_Minus: return KeyNames::tr("Minus");
    case Qt::Key_Slash: return KeyNames::tr("Slash");
    case Qt::Key_Backslash: return KeyNames::tr("Backslash");
    case Qt::Key_QuoteLeft:
    case Qt::Key_Dead_Grave: return KeyNames::tr("Grave");
    case Qt::Key_Dead_Acute: return KeyNames::tr("Acute");
    case Qt::Key_Dead_Circumflex: return KeyNames::tr("Circumflex");
    case Qt::Key_Dead_Tilde: return KeyNames::tr("Tilde");
    case Qt::Key_Dead_Diaeresis: return KeyNames::tr("Diaeresis");
    case Qt::Key_ssharp: return QStringLiteral("ß"); // Qt would make it "SS".
    case Qt::Key_Return:
    case Qt::Key_Enter: return KeyNames::tr("Enter");
    case Qt::Key_Shift: return KeyNames::tr("Shift");
    case Qt::Key_Control: return KeyNames::tr("Ctrl");
    case Qt::Key_Alt: return KeyNames::tr("Alt");
    case Qt::Key_AltGr: return KeyNames::tr("AltGr");
    case Qt::Key_Meta:
    case Qt::Key_Super_L:
    case Qt::Key_Super_R: return KeyNames::tr("Meta");
    case Qt::Key_CapsLock: return KeyNames::tr("Caps Lock");
    case Qt::Key_PageUp: return KeyNames::tr("Page Up");
    case Qt::Key_PageDown: return KeyNames::tr("Page Down");
    default: break;
    }
    // For a key that it has no name for, Qt makes up a broken surrogate pair.
    const QString name = QKeySequence(symbol).toString(QKeySequence::NativeText);
    return name.isEmpty() || name.back().isSurrogate() ? QString() : name;
}

} // namespace

Qt::Key presentSymbol(const Key& key) {
    const std::optional<Qt::Key> usSymbol = places::usSymbolAt(key.scanCode);
    if (!usSymbol)
        return key.symbol;
    const std::optional<Qt::Key> inLayout = native::layoutSymbolAt(key.scanCode);
    if (!inLayout)
        return places::isForeignScript(key.symbol) ? *usSymbol : key.symbol;
    const bool layoutIsLatin = native::layoutSymbolAt(places::scanCodeOf(Qt::Key_A)) != Qt::Key_unknown;
    if (!layoutIsLatin)
        return *usSymbol;
    return *inLayout == Qt::Key_unknown ? key.symbol : *inLayout;
}

QString keyName(const Key& key) {
    if (const std::optional<Qt::Key> symbol = places::keypadSymbolAt(key.scanCode))
        return KeyNames::tr("Keypad %1").arg(symbolName(*symbol));
    QString name = symbolName(presentSymbol(key));
    if (name.isEmpty())
        return KeyNames::tr("Key %1").arg(key.scanCode);
    const std::optional<places::Side> side = places::sideAt(key.scanCode);
    if (!side || key.modifier() == Qt::NoModifier)
        return name;
    return (*side == places::Side::Left ? KeyNames::tr("Left %1") : KeyNames::tr("Right %1")).arg(name);
}

QStringList keyNames(const KeyMap& map, Control control) {
    QStringList names;
    for (const std::optional<Key>& key : map.keys[control]) {
        if (key)
            names.append(keyName(*key));
    }
    return names;
}

QString controlName(Control control) {
    switch (control) {
    case Control::Left: return KeyNames::tr("Move left");
    case Control::Right: return KeyNames::tr("Move right");
    case Control::SoftDrop: return KeyNames::tr("Soft drop");
    case Control::HardDrop: return KeyNames::tr("Hard drop");
    case Control::Clockwise: return KeyNames::tr("Turn clockwise");
    case Control::Anticlockwise: return KeyNames::tr("Turn anticlockwise");
    case Control::HalfTurn: return KeyNames::tr("Half turn");
    case Control::Hold: return KeyNames::tr("Hold");
    case Control::Pause: return KeyNames::tr("Pause");
    case Control::Restart: return KeyNames::tr("Restart");
    }
    Q_UNREACHABLE();
}

} // namespace linefall
