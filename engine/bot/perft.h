#pragma once

#include "engine/bot/backend.h"
#include "engine/core/rule_set.h"

#include <span>

namespace linefall::bot {

/// The number of ways to place all the pieces in order, without hold, half turns or any difference between spins.
/// Equal boards that come about in different ways count separately, and nothing is cached. The rules must suit
/// bitboards.
std::uint64_t perft(const RuleSet& rules, const Board& board, std::span<const PieceType> pieces,
                    Backend backend = fastestBackend());

} // namespace linefall::bot
