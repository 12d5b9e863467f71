#include "ui/board/marks.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace linefall {
namespace {

/// In a square from -1 to 1.
QPainterPath signOf(MarkKind kind) {
    QPainterPath sign;
    switch (kind) {
    case MarkKind::Played:
        sign.addPolygon(QPolygonF{QPointF(-0.8, -0.8), QPointF(0.8, 0.8)});
        sign.addPolygon(QPolygonF{QPointF(-0.8, 0.8), QPointF(0.8, -0.8)});
        break;
    case MarkKind::Better: sign.addPolygon(QPolygonF({{-1, 0.1}, {-0.3, 0.8}, {1, -0.7}})); break;
    case MarkKind::Target: sign.addEllipse(QPointF(), 0.9, 0.9); break;
    }
    return sign;
}

} // namespace

QRect markBounds(const Mark& mark, const BoardLayout& layout) {
    QRect bounds;
    for (const Cell cell : mark.cells)
        bounds |= layout.cellRect(cell);
    return bounds & layout.field();
}

void paintMark(QPainter& painter, const Mark& mark, const BoardLayout& layout, const Theme& theme) {
    const QColor colour = mark.kind == MarkKind::Played   ? theme.danger
                          : mark.kind == MarkKind::Better ? theme.good
                                                          : theme.accent;
    QRegion area;
    for (const Cell cell : mark.cells)
        area += layout.cellRect(cell) & layout.field();
    QPainterPath outline;
    outline.addRegion(area);
    outline = outline.simplified();

    // Strokes are clipped to the piece, which leaves their inner half.
    const int line = std::max(2, layout.cells(0.1));
    painter.save();
    painter.setClipRegion(area);
    painter.fillRect(area.boundingRect(), withAlpha(blend(theme.well, colour, 0.3), 0.6));
    QPen pen(theme.well, 2 * line + 2, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin);
    painter.strokePath(outline, pen);
    pen.setColor(colour);
    pen.setWidth(2 * line);
    if (mark.kind == MarkKind::Played) {
        const double quarter = layout.cell / 4.0 / pen.width();
        pen.setDashPattern({quarter * 1.2, quarter * 0.8});
        pen.setDashOffset(quarter * 0.6);
    }
    painter.strokePath(outline, pen);

    painter.setRenderHint(QPainter::Antialiasing);
    const QPainterPath sign = QTransform::fromScale(layout.cell * 0.17, layout.cell * 0.17).map(signOf(mark.kind));
    for (const Cell cell : mark.cells) {
        painter.strokePath(sign.translated(QRectF(layout.cellRect(cell)).center()),
                           QPen(colour, line * 0.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }
    painter.restore();
}

} // namespace linefall
