#include "engine/analysis/finesse.h"

#include "engine/core/position.h"

#include <algorithm>
#include <deque>
#include <map>
#include <vector>

namespace linefall {
namespace {

using PressTable = std::map<Cells, int>;

/// A piece's cells in a form that is equal for all states and heights that drop to the same place.
Cells footprint(const RuleSet& rules, const Piece& piece) {
    Cells cells = rules.cellsOf(piece);
    const int bottom = std::ranges::min(cells, {}, &Cell::y).y;
    for (Cell& cell : cells)
        cell.y -= bottom;
    std::ranges::sort(cells);
    return cells;
}

std::vector<Piece> onePressAway(const RuleSet& rules, const Piece& from) {
    std::vector<Piece> reached;
    Position open(rules);
    for (const Direction direction : {Direction::Left, Direction::Right}) {
        open.piece = from;
        open.shift(direction);
        reached.push_back(*open.piece);
        while (open.shift(direction)) {}
        reached.push_back(*open.piece);
    }
    for (const Action action : {Action::Clockwise, Action::Anticlockwise}) {
        open.piece = from;
        if (rules.offers(action) && open.turn(*turnOf(action)))
            reached.push_back(*open.piece);
    }
    return reached;
}

PressTable searchPresses(const RuleSet& rules, Deal deal) {
    PressTable table;
    std::vector<std::pair<int, int>> seen;
    for (std::deque<std::pair<Piece, int>> open{{rules.spawned(deal), 0}}; !open.empty(); open.pop_front()) {
        const auto [piece, presses] = open.front();
        const std::pair stateAndColumn{piece.state, piece.origin.x};
        if (std::ranges::find(seen, stateAndColumn) != seen.end())
            continue;
        seen.push_back(stateAndColumn);
        table.try_emplace(footprint(rules, piece), presses);
        for (const Piece& next : onePressAway(rules, piece))
            open.emplace_back(next, presses + 1);
    }
    return table;
}

} // namespace

std::optional<int> fewestPresses(const RuleSet& rules, int spawnState, const Piece& placed) {
    thread_local std::map<std::tuple<const RuleSet*, PieceType, int>, PressTable> tables;
    PressTable& table = tables[{&rules, placed.type, spawnState}];
    if (table.empty())
        table = searchPresses(rules, {placed.type, spawnState});
    const auto found = table.find(footprint(rules, placed));
    return found == table.end() ? std::nullopt : std::optional(found->second);
}

int finesseCost(Action action) {
    if (action == Action::HalfTurn)
        return 2;
    return directionOf(action) || turnOf(action) ? 1 : 0;
}

} // namespace linefall
