#include "ui/theme/logo.h"

#include "ui/theme/themes.h"

#include <QPainter>

namespace linefall {

void drawLogo(QPainter& painter, const QRectF& square) {
    const Theme theme = themeFor({});
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.translate(square.topLeft());
    painter.scale(square.width() / 16, square.height() / 16);
    painter.setBrush(QColor(0x242A3C));
    painter.drawRoundedRect(QRectF(0, 0, 16, 16), 3.4, 3.4);
    const auto drawBlocks = [&](Block block, std::initializer_list<QPointF> corners) {
        painter.setBrush(theme.blocks[block]);
        for (const QPointF corner : corners)
            painter.drawRoundedRect(QRectF(corner, QSizeF(3.3, 3.3)), 0.6, 0.6);
    };
    drawBlocks(Block::T, {{2.6, 2.2}, {6.35, 2.2}, {10.1, 2.2}, {6.35, 5.95}});
    drawBlocks(Block::I, {{2.6, 10.5}});
    drawBlocks(Block::O, {{10.1, 10.5}});
    painter.restore();
}

QIcon applicationIcon() {
    QIcon icon;
    for (const int size : {32, 128}) {
        QPixmap pixmap(size, size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        drawLogo(painter, pixmap.rect());
        painter.end();
        icon.addPixmap(pixmap);
    }
    return icon;
}

} // namespace linefall
