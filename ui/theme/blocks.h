#pragma once

#include "ui/theme/theme.h"

class QPainter;

namespace linefall {

/// Draws one square of a piece in the theme's style, with its pattern if the theme has them. A gap is left round
/// it. Block::Empty has no pattern, and serves for the unlit cells of an LCD.
void drawBlock(QPainter& painter, const QRect& square, const Theme& theme, Block block, const QColor& colour);

} // namespace linefall
