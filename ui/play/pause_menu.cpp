#include "ui/play/pause_menu.h"

#include "ui/input/held_keys.h"
#include "ui/input/key_names.h"
#include "ui/theme/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace linefall {

PauseMenu::PauseMenu(QWidget* parent)
    : Page(parent, {18, 30}), gameName_(makeLabel({}, 0.9, QFont::Normal, role::kMutedText)),
      hint_(makeLabel({}, 0.85, QFont::Normal, role::kMutedText)) {
    QVBoxLayout* body = makeBody({13, 40}, 0.55);
    QLabel* title = makeLabel(tr("Paused"), 2, QFont::Bold);
    body->addStretch(3);
    body->addWidget(title);
    body->addWidget(gameName_);
    body->addStretch(1);
    const auto add = [&](const QString& text, void (PauseMenu::*signal)()) {
        QPushButton* button = makeButton(text);
        button->installEventFilter(this);
        connect(button, &QPushButton::clicked, this, signal);
        body->addWidget(button);
        return button;
    };
    QPushButton* resume = add(tr("Resume"), &PauseMenu::resumeRequested);
    add(tr("Restart"), &PauseMenu::restartRequested);
    add(tr("Settings"), &PauseMenu::settingsRequested);
    add(tr("End game"), &PauseMenu::endRequested);
    add(tr("Start page"), &PauseMenu::backRequested);
    resume->setDefault(true);
    setFocusProxy(resume);
    body->addStretch(1);
    body->addWidget(hint_);
    body->addStretch(3);
    for (QLabel* label : {title, gameName_, hint_}) {
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
    }
}

void PauseMenu::setKeyMaps(const QList<KeyMap>& keys) {
    keys_ = keys;
    QStringList names;
    for (const KeyMap& map : keys)
        names += keyNames(map, Control::Pause);
    hint_->setText(names.isEmpty() ? QString() : tr("Press %1 to go on").arg(names.first()));
}

/// A veil, since an unranked game keeps its stack on show behind the text.
void PauseMenu::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), withAlpha(palette().color(QPalette::Window), 0.85));
}

bool PauseMenu::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::KeyPress: return pressKey(*static_cast<QKeyEvent*>(event));
    case QEvent::KeyRelease:
        if (const auto* key = static_cast<QKeyEvent*>(event);
            !key->isAutoRepeat() && controlAmong(keys_, keyOf(*key)) == Control::Restart)
            emit restartKeyReleased();
        break;
    case QEvent::FocusOut: emit restartKeyReleased(); break;
    default: break;
    }
    return false;
}

bool PauseMenu::pressKey(const QKeyEvent& event) {
    const Key key = keyOf(event);
    const std::optional<Control> control = controlAmong(keys_, key);
    if (control == Control::Pause || key.symbol == Qt::Key_Escape) {
        emit resumeRequested();
        return true;
    }
    if (QList{Qt::Key_Up, Qt::Key_Down, Qt::Key_Tab, Qt::Key_Return, Qt::Key_Enter}.contains(key.symbol))
        return false;
    if (control == Control::Restart && !event.isAutoRepeat())
        emit restartKeyPressed();
    return control.has_value();
}

} // namespace linefall
