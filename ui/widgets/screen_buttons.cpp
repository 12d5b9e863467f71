#include "ui/widgets/screen_buttons.h"

#include "ui/input/key_names.h"
#include "ui/theme/controls.h"
#include "ui/theme/glyphs.h"
#include "ui/theme/theme.h"

#include <QPainter>
#include <QStyleOption>
#include <QToolTip>
#include <QTouchEvent>

namespace linefall {
namespace {

constexpr Millis kTurnRepeat{350};

} // namespace

ScreenButtons::ScreenButtons(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_AcceptTouchEvents);
    setAccessibleName(tr("On-screen buttons"));
    turnRepeat_.setInterval(kTurnRepeat);
    connect(&turnRepeat_, &QTimer::timeout, this, &ScreenButtons::repeatTurn);
}

void ScreenButtons::setRules(const RuleSet& rules, bool hasPause) {
    controls_ = {Control::Restart};
    for (const Action action : {Action::Hold, Action::Left, Action::SoftDrop, Action::Right, Action::HardDrop,
                                Action::Anticlockwise, Action::Clockwise}) {
        if (rules.offers(action))
            controls_.append(controlOf(action));
    }
    if (hasPause)
        controls_.append(Control::Pause);
    update();
}

QRect ScreenButtons::buttonRect(Control control) const {
    const int index = static_cast<int>(controls_.indexOf(control));
    if (index < 0)
        return {};
    // Restart and pause are smaller and stand apart at the ends.
    const int count = static_cast<int>(controls_.size());
    const int pitch = std::min(height() * 5 / 4, width() / (count + 1));
    const int gap = std::max(2, height() / 12);
    const QRect place((width() - count * pitch) / 2 + index * pitch + gap / 2, 0, pitch - gap, height() - 2 * gap);
    if (actionOf(control))
        return place;
    const int inset = place.height() / 7;
    return place.adjusted(inset, inset, -inset, -inset).translated((index == 0 ? -pitch : pitch) / 3, 0);
}

std::optional<Control> ScreenButtons::controlAt(QPointF place) const {
    for (const Control control : controls_) {
        if (buttonRect(control).contains(place.toPoint()))
            return control;
    }
    return std::nullopt;
}

bool ScreenButtons::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick: pressAt(kMouse, static_cast<QMouseEvent*>(event)->position()); return true;
    case QEvent::MouseButtonRelease: lift(kMouse); return true;
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd:
        for (const QEventPoint& point : static_cast<QTouchEvent*>(event)->points()) {
            if (point.state() == QEventPoint::Pressed)
                pressAt(point.id(), point.position());
            else if (point.state() == QEventPoint::Released)
                lift(point.id());
        }
        return true;
    case QEvent::TouchCancel:
    case QEvent::Hide:
        while (!held_.isEmpty())
            lift(held_.firstKey());
        break;
    case QEvent::ToolTip: {
        const auto* help = static_cast<QHelpEvent*>(event);
        const std::optional<Control> control = controlAt(help->pos());
        QToolTip::showText(help->globalPos(), control && held_.isEmpty() ? controlName(*control) : QString(), this);
        return true;
    }
    default: break;
    }
    return QWidget::event(event);
}

void ScreenButtons::pressAt(int pointer, QPointF place) {
    lift(pointer);
    const std::optional<Control> control = controlAt(place);
    if (!control)
        return;
    held_[pointer] = *control;
    update(buttonRect(*control));
    if (control == Control::Clockwise)
        turnRepeat_.start();
    emit pressed(*control);
}

void ScreenButtons::lift(int pointer) {
    if (!held_.contains(pointer))
        return;
    const Control control = held_.take(pointer);
    update(buttonRect(control));
    if (control == Control::Clockwise)
        turnRepeat_.stop();
    emit released(control);
}

void ScreenButtons::repeatTurn() {
    emit released(Control::Clockwise);
    emit pressed(Control::Clockwise);
}

void ScreenButtons::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    for (const Control control : controls_) {
        QStyleOption option;
        option.initFrom(this);
        option.rect = buttonRect(control);
        option.state = held_.values().contains(control) ? QStyle::State_Sunken | QStyle::State_On : QStyle::State_None;
        drawButtonPanel(painter, option);
        drawGlyph(painter, glyphOf(control), option.rect,
                  palette().color(actionOf(control) ? QPalette::Text : role::kMutedText));
    }
}

bool showsScreenButtons(const Preferences& preferences, const RuleSet& rules) {
    if (preferences.screenButtons == Visibility::Automatic)
        return rules.look == NativeLook::Handheld;
    return preferences.screenButtons == Visibility::Shown;
}

} // namespace linefall
