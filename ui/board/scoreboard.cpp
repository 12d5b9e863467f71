#include "ui/board/scoreboard.h"

#include "ui/theme/text.h"
#include "ui/theme/theme.h"

#include <QPainter>

namespace linefall {

Scoreboard::Scoreboard(QWidget* parent) : QWidget(parent) { setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored); }

void Scoreboard::setMatch(const PerSeat<QString>& names, int roundsToWin) {
    names_ = names;
    roundsToWin_ = roundsToWin;
    roundsWon_ = {};
    refresh();
}

void Scoreboard::setRoundsWon(const PerSeat<int>& rounds) {
    if (std::exchange(roundsWon_, rounds) != rounds)
        refresh();
}

void Scoreboard::refresh() {
    setAccessibleName(QStringLiteral("%1 %2, %3 %4")
                          .arg(names_[0], QString::number(roundsWon_[0]), names_[1], QString::number(roundsWon_[1])));
    update();
}

void Scoreboard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double unit = std::min(height() / 3.0, width() / 36.0);
    const double bottom = height();
    for (std::size_t seat = 0; seat < kMaxSeats; ++seat) {
        const double middle = width() * (seat == 0 ? 0.25 : 0.75);
        painter.setPen(palette().color(QPalette::WindowText));
        const QRectF line(middle - width() * 0.23, bottom - 2.6 * unit, width() * 0.46, 1.5 * unit);
        drawFitted(painter, line.toRect(), Qt::AlignHCenter, names_[seat], sizedFont(font(), unit, QFont::Bold));
        for (int round = 0; round < roundsToWin_; ++round) {
            const bool isWon = round < roundsWon_[seat];
            painter.setPen(QPen(palette().color(isWon ? role::kAccent : role::kMutedText), unit / 12));
            painter.setBrush(isWon ? palette().brush(role::kAccent) : QBrush());
            const QPointF centre(middle + (round - (roundsToWin_ - 1) / 2.0) * unit, bottom - 0.5 * unit);
            painter.drawEllipse(centre, 0.3 * unit, 0.3 * unit);
        }
    }
}

} // namespace linefall
