#pragma once

#include "engine/coach/verdict.h"

#include <functional>

/// Games that the computer plays without a clock, and the placements in them on which the coach is tried.
namespace linefall::bench {

struct Trial {
    bot::Situation situation;
    Placement placement;
};

using Chooser = std::function<Placement(const bot::Situation&, std::uint64_t seed)>;

Chooser computerAt(int level);

/// Drops each piece straight down where it leaves no hole and the stack low and flat, and never spins.
Placement stackFlat(const bot::Situation& situation, std::uint64_t seed);

/// That many placements, from games of up to 50 pieces on the seeds from `firstSeed` up.
std::vector<Trial> playTrials(const RuleSet& rules, const Mode& mode, const Chooser& choose, int count,
                              std::uint64_t firstSeed);

bool addsHole(const Trial& trial);

/// For each trial whose placement adds no hole: a random straight drop of the same piece that does, if there is one.
std::vector<Trial> plantHoles(const std::vector<Trial>& trials, std::uint64_t seed);

} // namespace linefall::bench
