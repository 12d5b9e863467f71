#include "engine/rules/rule_sets.h"
#include "engine/rules/shapes.h"

#include <algorithm>

namespace linefall {
namespace {

PerPiece<PieceRules> brickPieces() {
    using enum PieceType;
    constexpr int kTopRow = 19;
    PerPiece<PieceRules> pieces;
    pieces[I] = drawnPiece({".#.. .#.. .#.. .#..", ".... #### .... ...."}, {3, kTopRow});
    pieces[T] = drawnPiece({".#. .## .#.", "... ### .#.", ".#. ##. .#.", ".#. ### ..."}, {4, kTopRow});
    pieces[S] = drawnPiece({".#. .## ..#", "... .## ##."}, {4, kTopRow});
    pieces[Z] = drawnPiece({"..# .## .#.", "... ##. .##"}, {4, kTopRow});
    pieces[L] = drawnPiece({".#. .#. .##", "... ### #..", "##. .#. .#.", "..# ### ..."}, {4, kTopRow});
    pieces[J] = drawnPiece({".## .#. .#.", "... ### ..#", ".#. .#. ##.", "#.. ### ..."}, {4, kTopRow});
    pieces[O] = drawnPiece({"## ##"}, {4, kTopRow});

    for (const PieceType type : {T, S, Z, L, J}) {
        auto& kicks = pieces[type].kicks;
        kicks[0][1] = {{-1, 0}, {1, 0}, {-1, 1}, {1, 1}};
        kicks[1][0] = kicks[1][2] = {{0, -1}};
        kicks[2][3] = {{0, -1}, {-1, 0}, {1, 0}, {1, -1}};
        kicks[3][0] = {{-1, 0}};
    }
    pieces[I].kicks[0][1] = {{-1, 0}, {1, 0}, {-2, 0}, {2, 0}};
    pieces[I].kicks[1][0] = {{0, 1}, {-1, 0}, {0, 2}, {-2, 2}};

    // It is the lowest cell, not the box, that enters on the top row.
    for (PieceRules& piece : pieces.values) {
        for (int state = 0; state < piece.stateCount; ++state)
            piece.spawnOrigins[state].y -= std::ranges::min(piece.shapes[state], {}, &Cell::y).y;
    }
    return pieces;
}

Micros brickTick(const Tally& tally) {
    constexpr Millis kFastest{50};
    std::chrono::nanoseconds tick = Millis(500);
    for (int level = 1; level < tally.level && tick > kFastest; ++level)
        tick = tick * 85 / 100;
    return std::max<Micros>(std::chrono::round<Micros>(tick), kFastest);
}

} // namespace

const RuleSet& brickRules() {
    static const RuleSet rules{
        .id = "brick",
        .look = NativeLook::Handheld,
        .pieces = brickPieces(),
        .randomizer = RandomizerPolicy::UniformTurned,
        .previews = 1,
        .hasAnticlockwise = false,
        .softDrop = SoftDropPolicy::FastTick,
        .hardDrop = HardDropPolicy::Land,
        .topOut = TopOutPolicy::LockedAnyAbove,
        .fastTick = Millis(40),
        .wipePerCell = Millis(15),
        .entersOnTick = true,
        .startLevels = {1, 1},
        .level = [](int /*startLevel*/, const Tally& tally) { return 1 + static_cast<int>(tally.score / 30); },
        .tickInterval = brickTick,
        .scoring = {.points = {{{{0, 1, 3, 7, 15}}}}},
    };
    return rules;
}

} // namespace linefall
