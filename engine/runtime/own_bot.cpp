#include "engine/runtime/own_bot.h"

#include "engine/bot/levels.h"

namespace linefall {

void OwnBot::ask(const bot::Situation& situation, Millis /*patience*/) {
    thread_.start([level = level_, situation, seed = ++seed_](
                      const std::stop_token& stop) { return bot::chooseAtLevel(level, situation, seed, stop); },
                  [this](const Placement& placement) { emit decided(placement); });
}

} // namespace linefall
