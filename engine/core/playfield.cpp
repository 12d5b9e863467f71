#include "engine/core/playfield.h"

#include "engine/core/scoring.h"

#include <algorithm>
#include <utility>

namespace linefall {
namespace {

/// The most rows of a dig that stand in the well at once.
constexpr int kDigDepth = 10;

} // namespace

Playfield::Playfield(const Setup& setup)
    : mode_(setup.mode),
      startLevel_(std::clamp(setup.startLevel, setup.rules->startLevels.min, setup.rules->startLevels.max)),
      position_(*setup.rules), randomizer_(setup.seed),
      garbageRandom_(setup.seed, Random::Stream::Garbage), tally_{.level = startLevel_} {
    fillQueue();
    refillGarbage();
}

Micros Playfield::tickInterval() const {
    return rules().tickInterval(mode_.speedsUp ? tally_ : Tally{.level = startLevel_});
}

std::uint32_t Playfield::hash() const {
    std::uint64_t digest = 0;
    const auto add = [&digest](auto value) { digest = Random::mix(digest + static_cast<std::uint64_t>(value) + 1); };
    for (int y = 0, height = position_.board.stackHeight(); y < height; ++y)
        add(position_.board.rowBits(y));
    add(position_.hold ? blockOf(*position_.hold) : Block::Empty);
    for (const Deal deal : position_.queue)
        add(deal.type);
    add(tally_.score);
    add(tally_.lines);
    add(tally_.pieces);
    return static_cast<std::uint32_t>(digest);
}

void Playfield::setQueue(const Position::Queue& queue) {
    position_.queue = queue;
    fillQueue();
}

void Playfield::fillQueue() {
    while (std::cmp_less(position_.queue.size(), rules().previews))
        position_.queue.pushBack(randomizer_.next(rules()));
}

Deal Playfield::takeFromQueue() {
    const Deal deal = position_.queue.empty() ? randomizer_.next(rules()) : position_.queue.takeFront();
    fillQueue();
    return deal;
}

void Playfield::spawn(Events& events) { enter(takeFromQueue(), events); }

void Playfield::enter(Deal deal, Events& events) {
    if (!position_.spawn(deal)) {
        topOut(events);
        if (isOver())
            return;
        position_.spawn(deal);
    }
    events.push_back({event::Spawned{*position_.piece}});
}

bool Playfield::shift(Direction direction, Events& events) {
    ++tally_.moves;
    if (!position_.shift(direction))
        return false;
    events.push_back({event::Shifted{}});
    return true;
}

bool Playfield::turn(Turn turn, Events& events) {
    ++tally_.moves;
    if (!position_.turn(turn))
        return false;
    events.push_back({event::Turned{position_.spin()}});
    return true;
}

bool Playfield::fall() {
    ++tally_.moves;
    return position_.fall();
}

bool Playfield::hold(Events& events) {
    if (!position_.canHold())
        return false;
    const std::optional<PieceType> held = position_.swapWithHold();
    events.push_back({event::Held{}});
    enter(held ? Deal{*held} : takeFromQueue(), events);
    return true;
}

void Playfield::hardDrop(Events& events) {
    if (rules().hardDrop == HardDropPolicy::None)
        return;
    int rows = 0;
    while (position_.fall())
        ++rows;
    addPoints(rows * rules().scoring.hardDropPoints);
    events.push_back({event::HardDropped{*position_.piece, rows}});
    if (rules().hardDrop == HardDropPolicy::Lock)
        lock(events);
}

void Playfield::lock(Events& events) {
    const Piece piece = *position_.piece;
    const bool covered = position_.isCovered();
    const int levelBefore = tally_.level;
    lastLock_ = position_.lock();
    const Clear& clear = lastLock_.clear;
    ++tally_.pieces;
    score(clear);
    events.push_back({event::Locked{piece, clear, covered, tally_.pieces, hash()}});
    if (tally_.level > levelBefore)
        events.push_back({event::LevelledUp{tally_.level}});

    if (hasReachedGoal())
        end(Outcome::GoalReached, events);
    else if (lastLock_.toppedOut)
        topOut(events);
    else if (mode_.roundsToWin)
        exchangeGarbage(clear, events);
    else if (clear.lines == 0 || position_.board.garbageRowCount() == 0)
        refillGarbage(); // A run of clears digs on undisturbed, as long as there is something to dig.
}

void Playfield::score(const Clear& clear) {
    if (mode_.garbageGoal)
        tally_.garbageCleared += lastLock_.garbageCleared();
    tally_.lines += clear.lines;

    // Some rules take the level from the lines and pay at the new level; others take it from the score.
    const int levelBefore = tally_.level;
    updateLevel();
    const ScoringRules& scoring = rules().scoring;
    tally_.score += std::int64_t{basePoints(scoring, clear)} * scoring.multiplier(levelBefore, tally_.level);
    updateLevel();
}

void Playfield::updateLevel() {
    if (!mode_.speedsUp || !rules().hasLevels())
        return;
    // The clear that ends a marathon starts no new level.
    Tally counted = tally_;
    if (mode_.lineGoal)
        counted.lines = std::min(counted.lines, *mode_.lineGoal - 1);
    tally_.level = rules().level(startLevel_, counted);
}

void Playfield::refillGarbage() {
    if (!mode_.garbageGoal)
        return;
    Board& board = position_.board;
    const int wanted = std::min(kDigDepth, *mode_.garbageGoal - tally_.garbageCleared);
    for (int rows = board.garbageRowCount(); rows < wanted; ++rows) {
        // Drawn from the other columns, so that no hole lies above another.
        lastHole_ = lastHole_ ? (*lastHole_ + 1 + garbageRandom_.below(board.width() - 1)) % board.width()
                              : garbageRandom_.below(board.width());
        board.raiseGarbage(*lastHole_);
    }
}

void Playfield::exchangeGarbage(const Clear& clear, Events& events) {
    if (clear.lines > 0) {
        if (const int sent = incoming_.cancel(attackRows(clear)); sent > 0)
            events.push_back({event::Attacked{sent}});
        return;
    }
    const int rows = std::min(incoming_.ripeRows(), GarbageQueue::kMostRowsPerLock);
    bool hadRoom = true;
    for (int row = 0; row < rows; ++row)
        hadRoom = position_.board.raiseGarbage(*incoming_.takeRipeRow()) && hadRoom;
    if (rows > 0)
        events.push_back({event::GarbageRose{rows}});
    if (!hadRoom)
        topOut(events);
}

bool Playfield::hasReachedGoal() const {
    return (mode_.lineGoal && tally_.lines >= *mode_.lineGoal) ||
           (mode_.garbageGoal && tally_.garbageCleared >= *mode_.garbageGoal);
}

void Playfield::topOut(Events& events) {
    if (mode_.topsOut) {
        end(Outcome::ToppedOut, events);
        return;
    }
    position_.board = Board(rules().width);
    events.push_back({event::WellEmptied{}});
}

void Playfield::end(Outcome outcome, Events& events) {
    outcome_ = outcome;
    position_.piece.reset();
    events.push_back({event::Ended{outcome}});
}

} // namespace linefall
