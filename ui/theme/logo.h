#pragma once

#include <QIcon>

namespace linefall {

/// The application's icon: a piece about to complete a line.
QIcon applicationIcon();

void drawLogo(QPainter& painter, const QRectF& square);

} // namespace linefall
