#include "tests/support/coach_scenes.h"

namespace linefall::test {

bot::Situation situationIn(const Scene& scene) {
    TestGame game(scene);
    game.waitForPiece();
    return bot::situationOf(game.game.field());
}

Placement placementAt(const Position& position, const QString& cells) {
    std::optional<Placement> found;
    for (const Placement& placement : bot::reachablePlacements(position)) {
        if (textOf(position.rules->cellsOf(placement.piece)) == cells &&
            (!found || (placement.spin > found->spin && placement.holds == found->holds)))
            found = placement;
    }
    if (!found)
        qFatal("No placement fills %s", qPrintable(cells));
    return *found;
}

Recording dropsInTheMiddle(const Scene& scene, int pieces) {
    Recording recording(scene.setup());
    for (int piece = 1; piece <= pieces; ++piece) {
        recording.inputs.push_back({piece * 1s, input::Press{Action::HardDrop}});
        recording.inputs.push_back({piece * 1s, input::Release{Action::HardDrop}});
    }
    recording.end = pieces * 1s;
    recording.inputs.push_back({recording.end, input::Abandon{}});
    Events events;
    recording.replay(events);
    recording.addCheckpoints(events);
    return recording;
}

coach::Review allBlunders(const Scene& scene, int pieces) {
    coach::Review review(coach::movesOf(dropsInTheMiddle(scene, pieces), {}));
    for (int index = 0; index < review.size(); ++index)
        review.verdicts[index] = {.grade = coach::Grade::Blunder, .cost = 5.0 + index};
    return review;
}

} // namespace linefall::test
