#pragma once

#include "engine/core/playfield.h"

namespace linefall {

/// What a pacing acts on during one call.
struct Moment {
    Playfield& field;
    const Handling& handling;
    const Buttons& held;
    Micros now;
    Events& events;
};

} // namespace linefall
