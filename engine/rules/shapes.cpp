#include "engine/rules/shapes.h"

#include <algorithm>

namespace linefall {
namespace {

Cells cellsOfDrawing(std::string_view drawing) {
    Cells cells{};
    std::size_t found = 0;
    Cell pen{0, static_cast<int>(std::ranges::count(drawing, ' '))};
    for (const char mark : drawing) {
        if (mark == '#')
            cells.at(found++) = pen;
        pen = mark == ' ' ? Cell{0, pen.y - 1} : pen + Cell{1, 0};
    }
    return cells;
}

} // namespace

PieceRules drawnPiece(std::initializer_list<std::string_view> states, Cell spawnOrigin) {
    PieceRules piece{.stateCount = static_cast<int>(states.size())};
    std::ranges::transform(states, piece.shapes.begin(), cellsOfDrawing);
    piece.spawnOrigins.fill(spawnOrigin);
    return piece;
}

PieceRules pivotedPiece(Cells first, int stateCount, Cell spawnOrigin) {
    PieceRules piece{.stateCount = stateCount};
    for (int state = 0; state < stateCount; ++state) {
        piece.shapes[state] = first;
        for (Cell& cell : first)
            cell = {cell.y, -cell.x};
    }
    piece.spawnOrigins.fill(spawnOrigin);
    return piece;
}

} // namespace linefall
