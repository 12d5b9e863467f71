#include "engine/core/initial_inputs.h"

namespace linefall {
namespace {

/// Two keys struck together reach us in either order, up to about this far apart.
constexpr Millis kChordWindow{25};

int quarterTurnsOf(Action action) {
    const std::optional<Turn> turn = turnOf(action);
    return turn ? static_cast<int>(*turn) : 0;
}

} // namespace

void InitialInputs::store(Action action, Micros now) {
    if (const std::optional<Turn> turn = turnOf(action))
        noteTurn(*turn, now);
    quarterTurns_ = (quarterTurns_ + quarterTurnsOf(action)) % 4;
    hold_ = hold_ || action == Action::Hold;
}

void InitialInputs::applyAfterSpawn(Playfield& field, const Handling& handling, const Buttons& held, Events& events) {
    const bool wantsHold = (handling.initialHold == InitialInput::Tap && hold_) ||
                           (handling.initialHold == InitialInput::Held && held[Action::Hold]);
    if (wantsHold && field.hasPiece())
        field.hold(events);
    // A stored turn may be the first half of a chord whose hold arrives just after the spawn.
    const auto storedTurn = quarterTurns_ != 0 ? lastTurn_ : std::nullopt;
    applyTurn(field, handling, held, events);
    lastTurn_ = storedTurn;
}

void InitialInputs::applyAfterHold(Playfield& field, const Handling& handling, const Buttons& held, Micros now,
                                   Events& events) {
    if (lastTurn_ && now - lastTurn_->second <= kChordWindow)
        quarterTurns_ = static_cast<int>(lastTurn_->first);
    applyTurn(field, handling, held, events);
}

void InitialInputs::applyTurn(Playfield& field, const Handling& handling, const Buttons& held, Events& events) {
    int quarters = handling.initialTurn == InitialInput::Tap ? quarterTurns_ : 0;
    if (handling.initialTurn == InitialInput::Held) {
        for (const Action action : kActions)
            quarters = (quarters + (held[action] ? quarterTurnsOf(action) : 0)) % 4;
    }
    *this = {};
    if (quarters == 0 || !field.hasPiece())
        return;

    // Where the rules lack the turn that the presses add up to, it is made in quarters.
    const auto turn = static_cast<Turn>(quarters);
    const RuleSet& rules = field.rules();
    if ((turn == Turn::Half && !rules.hasHalfTurn) || (turn == Turn::Anticlockwise && !rules.hasAnticlockwise)) {
        for (int step = 0; step < quarters; ++step)
            field.turn(Turn::Clockwise, events);
    } else {
        field.turn(turn, events);
    }
}

} // namespace linefall
