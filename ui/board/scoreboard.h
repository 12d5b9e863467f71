#pragma once

#include "engine/core/setup.h"

#include <QWidget>

namespace linefall {

/// Each player's name above their half of the window, over a dot for each round that they need.
class Scoreboard : public QWidget {
    Q_OBJECT

public:
    template <typename T> using PerSeat = std::array<T, kMaxSeats>;

    explicit Scoreboard(QWidget* parent = nullptr);

    void setMatch(const PerSeat<QString>& names, int roundsToWin);
    void setRoundsWon(const PerSeat<int>& rounds);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    PerSeat<QString> names_;
    PerSeat<int> roundsWon_{};
    int roundsToWin_ = 1;
};

} // namespace linefall
