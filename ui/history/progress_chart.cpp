#include "ui/history/progress_chart.h"

#include "ui/model/formatting.h"
#include "ui/theme/controls.h"
#include "ui/theme/text.h"
#include "ui/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace linefall {
namespace {

/// The smallest round step of at least `least`: 1, 2 or 5 times a power of ten, or a round time in milliseconds.
double roundStep(double least, bool isTime) {
    for (const double seconds : {1, 2, 5, 10, 15, 30}) {
        if (isTime && seconds * 1000 >= least)
            return seconds * 1000;
    }
    for (double unit = isTime ? 60'000 : 1;; unit *= 10) { // NOLINT(cert-flp30-c): powers of ten are exact
        for (const double factor : {1, 2, 5}) {
            if (unit * factor >= least)
                return unit * factor;
        }
    }
}

} // namespace

ProgressChart::ProgressChart(QWidget* parent) : QWidget(parent) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setAccessibleName(tr("Chart of results"));
}

void ProgressChart::setSeries(const QString& title, const QList<ProgressPoint>& points, Ranking ranking) {
    title_ = title;
    points_ = points;
    showsTimes_ = ranking == Ranking::ShortestTime;
    setAccessibleDescription(
        points.isEmpty() ? title
                         : tr("%1: best %2, recent average %3")
                               .arg(title, valueText(points.last().best, 3), valueText(points.last().average, 1)));
    if (!points.isEmpty())
        chooseScale();
    update();
}

void ProgressChart::chooseScale() {
    const auto [least, most] = std::ranges::minmax_element(points_, {}, &ProgressPoint::value);
    step_ = roundStep((most->value - least->value) / 3, showsTimes_);
    low_ = std::floor(least->value / step_) * step_;
    steps_ = std::max(1, static_cast<int>(std::ceil((most->value - low_) / step_)));
}

void ProgressChart::setMarkedGame(const QString& gameId) {
    markedGame_ = gameId;
    update();
}

QString ProgressChart::valueText(double value, int decimals) const {
    return showsTimes_ ? formatTime(Millis(qRound64(value)), decimals) : formatCount(qRound64(value));
}

QRectF ProgressChart::plotArea() const {
    const double em = font().pixelSize();
    const int labels = fontMetrics().horizontalAdvance(valueText(low_ + steps_ * step_, 0));
    return QRectF(rect()).adjusted(labels + 1.5 * em, 3 * em, -1.2 * em, -2 * em);
}

QPointF ProgressChart::placeOf(const QRectF& area, qsizetype index, double value) const {
    const double across = (static_cast<double>(index) + 0.5) / static_cast<double>(points_.size());
    return {area.left() + across * area.width(), area.bottom() - (value - low_) / (steps_ * step_) * area.height()};
}

const ProgressPoint* ProgressChart::pointNear(QPointF place) const {
    const QRectF area = plotArea();
    const ProgressPoint* nearest = nullptr;
    double reach = 1.5 * font().pixelSize();
    for (qsizetype index = 0; index < points_.size(); ++index) {
        if (const double gap = QLineF(place, placeOf(area, index, points_[index].value)).length(); gap < reach) {
            reach = gap;
            nearest = &points_[index];
        }
    }
    return nearest;
}

bool ProgressChart::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const ProgressPoint* point = pointNear(help->pos());
    QToolTip::showText(help->globalPos(),
                       point != nullptr ? valueText(point->value, 3) + u'\n' + formatDate(point->date) : QString(),
                       this);
    return true;
}

void ProgressChart::mousePressEvent(QMouseEvent* event) {
    if (const ProgressPoint* point = pointNear(event->position()))
        emit gameClicked(QString(point->gameId)); // A copy, since a slot may replace the series.
}

void ProgressChart::paintEvent(QPaintEvent* /*event*/) {
    const int em = font().pixelSize();
    QPainter painter(this);
    drawSurface(painter, *this);
    paintLegend(painter);
    if (points_.size() < 2) {
        painter.setPen(palette().color(role::kMutedText));
        drawFitted(painter, rect().adjusted(em, em, -em, 0), Qt::AlignHCenter,
                   tr("Your progress is charted here from the second game on."), font());
        return;
    }
    const QRectF area = plotArea();
    paintAxes(painter, area);
    paintDots(painter, area);
    paintLines(painter, area);
}

void ProgressChart::paintLegend(QPainter& painter) const {
    const int em = font().pixelSize();
    QRect line(em, em / 2, width() - 2 * em, em * 3 / 2);
    const auto addFigure = [&](const QString& text, QPalette::ColorRole colour) {
        painter.setPen(palette().color(colour));
        drawFitted(painter, line, Qt::AlignRight, text, font());
        line.setRight(line.right() - painter.fontMetrics().horizontalAdvance(text) - em);
    };
    if (!points_.isEmpty()) {
        addFigure(tr("Best %1").arg(valueText(points_.last().best, 3)), role::kGood);
    }
    if (points_.size() > 1) {
        addFigure(tr("Average of %1: %2")
                      .arg(std::min<qsizetype>(points_.size(), ProgressPoint::kAveraged))
                      .arg(valueText(points_.last().average, 1)),
                  role::kAccent);
    }
    painter.setPen(palette().color(QPalette::Text));
    drawFitted(painter, line, Qt::AlignLeft, title_, sizedFont(font(), em, QFont::Bold));
}

void ProgressChart::paintAxes(QPainter& painter, const QRectF& area) const {
    const int em = font().pixelSize();
    const QRect plot = area.toRect();
    const int everyNth = area.height() / steps_ < 1.1 * em ? steps_ : 1;
    painter.setPen(palette().color(role::kMutedText));
    for (int line = 0; line <= steps_; line += everyNth) {
        const double value = low_ + line * step_;
        const int y = qRound(placeOf(area, 0, value).y());
        painter.fillRect(plot.left(), y, plot.width(), 1, withAlpha(palette().color(role::kMutedText), 0.22));
        drawFitted(painter, {0, y - em, plot.left() - em / 2, 2 * em}, Qt::AlignRight, valueText(value, 0), font());
    }
    const QRect dates(plot.left(), plot.bottom() + em / 3, plot.width(), em * 3 / 2);
    drawFitted(painter, dates, Qt::AlignLeft, formatRecentDate(points_.first().date), font());
    drawFitted(painter, dates, Qt::AlignRight, formatRecentDate(points_.last().date), font());
}

void ProgressChart::paintLines(QPainter& painter, const QRectF& area) const {
    // A corner for every other pixel at most: stroking thousands would be slow, and show no more.
    const qsizetype stride = std::max<qsizetype>(1, 2 * points_.size() / std::max(1, qRound(area.width())));
    QPolygonF average;
    for (qsizetype index = (points_.size() - 1) % stride; index < points_.size(); index += stride)
        average << placeOf(area, index, points_[index].average);
    QPolygonF best;
    for (qsizetype index = 0; index < points_.size(); ++index) {
        if (points_[index].isPersonalBest)
            best << placeOf(area, index, points_[std::max<qsizetype>(0, index - 1)].best)
                 << placeOf(area, index, points_[index].best);
    }
    best << QPointF(area.right(), best.last().y());

    const double thickness = font().pixelSize() / 7.0;
    painter.setPen(QPen(palette().color(role::kGood), thickness * 0.7, Qt::DotLine));
    painter.drawPolyline(best);
    painter.setPen(QPen(palette().color(role::kAccent), thickness, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(average.constData(), static_cast<int>(average.size() / 2));
    painter.drawLines(average.constData() + 1, static_cast<int>((average.size() - 1) / 2));
}

void ProgressChart::paintDots(QPainter& painter, const QRectF& area) const {
    constexpr qsizetype kMostRoundDots = 400;
    const double radius = font().pixelSize() / 5.0;
    const bool isCrowded = points_.size() > kMostRoundDots;
    const QColor plain = withAlpha(palette().color(role::kMutedText), isCrowded ? 0.4 : 0.75);
    painter.setPen(Qt::NoPen);
    for (qsizetype index = 0; index < points_.size(); ++index) {
        const ProgressPoint& point = points_[index];
        const QPointF place = placeOf(area, index, point.value);
        if (isCrowded && !point.isPersonalBest) {
            painter.fillRect(QRect(place.toPoint(), QSize(2, 2)), plain);
        } else {
            painter.setBrush(point.isPersonalBest ? palette().color(role::kGood) : plain);
            painter.drawEllipse(place, radius, radius);
        }
    }
    if (const auto marked = std::ranges::find(points_, markedGame_, &ProgressPoint::gameId); marked != points_.end()) {
        painter.setPen(QPen(palette().color(QPalette::Text), radius / 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(placeOf(area, marked - points_.begin(), marked->value), 2 * radius, 2 * radius);
    }
}

} // namespace linefall
