#include "engine/bot/clockless_play.h"

namespace linefall::bot {

bool playPlacement(Playfield& field, const Placement& placement, Events& events) {
    const std::optional<std::vector<Step>> path = pathTo(field.position(), placement);
    if (!path)
        return false;
    for (const Step step : *path) {
        switch (step) {
        case Step::Left: field.shift(Direction::Left, events); break;
        case Step::Right: field.shift(Direction::Right, events); break;
        case Step::Clockwise: field.turn(Turn::Clockwise, events); break;
        case Step::Anticlockwise: field.turn(Turn::Anticlockwise, events); break;
        case Step::HalfTurn: field.turn(Turn::Half, events); break;
        case Step::Down: field.fall(); break;
        case Step::Hold: field.hold(events); break;
        case Step::Drop:
            while (field.fall()) {}
            field.lock(events);
            break;
        }
    }
    if (!field.isOver())
        field.spawn(events);
    return true;
}

} // namespace linefall::bot
