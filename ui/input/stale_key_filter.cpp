#include "ui/input/stale_key_filter.h"

#include <QKeyEvent>
#include <QWindow>

namespace linefall {

StaleKeyFilter::StaleKeyFilter(QWindow* window) : QObject(window) {
    window->installEventFilter(this);
    connect(window, &QWindow::focusObjectChanged, this, [this] {
        if (fresh_ && fresh_->symbol != Qt::Key_Tab)
            fresh_.reset();
    });
}

bool StaleKeyFilter::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto key = [event]() -> const QKeyEvent& { return *static_cast<QKeyEvent*>(event); };
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        // This comes before every press, also one that a shortcut then takes. Accepting it keeps shortcuts out.
        if (held_.press(key()) == HeldKeys::Stroke::New) {
            fresh_ = keyOf(key());
            return false;
        }
        event->accept();
        return true;
    case QEvent::KeyPress:
        return held_.classify(key()) != HeldKeys::Stroke::New && !(fresh_ && fresh_->isSameKeyAs(keyOf(key())));
    case QEvent::KeyRelease: held_.release(key()); return false;
    case QEvent::FocusIn: held_.reset(native::scanCodesDown()); return false;
    default: return false;
    }
}

} // namespace linefall
