#pragma once

#include <QWidget>

namespace linefall {

/// Whether Left and Right change the widget's value, and so cannot lead away from it.
bool usesSides(const QWidget& widget);

/// The widget of the same window that can take the focus and lies nearest in the direction of an arrow key; null if
/// there is none. Up and Down keep to the panel that holds `from` while it has more. From a widget that usesSides(),
/// Down first leads to the rest of its row.
QWidget* neighbourOf(const QWidget& from, Qt::Key arrow);

/// The topmost widget of a panel that can take the focus; null if there is none.
QWidget* firstIn(const QWidget& panel);

} // namespace linefall
