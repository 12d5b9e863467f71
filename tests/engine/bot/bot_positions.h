#pragma once

#include "engine/bot/situation.h"
#include "tests/support/test_game.h"

namespace linefall::test {

/// A T-spin double waits in columns 2 to 4, under a roof on its left.
inline QStringList doubleSlotRows() { return {"XXX.......", "XX...XXXXX", "XXX.XXXXXX"}; }

/// The first of `pieces` has just entered, and the rest are the previews.
inline Position positionOf(const QString& rules, const QStringList& rows, std::string_view pieces) {
    Position position(rulesOf(rules));
    position.board = boardOf(rows, position.rules->width);
    for (const char letter : pieces.substr(1))
        position.queue.pushBack({*pieceFromLetter(letter)});
    position.spawn({*pieceFromLetter(pieces[0])});
    return position;
}

/// Ragged columns of up to `height` rows, with caves and overhangs and no full row.
inline Board raggedBoard(Random& random, int height, int width = 10) {
    Board board(width);
    const int percentFilled = 35 + random.below(50);
    for (int x = 0; x < width; ++x) {
        // The middle is kept lower, so that pieces can still enter a tall board.
        const int top = (x >= 3 && x <= 6 ? std::min(height, 21) : height) - random.below(5);
        for (int y = 0; y < top; ++y) {
            if (random.below(100) < percentFilled && x != y % width)
                board.set({x, y}, Block::Garbage);
        }
    }
    return board;
}

inline int holeCount(const Board& board) {
    int holes = 0;
    for (int x = 0; x < board.width(); ++x) {
        for (int y = 0, height = board.columnHeight(x); y < height; ++y)
            holes += board.isSolid({x, y}) ? 0 : 1;
    }
    return holes;
}

} // namespace linefall::test
