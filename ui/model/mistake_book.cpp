#include "ui/model/mistake_book.h"

#include <QMap>

#include <algorithm>

namespace linefall {

bool Puzzle::isDue(const QDateTime& now) const {
    // A date beyond the longest wait comes from a clock that has since been set back.
    return due <= now || due > now.addSecs(MistakeBook::kWaitAfterSolving.count());
}

PracticePosition Puzzle::practice() const {
    PracticePosition position = PracticePosition::of(situation.position, mode);
    position.level = level;
    return position;
}

QList<Puzzle> mergedPuzzles(const QList<Puzzle>& first, const QList<Puzzle>& second) {
    // Between equally tried copies, the earlier date of adding and then the later try wins, whichever list has it.
    const auto progress = [](const Puzzle& puzzle) {
        return std::tuple(puzzle.tries, -puzzle.added.toSecsSinceEpoch(), puzzle.due.toSecsSinceEpoch());
    };
    QMap<QString, Puzzle> byId;
    for (const Puzzle& puzzle : first + second) {
        const auto known = byId.constFind(puzzle.id());
        if (known == byId.constEnd() || progress(puzzle) > progress(*known))
            byId.insert(puzzle.id(), puzzle);
    }
    QList<Puzzle> all = byId.values();
    const auto place = [](const Puzzle& puzzle) {
        return std::tuple(puzzle.isLearnt(), -puzzle.added.toSecsSinceEpoch(), puzzle.number);
    };
    std::stable_sort(all.begin(), all.end(), [&](const Puzzle& a, const Puzzle& b) { return place(a) < place(b); });
    return all.mid(0, MistakeBook::kMostPuzzles);
}

QList<Puzzle> MistakeBook::dueBy(const std::optional<QDateTime>& time) const {
    QList<Puzzle> due = puzzles_;
    due.removeIf([&](const Puzzle& puzzle) { return puzzle.isLearnt() || (time && !puzzle.isDue(*time)); });
    return due;
}

void MistakeBook::collect(const coach::Review& review, const QString& gameId, const QDateTime& now) {
    QList<Puzzle> found;
    for (const int index : review.costliest(kMostFromReview, coach::Grade::Mistake)) {
        const coach::Move& move = review.moves[index];
        found.append({.gameId = gameId,
                      .number = move.number,
                      .situation = move.situation,
                      .mode = move.start.mode,
                      .level = move.start.level,
                      .played = move.situation.position.rules->cellsOf(move.played.piece),
                      .added = now,
                      .due = now});
    }
    if (found.isEmpty())
        return;
    puzzles_ = mergedPuzzles(puzzles_, found);
    emit edited();
    emit changed();
}

void MistakeBook::recordTry(const QString& id, bool solved, const QDateTime& now) {
    const auto puzzle = std::ranges::find(puzzles_, id, &Puzzle::id);
    if (puzzle == puzzles_.end() || (solved && !puzzle->isDue(now)))
        return;
    ++puzzle->tries;
    puzzle->streak = solved ? puzzle->streak + 1 : 0;
    puzzle->due = now.addSecs((solved ? kWaitAfterSolving : kWaitAfterMiss).count());
    emit edited();
    emit changed();
}

void MistakeBook::addStored(const QList<Puzzle>& stored) {
    puzzles_ = mergedPuzzles(puzzles_, stored);
    emit changed();
}

} // namespace linefall
