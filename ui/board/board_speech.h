#pragma once

#include "engine/core/position.h"

#include <QCoreApplication>

namespace linefall {

/// A board in words, for screen readers.
class BoardSpeech {
    Q_DECLARE_TR_FUNCTIONS(BoardSpeech)

public:
    /// Has Qt ask each BoardView for its description only when a reader wants it. May be called again.
    static void install();

    /// The piece and its place, the next and held pieces, and the height of each column. Counts from the bottom left.
    static QString describe(const Position& position, bool withNext);

    /// False if the piece has only fallen: a reader could never keep up with that.
    static bool isNews(const Position& before, const Position& after);
};

} // namespace linefall
