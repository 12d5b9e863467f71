#include "engine/bot/stack.h"

#include <algorithm>

namespace linefall::bot {

Stack Stack::of(const Board& board) {
    Stack stack;
    for (int y = 0, height = std::min(board.stackHeight(), kRows); y < height; ++y) {
        for (int x = 0; x < board.width(); ++x) {
            stack.columns[x] |= (board.rowBits(y) >> x & 1U) << y;
            stack.garbage |= (board.at({x, y}) == Block::Garbage ? 1U : 0U) << y;
        }
    }
    return stack;
}

void Stack::removeRows(Column rows) {
    for (; rows != 0; rows = (rows & (rows - 1)) >> 1U) {
        const Column below = (rows & (0 - rows)) - 1;
        const auto close = [below](Column& column) { column = (column & below) | (column >> 1U & ~below); };
        std::ranges::for_each(columns, close);
        close(garbage);
    }
}

void Stack::raiseGarbage(int rows, int holeColumn) {
    const Column raised = (1U << rows) - 1;
    for (int x = 0; x < Board::kMaxWidth; ++x)
        columns[x] = (columns[x] << rows | (x == holeColumn ? 0 : raised)) & kAllRows;
    garbage = (garbage << rows | raised) & kAllRows;
}

} // namespace linefall::bot
