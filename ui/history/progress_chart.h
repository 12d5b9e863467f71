#pragma once

#include "ui/history/progress_series.h"

#include <QWidget>

namespace linefall {

/// The results of one mode from game to game: a dot for each, the rolling average, and the steps of the personal best.
class ProgressChart : public QWidget {
    Q_OBJECT

public:
    explicit ProgressChart(QWidget* parent = nullptr);

    const QList<ProgressPoint>& points() const { return points_; }
    void setSeries(const QString& title, const QList<ProgressPoint>& points, Ranking ranking);

    /// Rings that game's dot.
    void setMarkedGame(const QString& gameId);

signals:
    void gameClicked(const QString& gameId);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void chooseScale();
    QString valueText(double value, int decimals) const;
    QRectF plotArea() const;
    QPointF placeOf(const QRectF& area, qsizetype index, double value) const;
    const ProgressPoint* pointNear(QPointF place) const;
    void paintLegend(QPainter& painter) const;
    void paintAxes(QPainter& painter, const QRectF& area) const;
    void paintLines(QPainter& painter, const QRectF& area) const;
    void paintDots(QPainter& painter, const QRectF& area) const;

    QString title_;
    QList<ProgressPoint> points_;
    bool showsTimes_ = false;
    QString markedGame_;

    /// The value axis runs from `low_` through `steps_` grid lines of `step_` each.
    double low_ = 0;
    double step_ = 1;
    int steps_ = 1;
};

} // namespace linefall
