#include "engine/core/rule_set.h"

namespace linefall {

bool RuleSet::offers(Action action) const {
    switch (action) {
    case Action::HardDrop: return hardDrop != HardDropPolicy::None;
    case Action::Anticlockwise: return hasAnticlockwise;
    case Action::HalfTurn: return hasHalfTurn;
    case Action::Hold: return hasHold;
    default: return true;
    }
}

Cells RuleSet::cellsOf(const Piece& piece) const {
    Cells cells = pieces[piece.type].shapes[piece.state];
    for (Cell& cell : cells)
        cell = cell + piece.origin;
    return cells;
}

Piece RuleSet::spawned(Deal deal) const { return {deal.type, deal.state, pieces[deal.type].spawnOrigins[deal.state]}; }

} // namespace linefall
