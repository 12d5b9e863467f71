#pragma once

#include "engine/bot/score.h"

namespace linefall::bot {

/// A placement that a search may begin with.
struct Opening {
    Placement placement;
    Score bias = 0; ///< Added to every line that begins with it.
};

/// What think(), appraise() and the levels share: a search of the lines that begin with given placements.
struct Inquiry {
    const Situation& situation;
    std::vector<Opening> openings;
    Budget budget;
    std::stop_token stop;
};

std::vector<Opening> allOpenings(const Situation& situation);

/// Best first, and not empty unless the openings are.
std::vector<Candidate> search(const Inquiry& inquiry);

} // namespace linefall::bot
