#include "ui/model/key_map.h"

namespace linefall {

KeyMap KeyMap::defaults() {
    KeyMap map;
    map.keys[Control::Left] = {Key{Qt::Key_Left}};
    map.keys[Control::Right] = {Key{Qt::Key_Right}};
    map.keys[Control::SoftDrop] = {Key{Qt::Key_Down}};
    map.keys[Control::HardDrop] = {Key{Qt::Key_Space}};
    map.keys[Control::Clockwise] = {Key{Qt::Key_Up}, Key{Qt::Key_X}};
    map.keys[Control::Anticlockwise] = {Key{Qt::Key_Z}};
    map.keys[Control::HalfTurn] = {Key{Qt::Key_A}};
    map.keys[Control::Hold] = {Key{Qt::Key_C}, Key{Qt::Key_Shift}};
    map.keys[Control::Pause] = {Key{Qt::Key_P}, Key{Qt::Key_Escape}};
    map.keys[Control::Restart] = {Key{Qt::Key_R}};
    return map;
}

std::optional<Control> KeyMap::controlFor(const Key& key) const {
    for (const Control control : kControls) {
        for (const std::optional<Key>& bound : keys[control]) {
            if (bound && bound->isSameKeyAs(key))
                return control;
        }
    }
    return std::nullopt;
}

} // namespace linefall
