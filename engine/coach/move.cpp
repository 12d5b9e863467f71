#include "engine/coach/move.h"

#include "engine/analysis/statistics.h"
#include "engine/replay/stepper.h"

#include <algorithm>
#include <utility>

namespace linefall::coach {
namespace {

/// The state of a piece that has only just appeared. A step of the match can hold a spawn and what was pressed early
/// for it, so this is read from the events, and the rest from the field after the step.
struct Entry {
    Piece piece;
    std::optional<PieceType> hold;
    Micros time{};
};

/// Takes back a hold that was made as the piece appeared.
void takeBackEarlyHold(bot::Situation& situation, const Entry& entry) {
    Position& position = situation.position;
    if (!entry.hold) {
        const Position::Queue later = std::exchange(position.queue, {Deal{position.piece->type}});
        for (std::size_t index = 0; index + 1 < later.size(); ++index)
            position.queue.pushBack(later[index]);
        if (situation.bag)
            situation.bag->putBack(later[later.size() - 1].type);
    }
    position.hold = entry.hold;
    position.holdUsed = false;
}

/// Follows one seat's events, and collects its moves.
class MoveCollector {
public:
    explicit MoveCollector(Scope scope) : scope_(scope) {}

    bool isComplete() const { return locks_ >= scope_.lastNumber(); }
    std::vector<Move> takeMoves() { return std::move(moves_); }

    /// After each input and each deadline.
    void follow(const Events& events, const Playfield& field) {
        for (const Event& happened : events) {
            if (happened.seat == scope_.seat)
                note(happened, field.rules());
        }
        if (entry_ && !move_ && field.hasPiece() && locks_ + 1 >= scope_.firstNumber())
            move_ = beginMove(field);
    }

private:
    void note(const Event& happened, const RuleSet& rules) {
        const int faultsBefore = statistics_.finesseFaults;
        statistics_.add(rules, happened);
        if (const auto* spawned = happened.as<event::Spawned>()) {
            inPlay_ = spawned->piece;
            if (!entry_)
                entry_ = {inPlay_, hold_, happened.time};
        } else if (happened.as<event::Held>() != nullptr) {
            hold_ = inPlay_.type;
            hasHeld_ = true;
        } else if (const auto* locked = happened.as<event::Locked>()) {
            ++locks_;
            if (move_)
                finishMove(*locked, statistics_.finesseFaults - faultsBefore);
            forgetPiece();
        } else if (happened.as<event::WellEmptied>() != nullptr) {
            forgetPiece();
        } else if (happened.as<event::Ended>() != nullptr) {
            forgetPiece();
            hold_.reset();
            ++round_;
        }
    }

    Move beginMove(const Playfield& field) const {
        Move move{.number = locks_ + 1,
                  .round = round_,
                  .time = entry_->time,
                  .situation = bot::situationOf(field, humanTap(field.rules()))};
        if (hasHeld_)
            takeBackEarlyHold(move.situation, *entry_);
        Position& position = move.situation.position;
        position.piece = entry_->piece;
        position.lastMove = LastMove::Other;

        const PracticePosition dealt = PracticePosition::of(field);
        const std::size_t inView = position.queue.size() + (hasHeld_ && !entry_->hold ? 0 : 1);
        move.start = PracticePosition::of(position, field.mode(), std::span(dealt.queue).subspan(inView));
        move.start.level = dealt.level;
        return move;
    }

    void finishMove(const event::Locked& locked, int surplus) {
        move_->played = {locked.piece, locked.clear.spin, hasHeld_};
        if (surplus > 0) {
            const RuleSet& rules = *move_->situation.position.rules;
            move_->fault = {surplus, shortestKeys(rules, inPlay_.state, locked.piece).value_or(KeyStrokes{})};
        }
        moves_.push_back(std::move(*move_));
    }

    void forgetPiece() {
        entry_.reset();
        move_.reset();
        hasHeld_ = false;
    }

    Scope scope_;
    Statistics statistics_;
    int locks_ = 0;
    int round_ = 1;
    Piece inPlay_; ///< As it appeared.
    std::optional<PieceType> hold_;
    bool hasHeld_ = false;
    std::optional<Entry> entry_;
    std::optional<Move> move_;
    std::vector<Move> moves_;
};

} // namespace

int pieceCount(const Recording& recording, int seat) {
    return static_cast<int>(std::ranges::count(recording.checkpoints, seat, &Checkpoint::seat));
}

int partCount(const Recording& recording, int seat) {
    return std::max(1, (pieceCount(recording, seat) + Scope::kPiecesPerPart - 1) / Scope::kPiecesPerPart);
}

std::vector<Move> movesOf(const Recording& recording, Scope scope, const std::stop_token& stop) {
    MoveCollector collector(scope);
    Stepper stepper(recording);
    Events events;
    while (!stepper.match().isOver() && !collector.isComplete() && !stop.stop_requested() && stepper.step(events))
        collector.follow(events, stepper.match().game(scope.seat).field());
    return collector.takeMoves();
}

Micros humanTap(const RuleSet& rules) {
    // Where a piece can rest before it locks, handling can be set to cross the field at once.
    return rules.lockDelay ? Millis(40) : Millis(100);
}

} // namespace linefall::coach
