#include "engine/analysis/practice_history.h"

namespace linefall {

std::span<const PracticeHistory::Step> PracticeHistory::line() const {
    std::size_t first = current_;
    while (steps_[first].cause != Cause::Opened)
        --first;
    return std::span(steps_).subspan(first, current_ - first + 1);
}

void PracticeHistory::open(const PracticePosition& position, Earlier earlier) {
    add({.position = position, .origin = ++origins_}, earlier);
}

void PracticeHistory::edit(const PracticePosition& position, Earlier earlier) {
    add({position, Cause::Edited, current().origin, std::nullopt, current().pieces, current().lines}, earlier);
}

void PracticeHistory::place(const PracticePosition& after, const Piece& piece, const LockResult& result) {
    const Step& last = current();
    add({after, Cause::Placed, last.origin, piece, last.pieces + 1, last.lines + result.clear.lines, result.toppedOut},
        Earlier::Kept);
}

void PracticeHistory::rewind() {
    while (current().cause == Cause::Placed)
        --current_;
}

void PracticeHistory::add(Step step, Earlier earlier) {
    if (!isEmpty())
        steps_.resize(earlier == Earlier::Replaced && current().cause == step.cause ? current_ : current_ + 1);
    current_ = steps_.size();
    steps_.push_back(std::move(step));
}

} // namespace linefall
