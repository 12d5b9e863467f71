#pragma once

#include "engine/core/rule_set.h"

#include <cstdint>

namespace linefall {

/// The bottom rows of a board, ten bits a row from the bottom left, whatever its width.
using LowCells = std::uint64_t;

/// Finds where a piece can come to rest on a stack of at most four rows, for all its places at once. A set of places
/// is a LowCells too: each bit is the bottom left corner of the piece's bounds.
///
/// Above the stack every state and column is taken to be in reach. Two rows of that air are searched, since no turn
/// from higher up ends inside the stack.
class LowMoves {
public:
    static constexpr int kMostRows = 4;
    static constexpr int kStride = Board::kMaxWidth;

    /// The places of each state.
    using Places = std::array<LowCells, 4>;

    LowMoves(const RuleSet& rules, PieceType type);

    /// The lowest `count` rows, ten cells wide.
    static constexpr LowCells rowsBelow(int count) { return (LowCells{1} << (count * kStride)) - 1; }

    /// Column 0 of every row that is searched.
    static constexpr LowCells kFirstColumn = 0x0004'0100'4010'0401;

    /// Those that shifts, turns and single rows down lead to, and that lie wholly below `height`, as `field` must.
    /// Where two states fill the same cells, only one is given.
    Places restingPlaces(LowCells field, int height) const;

    LowCells cellsAt(int state, int place) const { return shapes_[state].cells << place; }
    Piece pieceAt(int state, int place) const;

private:
    struct Shape {
        LowCells cells = 0;
        std::array<int, 4> offsets{};
        Cell corner; ///< From the piece's origin.
        Cell size;
        LowCells inside = 0; ///< The places between the walls.
    };

    /// One test of a turn. From other places than these it hits a wall or the floor.
    struct Test {
        int shift = 0;
        LowCells within = 0; ///< It ends in the rows that are searched.
        LowCells above = 0;  ///< It ends above them, and so succeeds.
    };

    struct Rotation {
        int to = 0;
        FixedVector<Test, 6> tests;
    };

    Test testOf(int from, int to, Cell kick, int width) const;
    void spread(Places& reached, const Places& fits) const;

    PieceType type_;
    int stateCount_;
    std::array<Shape, 4> shapes_;
    std::array<FixedVector<Rotation, 3>, 4> rotations_;
};

} // namespace linefall
