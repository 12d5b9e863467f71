#pragma once

#include "tests/tuner/options.h"

/// The commands of linefall_tuner; docs/bots.md describes them.
namespace linefall::tuner {

void train(Options& options);
void duel(Options& options);
void ladder(Options& options);
void solo(Options& options);

} // namespace linefall::tuner
