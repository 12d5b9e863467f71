#include "ui/widgets/key_trail.h"

#include "ui/input/key_names.h"
#include "ui/theme/glyphs.h"
#include "ui/theme/theme.h"

#include <QPainter>

namespace linefall {

KeyTrail::KeyTrail(QWidget* parent) : QWidget(parent) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setAccessibleName(tr("Keys pressed"));
}

void KeyTrail::setPresses(const QList<Press>& presses) {
    if (presses == presses_)
        return;
    presses_ = presses;
    QStringList names;
    for (const Press& press : presses)
        names << controlName(controlOf(press.action));
    setAccessibleDescription(names.join(QStringLiteral(", ")));
    update();
}

QSize KeyTrail::sizeHint() const { return {0, fontMetrics().height() * 3 / 2}; }

void KeyTrail::paintEvent(QPaintEvent* /*event*/) {
    const int side = height();
    const int pitch = side * 9 / 8;
    const qsizetype room = std::max(1, width() / pitch);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    QRect key(0, 0, side, side);
    for (const Press& press : presses_.last(std::min(room, presses_.size()))) {
        painter.setBrush(palette().color(press.isHeld ? role::kAccent : role::kSurface));
        painter.drawRoundedRect(key, side / 5.0, side / 5.0);
        drawGlyph(painter, glyphOf(controlOf(press.action)), key,
                  palette().color(press.isHeld ? QPalette::HighlightedText : QPalette::Text));
        key.translate(pitch, 0);
    }
}

} // namespace linefall
