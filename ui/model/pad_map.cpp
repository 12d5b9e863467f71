#include "ui/model/pad_map.h"

#include <algorithm>
#include <utility>

namespace linefall {

PadMap PadMap::defaults() {
    PadMap map;
    map.buttons[Control::Left] = {PadButton::Left, PadButton::LeftStickLeft};
    map.buttons[Control::Right] = {PadButton::Right, PadButton::LeftStickRight};
    map.buttons[Control::SoftDrop] = {PadButton::Down, PadButton::LeftStickDown};
    map.buttons[Control::HardDrop] = {PadButton::Up, PadButton::LeftStickUp};
    map.buttons[Control::Clockwise] = {PadButton::B};
    map.buttons[Control::Anticlockwise] = {PadButton::A};
    map.buttons[Control::HalfTurn] = {PadButton::Y};
    map.buttons[Control::Hold] = {PadButton::LeftBumper, PadButton::RightBumper};
    map.buttons[Control::Pause] = {PadButton::Start};
    map.buttons[Control::Restart] = {PadButton::Back};
    return map;
}

std::optional<Control> PadMap::controlFor(PadButton button) const {
    for (const Control control : kControls) {
        if (std::ranges::count(buttons[control], std::optional(button)) > 0)
            return control;
    }
    return std::nullopt;
}

void PadMap::bind(Control control, std::size_t slot, PadButton button) {
    std::optional<PadButton> displaced = std::exchange(buttons[control][slot], std::nullopt);
    if (displaced == button)
        displaced.reset();
    for (auto& pair : buttons.values) {
        for (std::optional<PadButton>& other : pair) {
            if (other == button)
                other = std::exchange(displaced, std::nullopt);
        }
    }
    buttons[control][slot] = button;
}

} // namespace linefall
