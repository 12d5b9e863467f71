#include "ui/input/focus_search.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QScrollArea>
#include <QSlider>
#include <QTabBar>

#include <algorithm>
#include <limits>

namespace linefall {
namespace {

bool isFocusStop(const QWidget& widget) {
    // Qt takes all but one button of a group out of the tab order.
    const bool takesFocus = qobject_cast<const QAbstractButton*>(&widget) ? widget.focusPolicy() != Qt::NoFocus
                                                                          : (widget.focusPolicy() & Qt::TabFocus) != 0;
    return takesFocus && widget.isVisible() && widget.isEnabled() && widget.focusProxy() == nullptr;
}

/// A scroll area is passed over for the widgets in it.
bool holdsFocusStops(const QWidget& widget) {
    return qobject_cast<const QScrollArea*>(&widget) &&
           std::ranges::any_of(widget.findChildren<QWidget*>(), [](const QWidget* each) { return isFocusStop(*each); });
}

/// A widget's place in its window, turned so that the arrow points to the right.
QRectF placeFacing(const QWidget& widget, Qt::Key arrow) {
    QRectF place(widget.mapTo(widget.window(), QPoint()), widget.size());
    if (arrow == Qt::Key_Up || arrow == Qt::Key_Down)
        place = {place.y(), place.x(), place.height(), place.width()};
    if (arrow == Qt::Key_Up || arrow == Qt::Key_Left)
        place.moveLeft(-place.right());
    return place;
}

QWidget* nearestTowards(const QWidget& from, Qt::Key arrow, const QWidget& within) {
    constexpr double kOverlapAllowed = 4;
    constexpr double kCostOfMisalignment = 0.01;
    // Going sideways keeps to the row if it can. Rows are often ragged, and going up or down must not skip one.
    const double costOfStraying = arrow == Qt::Key_Up || arrow == Qt::Key_Down ? 0.25 : 100;
    const QRectF here = placeFacing(from, arrow);
    QWidget* nearest = nullptr;
    double least = std::numeric_limits<double>::max();
    for (QWidget* widget : within.findChildren<QWidget*>()) {
        if (widget == &from || widget->window() != from.window() || !isFocusStop(*widget) || holdsFocusStops(*widget))
            continue;
        const QRectF there = placeFacing(*widget, arrow);
        const double ahead = there.left() - here.right();
        const double aside = std::max({0.0, there.top() - here.bottom(), here.top() - there.bottom()});
        const double cost = ahead + costOfStraying * aside + kCostOfMisalignment * std::abs(there.top() - here.top());
        if (ahead >= -kOverlapAllowed && cost < least) {
            least = cost;
            nearest = widget;
        }
    }
    return nearest;
}

} // namespace

bool usesSides(const QWidget& widget) {
    return qobject_cast<const QAbstractSlider*>(&widget) || qobject_cast<const QAbstractSpinBox*>(&widget) ||
           qobject_cast<const QTabBar*>(&widget);
}

QWidget* neighbourOf(const QWidget& from, Qt::Key arrow) {
    if (arrow == Qt::Key_Left || arrow == Qt::Key_Right)
        return nearestTowards(from, arrow, *from.window());
    if (arrow == Qt::Key_Down && usesSides(from)) {
        QWidget* beside = nearestTowards(from, Qt::Key_Right, *from.window());
        const QRectF row = placeFacing(from, Qt::Key_Right);
        const double middle = beside ? placeFacing(*beside, Qt::Key_Right).center().y() : -1;
        if (beside != nullptr && middle > row.top() && middle < row.bottom() && beside->height() < 2 * from.height())
            return beside;
    }
    // A panel is followed to its end, however near the controls of the one beside it are.
    for (const QWidget* panel = &from; !panel->isWindow();) {
        panel = panel->parentWidget();
        if (QWidget* nearest = nearestTowards(from, arrow, *panel))
            return nearest;
    }
    return nullptr;
}

QWidget* firstIn(const QWidget& panel) {
    QWidgetList stops = panel.findChildren<QWidget*>();
    stops.removeIf([](const QWidget* each) { return !isFocusStop(*each); });
    const auto first = std::ranges::min_element(
        stops, {}, [](const QWidget* each) { return placeFacing(*each, Qt::Key_Down).left(); });
    return first != stops.end() ? *first : nullptr;
}

} // namespace linefall
