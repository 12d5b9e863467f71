#pragma once

#include <QWidget>

namespace linefall {

/// Whether Left and Right change the widget's value, and so cannot lead away from it.
bool usesSides(const QWidget& widget);

/// The widget of the same window that can take the focus and lies nearest in the direction of an arrow key; null if
/// there is none. From a widget that usesSides(), Down first leads to the rest of its row.
QWidget* neighbourOf(const QWidget& from, Qt::Key arrow);

} // namespace linefall
