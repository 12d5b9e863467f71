#pragma once

#include <QObject>

class QWidget;

namespace linefall {

/// Lets the arrow keys lead from any control of a page to its neighbour. Left to Qt, they never leave a group of
/// buttons. Within a group they still choose, and a slider or a combo box keeps the two arrows that change it.
class ArrowNavigator : public QObject {
    Q_OBJECT

public:
    explicit ArrowNavigator(QWidget* page);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace linefall
