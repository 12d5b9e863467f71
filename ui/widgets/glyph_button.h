#pragma once

#include "ui/theme/glyphs.h"

#include <QPushButton>

namespace linefall {

/// A button with a picture in place of its text, which scales with its font.
class GlyphButton : public QPushButton {
    Q_OBJECT

public:
    GlyphButton(Glyph glyph, const QString& name, QWidget* parent = nullptr);

    /// The name serves the tooltip and screen readers.
    void setGlyph(Glyph glyph, const QString& name);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Glyph glyph_{};
};

} // namespace linefall
