#include "ui/model/key_map.h"

#include "ui/platform/key_places.h"

namespace linefall {

Qt::KeyboardModifier Key::modifier() const {
    switch (symbol) {
    case Qt::Key_Shift: return Qt::ShiftModifier;
    case Qt::Key_Control: return Qt::ControlModifier;
    case Qt::Key_Alt: return Qt::AltModifier;
    case Qt::Key_Meta:
    case Qt::Key_Super_L:
    case Qt::Key_Super_R: return Qt::MetaModifier;
    default: return Qt::NoModifier;
    }
}

KeyMap KeyMap::defaults() {
    const auto placed = [](Qt::Key letter) { return Key{letter, places::scanCodeOf(letter)}; };
    KeyMap map;
    map.keys[Control::Left] = {Key{Qt::Key_Left}};
    map.keys[Control::Right] = {Key{Qt::Key_Right}};
    map.keys[Control::SoftDrop] = {Key{Qt::Key_Down}};
    map.keys[Control::HardDrop] = {Key{Qt::Key_Space}};
    map.keys[Control::Clockwise] = {Key{Qt::Key_Up}, placed(Qt::Key_X)};
    map.keys[Control::Anticlockwise] = {placed(Qt::Key_Z)};
    map.keys[Control::HalfTurn] = {placed(Qt::Key_A)};
    map.keys[Control::Hold] = {placed(Qt::Key_C), Key{Qt::Key_Shift}};
    map.keys[Control::Pause] = {placed(Qt::Key_P), Key{Qt::Key_Escape}};
    map.keys[Control::Restart] = {placed(Qt::Key_R)};
    return map;
}

std::optional<Control> KeyMap::controlFor(const Key& key) const {
    std::optional<Control> bySymbol;
    for (const Control control : kControls) {
        for (const std::optional<Key>& bound : keys[control]) {
            if (!bound || !bound->isSameKeyAs(key))
                continue;
            if (bound->scanCode == key.scanCode)
                return control;
            bySymbol = bySymbol.value_or(control);
        }
    }
    return bySymbol;
}

} // namespace linefall
