#include "ui/theme/app_style.h"

#include "ui/theme/theme.h"

#include <QPainter>
#include <QPainterPath>
#include <QPushButton>
#include <QStyleOption>

namespace linefall {
namespace {

/// Every length of the style is a share of the height of a line of text.
double lineOf(const QStyleOption& option) { return option.fontMetrics.height(); }

bool showsFocus(const QStyleOption& option) {
    return option.state.testFlag(QStyle::State_HasFocus) && option.state.testFlag(QStyle::State_KeyboardFocusChange);
}

void drawBox(QPainter& painter, const QRectF& box, double radius, const QColor& fill, const QColor& edge,
             double edgeWidth = 1) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(edge, edgeWidth));
    painter.setBrush(fill);
    const double inset = edgeWidth / 2;
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

void drawCheckBox(QPainter& painter, const QStyleOption& option) {
    const QPalette& palette = option.palette;
    const QRectF box = option.rect;
    const bool checked = option.state.testFlag(QStyle::State_On);
    const QColor accent = palette.color(option.state.testFlag(QStyle::State_Enabled) ? role::kAccent : role::kBorder);
    drawBox(painter, box, box.width() / 5, checked ? accent : palette.color(QPalette::Base),
            checked ? accent : palette.color(role::kMutedText));
    if (!checked)
        return;
    const auto at = [&box](double x, double y) { return box.topLeft() + QPointF(x * box.width(), y * box.height()); };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette.color(QPalette::HighlightedText), box.width() / 7, Qt::SolidLine, Qt::RoundCap));
    painter.drawPolyline(QPolygonF({at(0.25, 0.52), at(0.43, 0.7), at(0.75, 0.32)}));
    painter.restore();
}

void drawRadioButton(QPainter& painter, const QStyleOption& option) {
    const QPalette& palette = option.palette;
    const QRectF box = option.rect;
    const bool checked = option.state.testFlag(QStyle::State_On);
    const QColor accent = palette.color(option.state.testFlag(QStyle::State_Enabled) ? role::kAccent : role::kBorder);
    drawBox(painter, box, box.width() / 2, palette.color(QPalette::Base),
            checked ? accent : palette.color(role::kMutedText), checked ? box.width() * 0.3 : 1);
}

void drawSlider(QPainter& painter, const QStyleOption& option, const QRectF& handle) {
    const QPalette& palette = option.palette;
    const double thickness = lineOf(option) / 4;
    const QColor accent = palette.color(option.state.testFlag(QStyle::State_Enabled) ? role::kAccent : role::kBorder);
    QRectF groove(option.rect.left(), handle.center().y() - thickness / 2, option.rect.width(), thickness);
    drawBox(painter, groove, thickness / 2, palette.color(role::kBorder), palette.color(role::kBorder));
    groove.setRight(handle.center().x());
    drawBox(painter, groove, thickness / 2, accent, accent);
    drawBox(painter, handle, handle.height() / 2, accent, showsFocus(option) ? palette.color(QPalette::Text) : accent,
            lineOf(option) / 8);
}

void drawTab(QPainter& painter, const QStyleOption& option) {
    if (!option.state.testFlag(QStyle::State_Selected))
        return;
    const int thickness = qRound(lineOf(option) / 6);
    painter.fillRect(option.rect.adjusted(0, option.rect.height() - thickness, 0, 0),
                     option.palette.color(role::kAccent));
}

} // namespace

void drawButtonPanel(QPainter& painter, const QStyleOption& option, bool isPrimary) {
    const QPalette& palette = option.palette;
    const QColor accent = palette.color(role::kAccent);
    const QColor text = palette.color(QPalette::Text);
    const bool checked = option.state.testFlag(QStyle::State_On);
    QColor fill = isPrimary ? accent : blend(palette.color(role::kSurface), accent, checked ? 0.12 : 0);
    if (option.state.testFlag(QStyle::State_Sunken))
        fill = blend(fill, text, 0.14);
    else if (option.state.testFlag(QStyle::State_MouseOver) && option.state.testFlag(QStyle::State_Enabled))
        fill = blend(fill, text, 0.06);
    const bool focused = showsFocus(option);
    const QColor edge = focused ? text : checked || isPrimary ? accent : palette.color(role::kBorder);
    const int thick = std::max(2, qRound(lineOf(option) / 10));
    drawBox(painter, option.rect, lineOf(option) * 0.36, fill, edge, focused || checked ? thick : thick / 2);
}

AppStyle::AppStyle() : QProxyStyle(QStringLiteral("fusion")) {}

void AppStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                             const QWidget* widget) const {
    const QPalette& palette = option->palette;
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    if (element == PE_IndicatorCheckBox) {
        drawCheckBox(*painter, *option);
    } else if (element == PE_IndicatorRadioButton) {
        drawRadioButton(*painter, *option);
    } else if (element == PE_PanelLineEdit && frame != nullptr && frame->lineWidth > 0) {
        drawBox(*painter, option->rect, lineOf(*option) * 0.3, palette.color(QPalette::Base),
                palette.color(option->state.testFlag(State_HasFocus) ? role::kAccent : role::kBorder));
    } else if (element == PE_PanelButtonCommand) {
        drawButtonPanel(*painter, *option);
    } else if (element == PE_FrameTabWidget) {
        painter->fillRect(QRect(option->rect.topLeft(), QSize(option->rect.width(), 1)), palette.color(role::kBorder));
    } else if (element != PE_FrameFocusRect || qobject_cast<const QPushButton*>(widget) == nullptr) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void AppStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                           const QWidget* widget) const {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    const bool isPrimary = button != nullptr && button->features.testFlag(QStyleOptionButton::DefaultButton);
    if (element == CE_PushButtonBevel) {
        drawButtonPanel(*painter, *option, isPrimary);
    } else if (element == CE_PushButtonLabel && isPrimary) {
        QStyleOptionButton label = *button;
        label.palette.setColor(QPalette::ButtonText, option->palette.color(QPalette::HighlightedText));
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (element == CE_TabBarTabShape) {
        drawTab(*painter, *option);
    } else if (element == CE_HeaderSection) {
        painter->fillRect(option->rect, option->palette.color(QPalette::Window));
        painter->fillRect(option->rect.adjusted(0, option->rect.height() - 1, 0, 0),
                          option->palette.color(role::kBorder));
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void AppStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                  const QWidget* widget) const {
    if (control == CC_Slider)
        drawSlider(*painter, *option, subControlRect(control, option, SC_SliderHandle, widget));
    else
        QProxyStyle::drawComplexControl(control, option, painter, widget);
}

QSize AppStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                 const QWidget* widget) const {
    if (type == CT_PushButton)
        return contents + QSize(qRound(lineOf(*option) * 1.5), qRound(lineOf(*option) * 0.8));
    QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    if (type == CT_LineEdit || type == CT_ComboBox)
        size.setHeight(std::max(size.height(), qRound(lineOf(*option) * 1.7)));
    return size;
}

int AppStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_SliderThickness:
    case PM_SliderLength:
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight:
        if (widget != nullptr)
            return widget->fontMetrics().height();
        break;
    default: break;
    }
    return QProxyStyle::pixelMetric(metric, option, widget);
}

int AppStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                        QStyleHintReturn* returnData) const {
    switch (hint) {
    case SH_MenuBar_AltKeyNavigation: // A stray tap on Alt must not take the keyboard from a game.
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_UnderlineShortcut: return 0;
    case SH_Slider_AbsoluteSetButtons: return Qt::LeftButton;
    default: return QProxyStyle::styleHint(hint, option, widget, returnData);
    }
}

} // namespace linefall
