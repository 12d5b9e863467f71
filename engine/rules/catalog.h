#pragma once

#include "engine/core/mode.h"
#include "engine/core/rule_set.h"

#include <chrono>
#include <span>
#include <vector>

namespace linefall {

/// The rule sets on offer, in their standard form and in the order of the menus.
std::span<const RuleSet* const> ruleSets();

/// Null if there is no such rule set. Without a revision, the current one.
const RuleSet* findRules(std::string_view id, std::string_view variant = {}, std::optional<int> revision = {});

/// Where a rule set, in any of its forms, stands in ruleSets().
int indexOfRules(const RuleSet& rules);

/// The form whose I piece kicks alike to both sides; the rules themselves if they have no such form.
const RuleSet& withSymmetricKicks(const RuleSet& rules);

/// The modes on offer under a rule set, family by family.
std::vector<Mode> modesFor(const RuleSet& rules);

/// By its id, or by the name of a family ("sprint") for that family's usual mode.
std::optional<Mode> findMode(const RuleSet& rules, std::string_view id);

struct GameKind {
    const RuleSet* rules;
    Mode mode;
};

/// Unset for ids that a later version stored.
std::optional<GameKind> findGame(std::string_view rulesId, std::string_view modeId);

/// `preferred`, unless it lacks a mode that another rule set has.
const RuleSet& rulesOffering(std::string_view modeId, const RuleSet& preferred);

/// A mode under the rules offering it. Unset only if no rule set has it.
std::optional<Mode> findOfferedMode(std::string_view modeId, const RuleSet& preferred = *ruleSets().front());

/// The usual mode of a family, under the rules offering it.
Mode usualMode(const RuleSet& rules, ModeFamily family);

/// The seed that everyone plays on a day, in UTC.
std::uint64_t dailySeed(std::chrono::sys_days day);

} // namespace linefall
