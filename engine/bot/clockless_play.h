#pragma once

#include "engine/bot/placement.h"
#include "engine/core/playfield.h"

namespace linefall::bot {

/// Takes the piece to the placement step by step, locks it and brings in the next, all in no time. False, with
/// nothing changed, if there is no way there.
bool playPlacement(Playfield& field, const Placement& placement, Events& events);

} // namespace linefall::bot
