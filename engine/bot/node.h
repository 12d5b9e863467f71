#pragma once

#include "engine/bot/stack.h"

namespace linefall::bot {

/// A position between two pieces, as the beam search keeps it.
struct Node {
    /// Longer runs of clears earn no more.
    static constexpr int kLongestStreak = 11;

    Stack stack;

    /// The piece that can be played in place of the next. With nothing held, the piece in play serves as one: to play
    /// the next instead is to hold it.
    PieceType reserve = PieceType::O;

    std::uint8_t clearStreak = 0;
    bool backToBack = false;
    std::uint8_t incoming = 0; ///< Rows of garbage that wait to rise.
};

} // namespace linefall::bot
