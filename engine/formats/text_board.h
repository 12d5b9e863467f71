#pragma once

#include "engine/core/board.h"
#include "engine/formats/parsed.h"

#include <QStringList>

namespace linefall {

/// A board as rows of text, from its highest filled row down: '.' is empty, 'X' grey and a piece's letter its colour.
QStringList boardToRows(const Board& board);

/// Letter case and spaces around a row do not matter.
Parsed<Board> boardFromRows(const QStringList& rows, int width);

} // namespace linefall
