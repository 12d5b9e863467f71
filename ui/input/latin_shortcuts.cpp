#include "ui/input/latin_shortcuts.h"

#include "engine/platform/key_places.h"
#include "ui/input/held_keys.h"

#include <QAction>
#include <QKeyEvent>
#include <QWidget>

namespace linefall {

LatinShortcuts::LatinShortcuts(QWidget* window) : QObject(window), window_(window) { window->installEventFilter(this); }

bool LatinShortcuts::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto& press = *static_cast<QKeyEvent*>(event);
    const Key key = keyOf(press);
    const std::optional<Qt::Key> latin = places::usSymbolAt(key.scanCode);
    if (!press.modifiers().testFlag(Qt::ControlModifier) || !latin || !places::isForeignScript(key.symbol))
        return false;

    const QKeySequence shortcut(QKeyCombination(press.modifiers(), *latin));
    const QWidgetList widgets = window_->findChildren<QWidget*>() << window_;
    for (const QWidget* widget : widgets) {
        for (QAction* action : widget->actions()) {
            if (action->isEnabled() && action->shortcuts().contains(shortcut)) {
                action->trigger();
                return true;
            }
        }
    }
    return false;
}

} // namespace linefall
