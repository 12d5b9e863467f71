#include "engine/coach/verdict.h"

#include "engine/bot/search.h"

#include <algorithm>
#include <cmath>

namespace linefall::coach {
namespace {

/// For each of the three searches of a verdict.
constexpr bot::Budget kVerdictBudget{80'000};

/// The least cost of each grade.
constexpr PerGrade<double> kGradeFloors{{0, 0.1, 1, 2, 5}};

/// The computer repairs a hole far more cheaply than a person does, so one that gains nothing costs this on top.
constexpr double kHoleSurcharge = 2;

/// For each covered cell after the first.
constexpr double kFurtherHoleSurcharge = 0.5;

/// In place of kHoleSurcharge where a piece in view can fill it, and the time that takes does not matter.
constexpr double kTuckSurcharge = 1;

/// Where spins pay, an overhang that falls short by less than this is taken for the start of one.
constexpr double kSpinAllowance = 0.5;

/// The share of a shortfall that counts when nothing on the board shows its cause, so that nobody can learn from it.
constexpr double kUnexplainedShare = 0.5;

/// For the same reason it is never a mistake, which could come back as a puzzle.
constexpr double kHighestUnexplainedCost = kGradeFloors[Grade::Mistake] - 0.1;

/// Clean stacking can forgo a lot, and is still never a blunder.
constexpr double kHighestCleanCost = kGradeFloors[Grade::Blunder] - 0.1;

/// The cost at which a placement's accuracy is one half.
constexpr double kHalfAccuracyCost = 2;

double costOf(const Comparison& lines, double shortfall) {
    if (lines.reason().flaw == Flaw::FitsQueueWorse)
        shortfall = std::min(shortfall * kUnexplainedShare, kHighestUnexplainedCost);
    const bool spinsPay = lines.situation.position.rules->scoring.bonuses && !lines.isRace();
    if (lines.addsNeedlessHole() && shortfall >= (spinsPay ? kSpinAllowance : kGradeFloors[Grade::Good])) {
        const int further = lines.played.next.holes - std::max(lines.before.holes, lines.better.next.holes) - 1;
        shortfall += (lines.fillsOwnHole() && !lines.isRace() ? kTuckSurcharge : kHoleSurcharge) +
                     further * kFurtherHoleSurcharge;
    }
    return std::clamp(shortfall, 0.0, lines.isClean() ? kHighestCleanCost : Verdict::kHighestCost);
}

Grade gradeOf(double cost) {
    return *std::find_if(kGrades.rbegin(), kGrades.rend(), [cost](Grade grade) { return cost >= kGradeFloors[grade]; });
}

} // namespace

double Verdict::accuracy() const { return 1 / (1 + std::pow(cost / kHalfAccuracyCost, 2)); }

Placement bestPlacement(const bot::Situation& situation, const std::stop_token& stop) {
    return bot::think(situation, kVerdictBudget, stop).front().placement;
}

Verdict judge(const bot::Situation& situation, const Placement& played, const std::stop_token& stop) {
    const bot::Candidate own = bot::appraise(situation, played, kVerdictBudget, stop);
    Verdict verdict{.worth = own.value, .line = own.line};
    const Placement favourite = bestPlacement(situation, stop);
    if (bot::isSamePlacement(*situation.position.rules, favourite, played))
        return verdict;

    // The favourite shared its search with the others. Both sides of a comparison get a whole one.
    const bot::Candidate rival = bot::appraise(situation, favourite, kVerdictBudget, stop);
    const Comparison lines(situation, own.line, rival.line);
    const bool losesGame = own.value <= bot::kLostValue && rival.value > bot::kLostValue;
    const double cost = losesGame ? Verdict::kHighestCost : costOf(lines, rival.value - own.value);
    verdict.grade = gradeOf(cost);
    if (verdict.grade == Grade::Best)
        return verdict;
    verdict.cost = cost;
    verdict.line = rival.line;
    if (!verdict.isSound())
        verdict.reason = losesGame && !lines.played.topsOut ? Reason{Flaw::CannotSurvive} : lines.reason();
    return verdict;
}

} // namespace linefall::coach
