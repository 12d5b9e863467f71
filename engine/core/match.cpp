#include "engine/core/match.h"

#include <algorithm>

namespace linefall {

Match::Match(const Setup& setup) {
    for (std::size_t seat = 0; seat < setup.handling.size(); ++seat)
        games_.emplace_back(setup, static_cast<int>(seat));
}

bool Match::isOver() const { return std::ranges::any_of(games_, &Game::isOver); }

Micros Match::deadline() const {
    if (isOver())
        return kNever;
    Micros earliest = kNever;
    for (const Game& game : games_)
        earliest = std::min(earliest, game.deadline());
    return earliest;
}

void Match::advanceTo(Micros time, Events& events) {
    // Deadline by deadline, so that no game runs past the moment at which another ends the match.
    while (!isOver()) {
        const Micros step = std::min(deadline(), time);
        for (Game& game : games_)
            game.advanceTo(step, events);
        if (step == time)
            return;
    }
}

void Match::apply(const Input& input, Events& events) {
    advanceTo(input.time, events);
    if (isOver())
        return;
    Game& game = games_[input.seat];
    if (const auto* press = std::get_if<input::Press>(&input.what))
        game.press(press->action, events);
    else if (const auto* release = std::get_if<input::Release>(&input.what))
        game.release(release->action, events);
    else if (std::holds_alternative<input::ReleaseAll>(input.what))
        game.releaseAll();
    else if (const auto* handling = std::get_if<Handling>(&input.what))
        game.setHandling(*handling);
    else
        game.abandon(events);
    advanceTo(input.time, events);
}

} // namespace linefall
