#include "ui/widgets/page.h"

#include "ui/theme/text.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>
#include <utility>

namespace linefall {
namespace {

constexpr int kSmallestEm = 11;

/// A line that has no room ends in an ellipsis, where QLabel would cut it in mid-letter.
class ElidingLabel : public QLabel {
public:
    using QLabel::QLabel;

protected:
    void paintEvent(QPaintEvent* event) override {
        const QString shown = fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width() + 1);
        if (wordWrap() || buddy() != nullptr || text().contains(u'\n') || shown == text())
            QLabel::paintEvent(event);
        else
            QPainter(this).drawText(contentsRect(), alignment().toInt(), shown);
    }
};

} // namespace

Page::Page(QWidget* parent, QSizeF ems) : QWidget(parent), ems_(ems) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

QVBoxLayout* Page::makeBody(QSizeF largest, double spacing) {
    largestBody_ = largest;
    QVBoxLayout* body = makeColumn(spacing);
    body->setSizeConstraint(QLayout::SetNoConstraint);
    setLayout(body);
    return body;
}

QHBoxLayout* Page::makeRow(double spacing) {
    auto* row = new QHBoxLayout;
    onScale([row, spacing](int em) { row->setSpacing(qRound(em * spacing)); });
    return row;
}

QVBoxLayout* Page::makeColumn(double spacing) {
    auto* column = new QVBoxLayout;
    onScale([column, spacing](int em) { column->setSpacing(qRound(em * spacing)); });
    return column;
}

QLabel* Page::makeLabel(const QString& text, double size, QFont::Weight weight, QPalette::ColorRole colour) {
    auto* label = new ElidingLabel(this);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setForegroundRole(colour);
    scaleFont(label, size, weight);
    return label;
}

QPushButton* Page::makeButton(const QString& text) { return new QPushButton(text, this); }

QHBoxLayout* Page::makeHeading(QLabel* title, QLabel* subtitle) {
    QHBoxLayout* heading = makeRow(0.8);
    addButton(heading, tr("Back"), this, &Page::backRequested);
    QVBoxLayout* lines = makeColumn(0);
    for (QLabel* line : {title, subtitle}) {
        if (line == nullptr)
            continue;
        line->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        lines->addWidget(line);
    }
    heading->addLayout(lines, 1);
    return heading;
}

void Page::onScale(std::function<void(int)> apply) {
    if (em_ > 0)
        apply(em_);
    scalers_.push_back(std::move(apply));
}

void Page::scaleFont(QWidget* widget, double size, QFont::Weight weight) {
    onScale([=](int em) { widget->setFont(sizedFont({}, em * size, weight)); });
}

void Page::resizeEvent(QResizeEvent* /*event*/) {
    const int em = std::max(kSmallestEm, static_cast<int>(std::min(width() / ems_.width(), height() / ems_.height())));
    if (std::exchange(em_, em) != em) {
        setFont(sizedFont({}, em));
        for (const auto& apply : scalers_)
            apply(em);
    }
    if (layout() == nullptr)
        return;
    const QSize spare = ((size() - largestBody_.toSize() * em) / 2).expandedTo({em, em * 3 / 4});
    layout()->setContentsMargins(spare.width(), spare.height(), spare.width(), spare.height());
}

void Page::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        emit backRequested();
        return;
    }
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QWidget::keyPressEvent(event);
        return;
    }
    auto* button = qobject_cast<QAbstractButton*>(focusWidget());
    if (button == nullptr || button->isCheckable()) {
        const QList<QPushButton*> buttons = findChildren<QPushButton*>();
        const auto found = std::ranges::find_if(buttons, &QPushButton::isDefault);
        button = found == buttons.end() ? nullptr : *found;
    }
    if (button != nullptr)
        button->click();
}

} // namespace linefall
