#pragma once

#include "engine/bot/placement.h"

namespace linefall::bot {

/// The plain search: everywhere that the piece in play can get to by Position's own moves, under any rules.
class PieceWalk {
public:
    enum class Aim : std::uint8_t {
        Places, ///< Any way to a place will do, which is quicker.
        Paths,
    };

    /// One way to one place. A place can come again later, by a better way.
    struct Stop {
        Piece piece;
        Spin spin = Spin::None;
        bool isResting = false;
        bool hasLocked = false; ///< Gravity has locked it here.
        Step step = Step::Down; ///< The one that led here.
        int previous = -1;
        int effort = 0;
        Micros sinceFall{};
    };

    PieceWalk(const Position& start, Speed speed, Aim aim);

    const std::vector<Stop>& stops() const { return stops_; }
    std::vector<Step> stepsTo(const Stop& stop) const;

private:
    void follow(int index, Step step);
    int effortOf(const Stop& from, Step step) const;
    void letFall(Stop& stop);
    void record(Stop stop);

    Position position_;
    Speed speed_;
    Aim aim_;
    std::vector<Stop> stops_;
    std::vector<int> bestStops_; ///< For each place, 1 + the index of the best way there, or 0.
};

} // namespace linefall::bot
