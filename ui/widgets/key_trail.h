#pragma once

#include "engine/core/action.h"

#include <QList>
#include <QWidget>

namespace linefall {

/// Presses in order, as a row of small keys. If there is no room for all, the last ones show.
class KeyTrail : public QWidget {
    Q_OBJECT

public:
    struct Press {
        Action action{};
        bool isHeld = false;

        bool operator==(const Press&) const = default;
    };

    explicit KeyTrail(QWidget* parent = nullptr);

    const QList<Press>& presses() const { return presses_; }
    void setPresses(const QList<Press>& presses);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<Press> presses_;
};

} // namespace linefall
