#include "ui/settings/key_button.h"

#include "ui/input/key_names.h"
#include "ui/platform/key_places.h"

#include <QKeyEvent>

namespace linefall {

KeyButton::KeyButton(QWidget* parent) : QPushButton(parent) {
    setCheckable(true);
    setAutoDefault(false);
    second_.setInterval(std::chrono::seconds(1));
    connect(&second_, &QTimer::timeout, this, [this] { setSecondsLeft(secondsLeft_ - 1); });
    connect(this, &QPushButton::toggled, this, [this](bool on) { setSecondsLeft(on ? kSecondsToChoose : 0); });
}

void KeyButton::setKey(const std::optional<Key>& key) {
    key_ = key;
    setSecondsLeft(secondsLeft_);
}

QSize KeyButton::sizeHint() const {
    const QFontMetrics metrics = fontMetrics();
    return {metrics.horizontalAdvance(prompt(kSecondsToChoose)) + metrics.height(), QPushButton::sizeHint().height()};
}

bool KeyButton::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        if (!isChecked() && held_.classify(*static_cast<QKeyEvent*>(event)) == HeldKeys::Stroke::New)
            break;
        event->accept();
        return true;
    case QEvent::KeyPress:
        if (takePress(*static_cast<QKeyEvent*>(event)))
            return true;
        break;
    case QEvent::KeyRelease: held_.release(*static_cast<QKeyEvent*>(event)); break;
    case QEvent::FocusOut:
        held_.reset();
        setChecked(false);
        break;
    default: break;
    }
    return QPushButton::event(event);
}

bool KeyButton::takePress(const QKeyEvent& event) {
    // Enter held too long must not bind itself, nor a captured Esc go on to close the dialog.
    if (held_.press(event) != HeldKeys::Stroke::New)
        return true;
    Key key = keyOf(event);
    if (isChecked()) {
        // Without Num Lock, keypad 4 would pass for the left arrow.
        key.symbol = places::keypadSymbolAt(key.scanCode).value_or(key.symbol);
        setChecked(false);
        emit captured(key);
    } else if (key.symbol == Qt::Key_Return || key.symbol == Qt::Key_Enter) {
        setChecked(true);
    } else if (key.symbol == Qt::Key_Delete || key.symbol == Qt::Key_Backspace) {
        emit cleared();
    } else {
        return false;
    }
    return true;
}

void KeyButton::setSecondsLeft(int seconds) {
    secondsLeft_ = seconds;
    if (seconds > 0) {
        second_.start();
        setText(prompt(seconds));
        return;
    }
    second_.stop();
    setChecked(false);
    // A lone ampersand would be taken for a mnemonic.
    setText(key_ ? keyName(*key_).replace(u'&', QStringLiteral("&&")) : QString());
}

QString KeyButton::prompt(int seconds) const { return tr("Press a key… %1").arg(seconds); }

} // namespace linefall
