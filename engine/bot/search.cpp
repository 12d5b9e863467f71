#include "engine/bot/search.h"

#include "engine/bot/beam_search.h"
#include "engine/bot/landings.h"
#include "engine/bot/plain_search.h"

namespace linefall::bot {

std::vector<Opening> allOpenings(const Situation& situation) {
    std::vector<Opening> openings;
    for (const Placement& placement : reachablePlacements(situation.position, situation.speed))
        openings.push_back({placement});
    return openings;
}

std::vector<Candidate> search(const Inquiry& inquiry) {
    if (inquiry.openings.empty())
        return {};
    return suitsBitboards(*inquiry.situation.position.rules) ? beamSearch(inquiry).candidates : plainSearch(inquiry);
}

std::vector<Candidate> think(const Situation& situation, Budget budget, const std::stop_token& stop) {
    return search({situation, allOpenings(situation), budget, stop});
}

Candidate appraise(const Situation& situation, const Placement& placement, Budget budget, const std::stop_token& stop) {
    return search({situation, {{placement}}, budget, stop}).front();
}

} // namespace linefall::bot
