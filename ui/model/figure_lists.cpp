#include "ui/model/figure_lists.h"

#include "ui/model/formatting.h"

#include <algorithm>

namespace linefall {
namespace {

/// A drought this long is shown as a warning.
constexpr int kLongDrought = 13;

bool isAgainstTheClock(const Mode& mode) { return mode.ranking == Ranking::ShortestTime || mode.timeLimit; }

QString outOf(int done, int goal) { return formatCount(std::min(done, goal)) + u'/' + formatCount(goal); }

QString clockText(const BoardFrame& frame) {
    const Micros played = std::max(frame.time, Micros::zero());
    const Millis shown = std::chrono::floor<Millis>(frame.mode.timeLimit ? *frame.mode.timeLimit - played : played);
    if (!isAgainstTheClock(frame.mode))
        return formatTime(shown, 0);
    return formatTime(shown, frame.outcome == Outcome::Playing ? 1 : 3);
}

std::optional<double> progressOf(const BoardFrame& frame) {
    if (frame.mode.lineGoal)
        return 1.0 * frame.tally.lines / *frame.mode.lineGoal;
    if (frame.mode.garbageGoal)
        return 1.0 * frame.tally.garbageCleared / *frame.mode.garbageGoal;
    if (frame.mode.timeLimit)
        return std::chrono::duration<double>(frame.time) / *frame.mode.timeLimit;
    return std::nullopt;
}

} // namespace

Figures FigureLists::live(const BoardFrame& frame, const Statistics& statistics,
                          const std::optional<ScoreEntry>& best) {
    const RuleSet& rules = *frame.position.rules;
    // Rates are those at the last lock, so that they stand still between pieces.
    QList<Figure> details = rates(statistics, rules, statistics.lastLock);
    if (rules.randomizer == RandomizerPolicy::Reroll) {
        details.append({tr("Since last I"), formatCount(statistics.piecesSinceI),
                        statistics.piecesSinceI >= kLongDrought ? Tone::Bad : Tone::Plain});
    }
    if (!frame.mode.roundsToWin)
        details += clears(statistics, rules);
    return {mainFigures(frame, statistics, best), details, progressOf(frame)};
}

Figures FigureLists::replayed(const BoardFrame& frame, const Statistics& statistics) {
    BoardFrame unranked = frame;
    if (unranked.mode.ranking == Ranking::HighestScore)
        unranked.mode.ranking = Ranking::None;
    return live(unranked, statistics, std::nullopt);
}

Millis FigureLists::lifetime(const BoardFrame& frame) {
    const Millis step(isAgainstTheClock(frame.mode) ? 100 : 1000);
    return step - (std::chrono::floor<Millis>(frame.time) % step + step) % step;
}

QList<Figure> FigureLists::mainFigures(const BoardFrame& frame, const Statistics& statistics,
                                       const std::optional<ScoreEntry>& best) {
    const Mode& mode = frame.mode;
    const Tally& tally = frame.tally;
    if (mode.roundsToWin)
        return {{tr("Attack"), formatCount(statistics.attack)}, {tr("Time"), clockText(frame)}};
    QList<Figure> figures;
    if (mode.ranking == Ranking::ShortestTime) {
        if (best)
            figures.append({tr("Best"), formatResult(*best, mode)});
        if (best && !best->splits.isEmpty())
            figures.append(pace(frame, statistics, *best));
    } else {
        const bool isRecord = best && tally.score > best->score;
        if (mode.ranking == Ranking::HighestScore)
            figures.append({tr("Best"), formatCount(best && !isRecord ? best->score : tally.score)});
        figures.append({tr("Score"), formatCount(tally.score), isRecord ? Tone::Good : Tone::Plain});
    }
    if (mode.speedsUp && frame.position.rules->hasLevels())
        figures.append({tr("Level"), formatCount(tally.level)});
    if (mode.garbageGoal)
        figures.append({tr("Dug"), outOf(tally.garbageCleared, *mode.garbageGoal)});
    else
        figures.append({tr("Lines"), mode.lineGoal ? outOf(tally.lines, *mode.lineGoal) : formatCount(tally.lines)});
    figures.append({tr("Time"), clockText(frame)});
    return figures;
}

/// The gap to the best game at the latest line, which starts to grow once that game had its next line.
Figure FigureLists::pace(const BoardFrame& frame, const Statistics& statistics, const ScoreEntry& best) {
    const qsizetype lines = std::min<qsizetype>(frame.tally.lines, best.splits.size());
    std::optional<Micros> gap;
    if (lines > 0)
        gap = statistics.lastClear - best.splits[lines - 1];
    if (lines < best.splits.size() && frame.time - best.splits[lines] > gap.value_or(Micros::zero()))
        gap = frame.time - best.splits[lines];
    if (!gap)
        return {tr("Pace"), QStringLiteral("–")};
    return {tr("Pace"), formatLead(std::chrono::floor<Millis>(*gap), 1),
            *gap < Micros::zero() ? Tone::Good : Tone::Bad};
}

QList<Figure> FigureLists::rates(const Statistics& statistics, const RuleSet& rules, Micros played) {
    QList<Figure> figures{{tr("Pieces/s"), formatRate(statistics.piecesPerSecond(played))},
                          {tr("Keys/piece"), formatRate(statistics.keysPerPiece())}};
    if (rules.scoring.bonuses)
        figures.append({tr("Attack/min"), formatRate(statistics.attackPerMinute(played), 1)});
    figures.append(
        {tr("Finesse"), statistics.pieces > 0 ? formatShare(statistics.finesseShare()) : QStringLiteral("–")});
    if (!rules.scoring.bonuses)
        figures.append({tr("Quad rate"), formatShare(statistics.fourLineShare())});
    return figures;
}

QList<Figure> FigureLists::clears(const Statistics& statistics, const RuleSet& rules) {
    const ByLines& plain = statistics.locks[Spin::None];
    QList<Figure> figures{{tr("Singles"), formatCount(plain[1])},
                          {tr("Doubles"), formatCount(plain[2])},
                          {tr("Triples"), formatCount(plain[3])},
                          {tr("Quads"), formatCount(plain[4])}};
    if (rules.scoring.bonuses)
        figures.append({tr("T-spins"), formatCount(statistics.spins())});
    return figures;
}

QList<Figure> FigureLists::duellist(const Statistics& statistics, Micros played) {
    return {{tr("Attack"), formatCount(statistics.attack)},
            {tr("Attack/min"), formatRate(statistics.attackPerMinute(played), 1)},
            {tr("Pieces/s"), formatRate(statistics.piecesPerSecond(played))},
            {tr("Quads"), formatCount(statistics.locks[Spin::None][4])},
            {tr("T-spins"), formatCount(statistics.spins())}};
}

QList<Figure> FigureLists::summary(const GameRecord& record, const Setup& setup) {
    const ScoreEntry& entry = record.entry;
    QList<Figure> figures;
    if (setup.mode.ranking != Ranking::ShortestTime)
        figures.append({tr("Time"), formatTime(entry.time, 0)});
    figures.append({tr("Lines"), formatCount(entry.lines)});
    if (setup.mode.speedsUp && setup.rules->hasLevels())
        figures.append({tr("Level"), formatCount(entry.level)});
    figures.append({tr("Pieces"), formatCount(record.statistics.pieces)});
    return figures + rates(record.statistics, *setup.rules, entry.time);
}

} // namespace linefall
