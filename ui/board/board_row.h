#pragma once

#include "engine/core/match.h"
#include "engine/formats/game_info.h"
#include "ui/board/board_view.h"

namespace linefall {

class Scoreboard;

/// The board of each seat of a match, side by side. With two, their names and rounds stand above them.
class BoardRow : public QWidget {
    Q_OBJECT

public:
    explicit BoardRow(QWidget* parent = nullptr);

    BoardView* board(int seat = 0) const { return boards_[seat]; }

    /// Shows as many boards as the match has seats, without effects.
    void setMatch(const GameInfo& info, const Setup& setup);
    void setOptions(const BoardOptions& options);
    void setConcealed(bool concealed);
    void clearEffects();

    /// All but the first seat's frame, which its page binds to its board directly.
    void showOtherSeats(const Match& match);

    /// Says how each game ended, or else writes `otherwise` across it.
    void showBanners(const Match& match, const QString& otherwise = {});

public slots:
    void showEvents(const linefall::Events& events);

signals:
    void frameWanted();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    Scoreboard* scoreboard_;
    std::array<BoardView*, kMaxSeats> boards_{};
};

} // namespace linefall
