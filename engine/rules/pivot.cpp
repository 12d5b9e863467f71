#include "engine/rules/rule_sets.h"
#include "engine/rules/shapes.h"

#include <algorithm>

namespace linefall {
namespace {

PerPiece<PieceRules> pivotPieces() {
    using enum PieceType;
    constexpr Cell kSpawn{3, 19};
    PerPiece<PieceRules> pieces;
    pieces[T] = pivotedPiece({{{0, 0}, {1, 0}, {0, 1}, {0, -1}}}, 4, kSpawn);
    pieces[L] = pivotedPiece({{{0, 0}, {1, 0}, {-1, 0}, {-1, -1}}}, 4, kSpawn);
    pieces[J] = pivotedPiece({{{0, 0}, {1, 0}, {-1, 0}, {-1, 1}}}, 4, kSpawn);
    pieces[I] = pivotedPiece({{{0, 0}, {1, 0}, {-1, 0}, {-2, 0}}}, 2, kSpawn);
    pieces[Z] = pivotedPiece({{{0, 0}, {0, 1}, {-1, 0}, {-1, -1}}}, 2, kSpawn);
    pieces[S] = pivotedPiece({{{0, 0}, {0, -1}, {-1, 0}, {-1, 1}}}, 2, kSpawn);
    pieces[O] = pivotedPiece({{{0, 0}, {-1, 0}, {-1, -1}, {0, -1}}}, 1, kSpawn);
    return pieces;
}

Micros pivotTick(const Tally& tally) { return std::max<Micros>(Millis(500) - Micros(10) * tally.moves, Millis(5)); }

} // namespace

const RuleSet& pivotRules() {
    static const RuleSet rules{
        .id = "pivot",
        .look = NativeLook::Flat,
        .width = 9,
        .pieces = pivotPieces(),
        .randomizer = RandomizerPolicy::Uniform,
        .softDrop = SoftDropPolicy::Tick,
        .topOut = TopOutPolicy::TopRowFilled,
        .tickInterval = pivotTick,
        .scoring = {.points = {{{{0, 1, 2, 3, 4}}}}},
    };
    return rules;
}

} // namespace linefall
