#include "ui/widgets/segments.h"

#include <QButtonGroup>
#include <QEvent>
#include <QGridLayout>
#include <QPushButton>

namespace linefall {

Segments::Segments(QWidget* parent) : QWidget(parent), group_(new QButtonGroup(this)), grid_(new QGridLayout(this)) {
    grid_->setContentsMargins({});
    grid_->setSpacing(fontMetrics().height() / 4);
    connect(group_, &QButtonGroup::idToggled, this, [this](int index, bool checked) {
        if (checked)
            emit chosen(index);
    });
}

void Segments::setChoices(const QStringList& labels, int current, int columns) {
    const QSignalBlocker silence(group_);
    if (labels != labels_) {
        labels_ = labels;
        qDeleteAll(group_->buttons());
        const int count = static_cast<int>(labels.size());
        const int perRow = columns > 0 ? columns : count;
        QWidget* previous = this;
        for (int index = 0; index < count; ++index) {
            auto* button = new QPushButton(labels[index], this);
            button->setCheckable(true);
            button->setMinimumWidth(1);
            group_->addButton(button, index);
            grid_->addWidget(button, index / perRow, index % perRow);
            // New widgets join the end of the window's tab order, wherever they stand.
            button->setFocusPolicy(Qt::StrongFocus);
            setFocusPolicy(Qt::TabFocus);
            setTabOrder(std::exchange(previous, button), button);
        }
        setFocusPolicy(Qt::NoFocus);
    }
    if (QAbstractButton* button = group_->button(current))
        button->setChecked(true);
}

void Segments::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange)
        grid_->setSpacing(fontMetrics().height() / 4);
}

} // namespace linefall
