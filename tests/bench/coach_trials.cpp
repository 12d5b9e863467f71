#include "tests/bench/coach_trials.h"

#include "engine/bot/levels.h"

#include <algorithm>
#include <utility>

namespace linefall::bench {
namespace {

constexpr int kPiecesPerTrialGame = 50;

std::vector<Placement> straightDrops(const bot::Situation& situation) {
    std::vector<Placement> drops = bot::reachablePlacements(situation.position);
    std::erase_if(drops, [position = situation.position](const Placement& placement) mutable {
        position.piece = placement.piece;
        return placement.spin != Spin::None || position.isCovered();
    });
    return drops;
}

coach::Survey surveyAfter(Position position, const Placement& placement) {
    bot::applyPlacement(position, placement);
    return coach::Survey::of(position.board);
}

void playOnField(Playfield& field, const Placement& placement) {
    Events events;
    const std::vector<bot::Step> steps = bot::pathTo(field.position(), placement).value();
    for (const bot::Step step : steps) {
        switch (step) {
        case bot::Step::Left: field.shift(Direction::Left, events); break;
        case bot::Step::Right: field.shift(Direction::Right, events); break;
        case bot::Step::Clockwise: field.turn(Turn::Clockwise, events); break;
        case bot::Step::Anticlockwise: field.turn(Turn::Anticlockwise, events); break;
        case bot::Step::HalfTurn: field.turn(Turn::Half, events); break;
        case bot::Step::Down: field.fall(); break;
        case bot::Step::Hold: field.hold(events); break;
        case bot::Step::Drop: break;
        }
    }
    while (field.fall()) {}
    field.lock(events);
    if (!field.isOver())
        field.spawn(events);
}

} // namespace

Chooser computerAt(int level) {
    return [level](const bot::Situation& situation, std::uint64_t seed) {
        return bot::chooseAtLevel(level, situation, seed);
    };
}

Placement stackFlat(const bot::Situation& situation, std::uint64_t /*seed*/) {
    const std::vector<Placement> drops = straightDrops(situation);
    if (drops.empty())
        return bot::reachablePlacements(situation.position).front();
    return std::ranges::min(drops, {}, [&](const Placement& placement) {
        const coach::Survey survey = surveyAfter(situation.position, placement);
        const int row = std::ranges::max(situation.position.rules->cellsOf(placement.piece), {}, &Cell::y).y;
        return std::pair(survey.holes, survey.roughness + 2 * row + 4 * survey.garbageCover);
    });
}

std::vector<Trial> playTrials(const RuleSet& rules, const Mode& mode, const Chooser& choose, int count,
                              std::uint64_t firstSeed) {
    std::vector<Trial> trials;
    for (std::uint64_t seed = firstSeed; std::ssize(trials) < count; ++seed) {
        Playfield field({.rules = &rules, .mode = mode, .seed = seed});
        Events events;
        field.spawn(events);
        while (!field.isOver() && field.tally().pieces < kPiecesPerTrialGame && std::ssize(trials) < count) {
            const bot::Situation situation = bot::situationOf(field);
            trials.push_back({situation, choose(situation, Random::mix(seed) + trials.size())});
            playOnField(field, trials.back().placement);
        }
    }
    return trials;
}

bool addsHole(const Trial& trial) {
    const Position& position = trial.situation.position;
    return surveyAfter(position, trial.placement).holes > coach::Survey::of(position.board).holes;
}

std::vector<Trial> plantHoles(const std::vector<Trial>& trials, std::uint64_t seed) {
    Random random(seed, Random::Stream::Garbage);
    std::vector<Trial> planted;
    for (const Trial& trial : trials) {
        std::vector<Placement> drops = straightDrops(trial.situation);
        std::erase_if(drops, [&](const Placement& drop) {
            return drop.holds != trial.placement.holds || !addsHole({trial.situation, drop});
        });
        if (!addsHole(trial) && !drops.empty())
            planted.push_back({trial.situation, drops[random.below(static_cast<int>(drops.size()))]});
    }
    return planted;
}

} // namespace linefall::bench
