#include "engine/core/position.h"

#include <algorithm>
#include <utility>

namespace linefall {

int LockResult::garbageCleared() const {
    if (clear.lines == 0)
        return 0;
    Board cleared = stamped;
    cleared.removeRows(clear.rows);
    return stamped.garbageRowCount() - cleared.garbageRowCount();
}

int Position::dropDistance() const {
    int distance = 0;
    while (fits(piece->moved({0, -distance - 1})))
        ++distance;
    return distance;
}

Spin Position::spin() const {
    if (!rules->scoring.bonuses || piece->type != PieceType::T || lastMove == LastMove::Other)
        return Spin::None;

    // The corners of the T's box, clockwise from the top left: those of index `state` and the next flank its point.
    static constexpr std::array<Cell, 4> kCorners{{{0, 2}, {2, 2}, {2, 0}, {0, 0}}};
    const auto filled = [this](int corner) {
        return board.isSolid(piece->origin + kCorners[(piece->state + corner) % 4]) ? 1 : 0;
    };
    const int front = filled(0) + filled(1);
    if (front + filled(2) + filled(3) < 3)
        return Spin::None;
    return front == 2 || lastMove == LastMove::FifthKick ? Spin::Full : Spin::Mini;
}

bool Position::isCovered() const {
    return std::ranges::any_of(cells(), [this](Cell cell) { return board.columnHeight(cell.x) > cell.y; });
}

bool Position::spawn(Deal deal) {
    piece = rules->spawned(deal);
    lastMove = LastMove::Other;
    if (rules->topOut != TopOutPolicy::LockedOverlap && !fits(*piece)) {
        piece.reset();
        return false;
    }
    if (rules->fallsOnSpawn)
        fall();
    return true;
}

bool Position::slide(Cell offset) {
    const Piece moved = piece->moved(offset);
    if (!fits(moved))
        return false;
    piece = moved;
    lastMove = LastMove::Other;
    return true;
}

bool Position::turn(Turn turn) {
    const PieceRules& table = rules->pieces[piece->type];
    const Piece turned{piece->type, (piece->state + static_cast<int>(turn)) % table.stateCount, piece->origin};
    const Kicks& kicks = table.kicks[piece->state][turned.state];
    for (std::size_t test = 1; test <= kicks.size() + 1; ++test) {
        const Piece candidate = test == 1 ? turned : turned.moved(kicks[test - 2]);
        if (fits(candidate)) {
            piece = candidate;
            lastMove = test == 5 && turn != Turn::Half ? LastMove::FifthKick : LastMove::Turn;
            return true;
        }
    }
    return false;
}

LockResult Position::lock() {
    const Cells locked = cells();
    const Spin lockedSpin = spin();
    const bool overlapped = !board.fits(locked);
    const auto isAbove = [this](Cell cell) { return cell.y >= rules->height; };
    for (const Cell cell : locked) {
        if (!isAbove(cell) || rules->topOut == TopOutPolicy::LockedAllAbove)
            board.set(cell, blockOf(piece->type));
    }
    piece.reset();
    holdUsed = false;

    LockResult result{.stamped = board};
    switch (rules->topOut) {
    case TopOutPolicy::LockedAllAbove: result.toppedOut = std::ranges::all_of(locked, isAbove); break;
    case TopOutPolicy::LockedAnyAbove: result.toppedOut = std::ranges::any_of(locked, isAbove); break;
    case TopOutPolicy::LockedOverlap: result.toppedOut = overlapped; break;
    case TopOutPolicy::TopRowFilled: break;
    }
    if (result.toppedOut)
        return result;

    result.clear = clearRows(lockedSpin);
    result.toppedOut = rules->topOut == TopOutPolicy::TopRowFilled && board.rowBits(rules->height - 1) != 0;
    return result;
}

LockResult Position::lockAt(const Piece& placed, Spin spin) {
    static constexpr PerSpin<LastMove> kLastMoves{{LastMove::Other, LastMove::Turn, LastMove::FifthKick}};
    piece = placed;
    lastMove = kLastMoves[spin];
    return lock();
}

std::optional<PieceType> Position::swapWithHold() {
    holdUsed = true;
    return std::exchange(hold, piece->type);
}

Clear Position::clearRows(Spin spin) {
    Clear clear{.rows = board.fullRows(), .spin = spin};
    clear.lines = static_cast<int>(clear.rows.count());
    if (clear.lines == 0) {
        clearStreak = 0;
        return clear;
    }
    board.removeRows(clear.rows);
    if (rules->scoring.bonuses) {
        clear.backToBack = backToBack && clear.isDifficult();
        clear.combo = clearStreak++;
        clear.perfect = board.stackHeight() == 0;
        backToBack = clear.isDifficult();
    }
    return clear;
}

} // namespace linefall
