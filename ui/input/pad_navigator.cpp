#include "ui/input/pad_navigator.h"

#include "ui/input/focus_search.h"
#include "ui/input/pad_event.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QKeyEvent>
#include <QMenuBar>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabWidget>
#include <QWindow>

namespace linefall {
namespace {

std::optional<Qt::Key> arrowOf(PadButton button) {
    switch (button) {
    case PadButton::Up:
    case PadButton::LeftStickUp: return Qt::Key_Up;
    case PadButton::Down:
    case PadButton::LeftStickDown: return Qt::Key_Down;
    case PadButton::Left:
    case PadButton::LeftStickLeft: return Qt::Key_Left;
    case PadButton::Right:
    case PadButton::LeftStickRight: return Qt::Key_Right;
    default: return std::nullopt;
    }
}

/// Where a key would go. Null while no window is active.
QWidget* padTarget() {
    if (QWidget* popup = QApplication::activePopupWidget())
        return popup->focusWidget() ? popup->focusWidget() : popup;
    return QApplication::focusWidget() ? QApplication::focusWidget() : QApplication::activeWindow();
}

/// Menus and the lists of combo boxes are worked by their own keys.
bool isInMenu(const QWidget& focus) {
    return QApplication::activePopupWidget() != nullptr || qobject_cast<const QMenuBar*>(&focus) != nullptr;
}

bool isInDialog(const QWidget& focus) { return qobject_cast<QDialog*>(focus.window()) != nullptr; }

/// Qt draws the focus only in a window where it has been moved by keyboard.
void revealFocus(QWidget& focus) {
    focus.window()->setAttribute(Qt::WA_KeyboardFocusChange);
    focus.update();
}

void giveFocus(QWidget& widget) {
    widget.setFocus(Qt::TabFocusReason);
    for (QWidget* outer = widget.parentWidget(); outer != nullptr; outer = outer->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(outer))
            area->ensureWidgetVisible(&widget);
    }
}

/// Whether a list or a text has more to show in this direction.
bool hasMore(const QAbstractScrollArea& area, bool downwards) {
    if (const auto* view = qobject_cast<const QAbstractItemView*>(&area)) {
        const int rows = view->model() ? view->model()->rowCount(view->rootIndex()) : 0;
        return downwards ? view->currentIndex().row() + 1 < rows : view->currentIndex().row() > 0;
    }
    const QScrollBar* bar = area.verticalScrollBar();
    return bar->value() != (downwards ? bar->maximum() : bar->minimum());
}

void openMenuBar(const QWidget& focus) {
    if (auto* bar = focus.window()->findChild<QMenuBar*>({}, Qt::FindDirectChildrenOnly))
        bar->setActiveAction(bar->actions().value(0));
    if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget()))
        menu->setActiveAction(menu->actions().value(0));
}

} // namespace

PadNavigator::PadNavigator(Gamepads& pads, QObject* parent) : QObject(parent), pads_(pads) {
    connect(&pads, &Gamepads::buttonPressed, this, &PadNavigator::press);
    connect(&pads, &Gamepads::buttonReleased, this, &PadNavigator::release);
    connect(&repeat_, &QTimer::timeout, this, [this] {
        repeat_.start(kRepeatInterval);
        if (QWidget* focus = padTarget(); focus != nullptr && !pads_.isPlaying())
            act(repeated_, *focus);
    });
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* now) {
        if (isInUse_ && now != nullptr)
            revealFocus(*now);
    });
    const auto followActivity = [this](const QWindow* active) { pads_.setActive(active != nullptr); };
    connect(qApp, &QGuiApplication::focusWindowChanged, this, followActivity);
    followActivity(QGuiApplication::focusWindow());
}

void PadNavigator::press(PadButton button) {
    repeat_.stop();
    const QPointer<QWidget> focus = padTarget();
    if (!focus)
        return;
    isInUse_ = true;
    revealFocus(*focus);
    PadEvent offer(button, pads_.map().controlFor(button), true);
    QApplication::sendEvent(focus, &offer);
    if (offer.isAccepted()) {
        taken_[button] = {focus, offer.control};
        return;
    }
    if (arrowOf(button)) {
        repeated_ = button;
        repeat_.start(kRepeatDelay);
    }
    act(button, *focus);
}

void PadNavigator::release(PadButton button) {
    if (button == repeated_)
        repeat_.stop();
    if (const Taken taken = std::exchange(taken_[button], {}); taken.widget) {
        PadEvent event(button, taken.control, false);
        QApplication::sendEvent(taken.widget, &event);
    }
}

void PadNavigator::act(PadButton button, QWidget& focus) {
    if (const std::optional<Qt::Key> arrow = arrowOf(button))
        move(*arrow, focus);
    else if (button == PadButton::A)
        choose(focus);
    else if (button == PadButton::B)
        sendKey(focus, Qt::Key_Escape);
    else if (button == PadButton::Start || pads_.map().controlFor(button) == Control::Pause)
        confirm(focus);
    else if (button == PadButton::LeftBumper || button == PadButton::RightBumper)
        turnPage(button == PadButton::LeftBumper ? -1 : 1, focus);
    else if (button == PadButton::X)
        sendKey(focus, Qt::Key_Tab);
    else if (button == PadButton::Y && !isInMenu(focus))
        openMenuBar(focus);
}

void PadNavigator::move(Qt::Key arrow, QWidget& focus) {
    if (isInMenu(focus))
        sendKey(focus, arrow);
    else if (focus.isWindow())
        sendKey(focus, Qt::Key_Tab);
    else if (QWidget* next = adjust(arrow, focus) ? nullptr : neighbourOf(focus, arrow))
        giveFocus(*next);
}

/// False if the widget has no use for this direction.
bool PadNavigator::adjust(Qt::Key arrow, QWidget& focus) {
    Qt::Key key = arrow;
    bool isUsed = false;
    if (arrow == Qt::Key_Up || arrow == Qt::Key_Down) {
        const auto* area = qobject_cast<QAbstractScrollArea*>(&focus);
        isUsed = area != nullptr && hasMore(*area, arrow == Qt::Key_Down);
    } else {
        isUsed = usesSides(focus);
        if (qobject_cast<QAbstractSpinBox*>(&focus) != nullptr)
            key = arrow == Qt::Key_Left ? Qt::Key_Down : Qt::Key_Up;
    }
    if (isUsed)
        sendKey(focus, key);
    return isUsed;
}

void PadNavigator::choose(QWidget& focus) {
    auto* button = qobject_cast<QAbstractButton*>(&focus);
    const bool isChosenOption = button != nullptr && button->group() != nullptr && button->isChecked();
    if (button != nullptr && !isChosenOption)
        button->click();
    else if (auto* box = qobject_cast<QComboBox*>(&focus))
        box->showPopup();
    // Enter on any other widget of a dialog would close it.
    else if (isInMenu(focus) || !isInDialog(focus) || qobject_cast<QAbstractItemView*>(&focus) != nullptr)
        sendKey(focus, Qt::Key_Return);
}

void PadNavigator::confirm(QWidget& focus) {
    if (isInDialog(focus)) {
        sendKey(*focus.window(), Qt::Key_Return);
        return;
    }
    // The option under the focus is the one meant, even if it has not been chosen yet.
    const QPointer<QWidget> alive(&focus);
    if (auto* option = qobject_cast<QAbstractButton*>(&focus); option != nullptr && option->group() != nullptr)
        option->click();
    if (alive)
        sendKey(focus, Qt::Key_Return);
}

void PadNavigator::turnPage(int step, QWidget& focus) {
    auto* tabs = focus.window()->findChild<QTabWidget*>();
    if (tabs == nullptr || !tabs->isVisible() || tabs->window() != focus.window()) {
        sendKey(focus, step < 0 ? Qt::Key_PageUp : Qt::Key_PageDown);
        return;
    }
    tabs->setFocus(Qt::TabFocusReason);
    tabs->setCurrentIndex((tabs->currentIndex() + step + tabs->count()) % tabs->count());
}

void PadNavigator::sendKey(QWidget& widget, Qt::Key key) {
    const QPointer<QWidget> receiver(&widget);
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
        QKeyEvent event(type, key, Qt::NoModifier);
        event.setTimestamp(++keysSent_);
        if (receiver)
            QApplication::sendEvent(receiver, &event);
    }
}

} // namespace linefall
