#include "ui/widgets/notice.h"

#include "engine/core/time.h"
#include "ui/theme/text.h"
#include "ui/theme/theme.h"

#include <QAccessible>
#include <QEvent>
#include <QPainter>

namespace linefall {
namespace {

constexpr int kNoticeFlags = Qt::AlignCenter | Qt::TextWordWrap;

} // namespace

Notice::Notice(QWidget* parent) : QWidget(parent) {
    hide();
    parent->installEventFilter(this);
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &Notice::dismiss);
}

void Notice::post(const QString& message) {
    if (waiting_.contains(message))
        return;
    waiting_.append(message);
    if (waiting_.size() == 1)
        showFirst();
}

void Notice::answer(const QString& message) {
    if (std::exchange(showsAnswer_, true))
        waiting_.removeFirst();
    waiting_.prepend(message);
    showFirst();
}

void Notice::withdrawAnswer() {
    if (showsAnswer_)
        dismiss();
}

void Notice::showFirst() {
    setVisible(!waiting_.isEmpty());
    if (waiting_.isEmpty())
        return;
    place();
    raise();
    update();
    timer_.start(Millis(1500) + Millis(55) * text().size());
    setAccessibleName(text());
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void Notice::dismiss() {
    waiting_ = waiting_.mid(1);
    showsAnswer_ = false;
    showFirst();
}

void Notice::place() {
    const QRect area = parentWidget()->rect();
    const int em = std::max(12, std::min(area.width() / 54, area.height() / 46));
    setFont(sizedFont({}, em));
    const QRect room(0, 0, std::min(area.width() - 4 * em, 44 * em), area.height());
    const QSize needed = fontMetrics().boundingRect(room, kNoticeFlags, text()).size().boundedTo(room.size());
    resize(needed + QSize(2 * em + 2, em));
    // Beside the menus, where it hides neither the stack nor a page's buttons.
    move(area.width() - width() - em / 4, em / 4);
}

bool Notice::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize && isVisible())
        place();
    return false;
}

void Notice::paintEvent(QPaintEvent* /*event*/) {
    const int em = font().pixelSize();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().color(role::kAccent));
    painter.setBrush(palette().color(role::kSurface));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), em / 2.0, em / 2.0);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(rect().adjusted(em, 0, -em, 0), kNoticeFlags, text());
}

void Notice::mousePressEvent(QMouseEvent* /*event*/) { dismiss(); }

} // namespace linefall
