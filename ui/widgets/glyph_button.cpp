#include "ui/widgets/glyph_button.h"

#include <QPainter>

namespace linefall {

GlyphButton::GlyphButton(Glyph glyph, const QString& name, QWidget* parent) : QPushButton(parent) {
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setGlyph(glyph, name);
}

void GlyphButton::setGlyph(Glyph glyph, const QString& name) {
    glyph_ = glyph;
    setToolTip(name);
    setAccessibleName(name);
    update();
}

QSize GlyphButton::sizeHint() const {
    const int height = QPushButton::sizeHint().height();
    return {height * 5 / 4, height};
}

void GlyphButton::paintEvent(QPaintEvent* event) {
    QPushButton::paintEvent(event);
    QPainter painter(this);
    drawGlyph(painter, glyph_, rect(), palette().color(isDefault() ? QPalette::HighlightedText : QPalette::ButtonText));
}

} // namespace linefall
