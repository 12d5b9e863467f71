#include "engine/analysis/perfect_clear_moves.h"

#include <algorithm>

namespace linefall {
namespace {

constexpr int kSearchedRows = LowMoves::kMostRows + 2;

constexpr LowCells shiftedBy(LowCells places, int shift) { return shift >= 0 ? places << shift : places >> -shift; }

/// With all that shifts and falls lead to.
LowCells slidFrom(LowCells places, LowCells fits) {
    constexpr LowCells kLastColumn = LowMoves::kFirstColumn << (LowMoves::kStride - 1);
    for (LowCells before = 0; places != before;) {
        before = places;
        places |= fits & (places >> LowMoves::kStride | (places & ~kLastColumn) << 1 |
                          (places & ~LowMoves::kFirstColumn) >> 1);
    }
    return places;
}

} // namespace

LowMoves::LowMoves(const RuleSet& rules, PieceType type) : type_(type), stateCount_(rules.pieces[type].stateCount) {
    const PieceRules& piece = rules.pieces[type];
    for (int state = 0; state < stateCount_; ++state) {
        const Cells& cells = piece.shapes[state];
        const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::x);
        const auto [bottom, top] = std::ranges::minmax(cells, {}, &Cell::y);
        Shape& shape = shapes_[state];
        shape.corner = {left.x, bottom.y};
        shape.size = {right.x - left.x + 1, top.y - bottom.y + 1};
        shape.inside = kFirstColumn * ((1U << (rules.width - shape.size.x + 1)) - 1);
        for (std::size_t index = 0; index < cells.size(); ++index) {
            shape.offsets[index] = (cells[index].y - bottom.y) * kStride + cells[index].x - left.x;
            shape.cells |= LowCells{1} << shape.offsets[index];
        }
    }
    for (int from = 0; from < stateCount_; ++from) {
        for (const Action action : {Action::Clockwise, Action::Anticlockwise, Action::HalfTurn}) {
            Rotation rotation{.to = (from + static_cast<int>(*turnOf(action))) % stateCount_};
            if (!rules.offers(action) || rotation.to == from)
                continue;
            rotation.tests.pushBack(testOf(from, rotation.to, {}, rules.width));
            for (const Cell kick : piece.kicks[from][rotation.to])
                rotation.tests.pushBack(testOf(from, rotation.to, kick, rules.width));
            rotations_[from].pushBack(rotation);
        }
    }
}

LowMoves::Test LowMoves::testOf(int from, int to, Cell kick, int width) const {
    const Cell move = kick + shapes_[to].corner + Cell{-shapes_[from].corner.x, -shapes_[from].corner.y};
    Test test{.shift = move.y * kStride + move.x};
    for (int place = 0; place < kSearchedRows * kStride; ++place) {
        const Cell end = Cell{place % kStride, place / kStride} + move;
        if (end.x >= 0 && end.x + shapes_[to].size.x <= width && end.y >= 0)
            (end.y < kSearchedRows ? test.within : test.above) |= LowCells{1} << place;
    }
    return test;
}

Piece LowMoves::pieceAt(int state, int place) const {
    const Cell corner = shapes_[state].corner;
    return {type_, state, {place % kStride - corner.x, place / kStride - corner.y}};
}

LowMoves::Places LowMoves::restingPlaces(LowCells field, int height) const {
    Places fits{};
    Places resting{};
    Places reached{};
    bool needsTurns = false;
    for (int state = 0; state < stateCount_; ++state) {
        const Shape& shape = shapes_[state];
        fits[state] = shape.inside;
        for (const int offset : shape.offsets)
            fits[state] &= ~(field >> offset);
        resting[state] = fits[state] & ~(fits[state] << kStride) & rowsBelow(std::max(0, height - shape.size.y + 1));
        reached[state] = slidFrom(shape.inside & ~rowsBelow(height), fits[state]);
        needsTurns = needsTurns || (resting[state] & ~reached[state]) != 0;
    }
    if (needsTurns)
        spread(reached, fits);

    for (int state = 0; state < stateCount_; ++state) {
        resting[state] &= reached[state];
        for (int twin = 0; twin < state; ++twin) {
            if (shapes_[twin].cells == shapes_[state].cells)
                resting[state] &= ~resting[twin];
        }
    }
    return resting;
}

/// Turns from every place that has been reached, and slides on, until nothing is new.
void LowMoves::spread(Places& reached, const Places& fits) const {
    for (Places turned{}; turned != reached;) {
        for (int from = 0; from < stateCount_; ++from) {
            const LowCells fresh = reached[from] & ~turned[from];
            turned[from] = reached[from];
            for (const Rotation& rotation : rotations_[from]) {
                LowCells waiting = fresh;
                LowCells ends = 0;
                for (const Test* test = rotation.tests.begin(); waiting != 0 && test != rotation.tests.end(); ++test) {
                    const LowCells fitting = shiftedBy(waiting & test->within, test->shift) & fits[rotation.to];
                    ends |= fitting;
                    waiting &= ~(shiftedBy(fitting, -test->shift) | test->above);
                }
                if ((ends & ~reached[rotation.to]) != 0)
                    reached[rotation.to] = slidFrom(reached[rotation.to] | ends, fits[rotation.to]);
            }
        }
    }
}

} // namespace linefall
