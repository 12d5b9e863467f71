#pragma once

#include "engine/bot/backend.h"
#include "engine/core/rule_set.h"

namespace linefall::bot {

/// Plays a fixed game and returns how many nodes its searches evaluated. Nearly any change to move generation, search
/// or weights changes the number; a change of machine, compiler or backend must not. The rules must suit bitboards.
std::int64_t searchSignature(const RuleSet& rules, Backend backend);

} // namespace linefall::bot
