#include "engine/formats/replay_result.h"

namespace linefall {

QJsonObject resultObject(const MatchResult::Seat& seat) {
    constexpr EnumArray<Outcome, const char*, 4> kWords{{"playing", "goal", "topout", "abandoned"}};
    return {{"outcome", kWords[seat.outcome]},
            {"score", qint64{seat.tally.score}},
            {"lines", seat.tally.lines},
            {"level", seat.tally.level},
            {"pieces", seat.tally.pieces}};
}

} // namespace linefall
