#include "ui/widgets/figure_grid.h"

#include "ui/theme/text.h"
#include "ui/theme/theme.h"

#include <QPainter>

namespace linefall {

FigureGrid::FigureGrid(QWidget* parent) : QWidget(parent) { setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum); }

void FigureGrid::setFigures(const QList<Figure>& figures, int rows) {
    figures_ = figures;
    rows_ = rows;
    QStringList spoken;
    for (const Figure& figure : figures)
        spoken << figure.label + u' ' + figure.value;
    setAccessibleName(spoken.join(QStringLiteral(", ")));
    updateGeometry();
    update();
}

QSize FigureGrid::sizeHint() const { return {0, fontMetrics().height() * (6 * rows_ + 2) / 2}; }

void FigureGrid::paintEvent(QPaintEvent* /*event*/) {
    const int em = font().pixelSize();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().color(role::kSurface));
    painter.drawRoundedRect(rect(), em / 2.0, em / 2.0);

    const int count = static_cast<int>(figures_.size());
    const int columns = std::max(1, (count + rows_ - 1) / rows_);
    const QSize cell((width() - em) / columns, (height() - em) / rows_);
    for (int index = 0; index < count; ++index) {
        const int row = index / columns;
        const int inRow = std::min(columns, count - row * columns);
        const int left = (width() - inRow * cell.width()) / 2 + index % columns * cell.width();
        const int middle = em / 2 + row * cell.height() + cell.height() / 2 + em / 4;
        const QRect line(left + em / 4, middle, cell.width() - em / 2, em * 5 / 4);
        painter.setPen(palette().color(QPalette::Text));
        drawFitted(painter, line.adjusted(0, -em * 8 / 5, 0, -line.height()), Qt::AlignHCenter, figures_[index].value,
                   sizedFont(font(), em * 1.3, QFont::Bold));
        painter.setPen(palette().color(role::kMutedText));
        drawFitted(painter, line, Qt::AlignHCenter, figures_[index].label,
                   sizedFont(font(), std::max(10.0, em * 0.86)));
    }
}

} // namespace linefall
