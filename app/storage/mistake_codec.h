#pragma once

#include "ui/model/mistake_book.h"

/// The file of the player's mistakes; docs/coach.md describes it.
namespace linefall::mistakes {

/// Several times what a full book takes.
inline constexpr qint64 kLongestFile = 2'000'000;

struct Reading {
    QList<Puzzle> puzzles;
    bool isDamaged = false; ///< Something in it could not be read; `puzzles` is the rest.
    bool isNewer = false;   ///< A later version wrote it. Nothing was read.
};

QByteArray contentsOf(const QList<Puzzle>& puzzles);
Reading read(const QByteArray& contents);

} // namespace linefall::mistakes
