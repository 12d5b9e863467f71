#include "ui/widgets/key_legend.h"

#include "ui/input/key_names.h"
#include "ui/theme/theme.h"

#include <QPainter>

#include <algorithm>

namespace linefall {
namespace {

constexpr int kLegendLines = 2;

} // namespace

KeyLegend::KeyLegend(QWidget* parent) : QWidget(parent) { setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed); }

void KeyLegend::setKeys(const KeyMap& keys, const RuleSet& rules, const QString& owner) {
    items_.clear();
    if (!owner.isEmpty())
        items_.append({{}, owner});
    const auto add = [&](Control control, const QString& label) {
        const std::optional<Action> action = actionOf(control);
        if (const QStringList caps = keyNames(keys, control); !caps.isEmpty() && (!action || rules.offers(*action)))
            items_.append({caps, label});
    };
    items_.append({keyNames(keys, Control::Left).mid(0, 1) + keyNames(keys, Control::Right).mid(0, 1), tr("Move")});
    add(Control::Clockwise, tr("Turn"));
    add(Control::SoftDrop, tr("Down"));
    add(Control::HardDrop, tr("Drop"));
    add(Control::Hold, tr("Hold"));
    if (owner.isEmpty()) {
        add(Control::Anticlockwise, tr("Turn left"));
        add(Control::HalfTurn, tr("Half turn"));
        add(Control::Pause, tr("Pause"));
        add(Control::Restart, tr("Restart"));
    }

    QStringList spoken;
    for (const Item& item : items_)
        spoken << item.label + QStringLiteral(": ") + item.caps.join(QStringLiteral(", "));
    setAccessibleName(tr("Keys"));
    setAccessibleDescription(spoken.join(QStringLiteral("; ")));
    update();
}

QSize KeyLegend::sizeHint() const { return {0, fontMetrics().height() * kLegendLines * 7 / 4}; }

int KeyLegend::capWidth(const QString& cap) const {
    const int line = fontMetrics().height();
    return std::max(fontMetrics().horizontalAdvance(cap) + line * 2 / 3, line * 4 / 3);
}

int KeyLegend::widthOf(const Item& item) const {
    const int line = fontMetrics().height();
    int total = fontMetrics().horizontalAdvance(item.label) + line * 5 / 4;
    for (const QString& cap : item.caps)
        total += capWidth(cap) + line / 5;
    return total;
}

void KeyLegend::paintEvent(QPaintEvent* /*event*/) {
    const qsizetype perLine = (items_.size() + kLegendLines - 1) / kLegendLines;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int line = 0; line < kLegendLines; ++line) {
        const QList<Item> items = items_.mid(line * perLine, perLine);
        int total = -fontMetrics().height();
        for (const Item& item : items)
            total += widthOf(item);
        // Long key names are squeezed rather than cut.
        painter.setTransform(QTransform::fromScale(std::min(1.0, 1.0 * width() / std::max(total, 1)), 1));
        QPoint pen(std::max(0, (width() - total) / 2), line * height() / kLegendLines + fontMetrics().height() / 4);
        for (const Item& item : items) {
            paintItem(painter, item, pen);
            pen.rx() += widthOf(item);
        }
    }
}

void KeyLegend::paintItem(QPainter& painter, const Item& item, QPoint topLeft) const {
    const int line = fontMetrics().height();
    QRect box(topLeft, QSize(0, line * 4 / 3));
    for (const QString& cap : item.caps) {
        box.setWidth(capWidth(cap));
        painter.setPen(palette().color(role::kBorder));
        painter.setBrush(palette().color(role::kSurface));
        painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), line / 4.0, line / 4.0);
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(box, Qt::AlignCenter, cap);
        box.translate(box.width() + line / 5, 0);
    }
    painter.setPen(palette().color(item.caps.isEmpty() ? role::kAccent : role::kMutedText));
    painter.drawText(box.translated(line / 5, 0), Qt::AlignVCenter | Qt::TextDontClip, item.label);
}

} // namespace linefall
