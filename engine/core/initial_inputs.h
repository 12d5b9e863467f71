#pragma once

#include "engine/core/playfield.h"

namespace linefall {

/// Turns and holds given before a piece appears, which take effect as it spawns.
class InitialInputs {
public:
    /// Notes a press made while no piece is in play.
    void store(Action action, Micros now);

    /// Notes the press of a turn: if hold follows at once, it was meant for the incoming piece.
    void noteTurn(Turn turn, Micros now) { lastTurn_ = {turn, now}; }

    /// Acts on a piece that has just come from the queue: hold first, then the turn with its normal kicks.
    void applyAfterSpawn(Playfield& field, const Handling& handling, const Buttons& held, Events& events);

    /// Acts on a piece that a press of hold has just brought in.
    void applyAfterHold(Playfield& field, const Handling& handling, const Buttons& held, Micros now, Events& events);

    bool operator==(const InitialInputs&) const = default;

private:
    void applyTurn(Playfield& field, const Handling& handling, const Buttons& held, Events& events);

    int quarterTurns_ = 0;
    bool hold_ = false;
    std::optional<std::pair<Turn, Micros>> lastTurn_;
};

} // namespace linefall
