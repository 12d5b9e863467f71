#include "ui/start/arrow_navigator.h"

#include "ui/input/focus_search.h"
#include "ui/widgets/segments.h"

#include <QAbstractButton>
#include <QApplication>
#include <QButtonGroup>
#include <QComboBox>
#include <QKeyEvent>

namespace linefall {
namespace {

bool leadsAway(Qt::Key key, const QWidget& from) {
    if (key == Qt::Key_Left || key == Qt::Key_Right)
        return !usesSides(from);
    return (key == Qt::Key_Up || key == Qt::Key_Down) && qobject_cast<const QComboBox*>(&from) == nullptr;
}

QButtonGroup* groupOf(const QWidget* widget) {
    const auto* button = qobject_cast<const QAbstractButton*>(widget);
    return button != nullptr ? button->group() : nullptr;
}

/// Segments count as one row, even when they wrap: passing down through them must not choose another.
QWidget* nextFrom(const QWidget& from, Qt::Key arrow) {
    const auto* row = qobject_cast<const Segments*>(from.parentWidget());
    if (row == nullptr)
        return neighbourOf(from, arrow);
    if (arrow == Qt::Key_Up || arrow == Qt::Key_Down)
        return neighbourOf(*row, arrow);
    const QButtonGroup* group = groupOf(&from);
    QWidget* next = group->button(group->checkedId() + (arrow == Qt::Key_Left ? -1 : 1));
    return next != nullptr ? next : neighbourOf(*row, arrow);
}

} // namespace

ArrowNavigator::ArrowNavigator(QWidget* page) : QObject(page) {
    // Controls come and go, so each is taken on as it gets the focus.
    connect(qApp, &QApplication::focusChanged, this, [this, page](QWidget* /*old*/, QWidget* now) {
        if (page->isAncestorOf(now))
            now->installEventFilter(this);
    });
}

bool ArrowNavigator::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto* from = static_cast<QWidget*>(watched);
    const auto key = static_cast<Qt::Key>(static_cast<QKeyEvent*>(event)->key());
    if (!leadsAway(key, *from))
        return false;
    QWidget* next = nextFrom(*from, key);
    if (const QButtonGroup* group = groupOf(next)) {
        if (group == groupOf(from))
            static_cast<QAbstractButton*>(next)->setChecked(true);
        else if (group->checkedButton() != nullptr)
            next = group->checkedButton(); // Merely passing into a group changes nothing.
    }
    if (next != nullptr) {
        next->window()->setAttribute(Qt::WA_KeyboardFocusChange);
        next->setFocus(Qt::TabFocusReason);
    }
    return true;
}

} // namespace linefall
