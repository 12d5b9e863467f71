#include "engine/rules/catalog.h"

#include "engine/rules/rule_sets.h"

#include <algorithm>

namespace linefall {
namespace {

struct FamilyName {
    ModeFamily family;
    std::string_view name;
    std::string_view usualId;
};

constexpr std::array<FamilyName, 8> kFamilyNames{{{ModeFamily::Marathon, "marathon", "marathon"},
                                                  {ModeFamily::Sprint, "sprint", "sprint40"},
                                                  {ModeFamily::Ultra, "ultra", "ultra"},
                                                  {ModeFamily::Dig, "dig", "dig18"},
                                                  {ModeFamily::Zen, "zen", "zen"},
                                                  {ModeFamily::Daily, "daily", "daily"},
                                                  {ModeFamily::Versus, "versus", "versus2"},
                                                  {ModeFamily::Watch, "watch", "watch"}}};

Mode marathonMode(std::string_view id, std::optional<int> lines) {
    return {.id = id, .family = ModeFamily::Marathon, .lineGoal = lines, .choosesLevel = true, .speedsUp = true};
}

Mode sprintMode(std::string_view id, int lines) {
    return {.id = id, .family = ModeFamily::Sprint, .ranking = Ranking::ShortestTime, .lineGoal = lines};
}

Mode digMode(std::string_view id, int rows) {
    return {.id = id, .family = ModeFamily::Dig, .ranking = Ranking::ShortestTime, .garbageGoal = rows};
}

Mode zenMode(std::string_view id, bool gravity) {
    return {.id = id,
            .family = ModeFamily::Zen,
            .ranking = Ranking::None,
            .choosesLevel = gravity,
            .hasGravity = gravity,
            .topsOut = false};
}

Mode dailyMode() {
    Mode mode = sprintMode("daily", 40);
    mode.family = ModeFamily::Daily;
    mode.seededByDate = true;
    return mode;
}

Mode versusMode(std::string_view id, int rounds) {
    return {.id = id, .family = ModeFamily::Versus, .ranking = Ranking::None, .roundsToWin = rounds};
}

Mode watchMode(std::optional<int> lines) {
    Mode mode = marathonMode("watch", lines);
    mode.family = ModeFamily::Watch;
    mode.ranking = Ranking::None;
    mode.playsItself = true;
    return mode;
}

} // namespace

std::span<const RuleSet* const> ruleSets() {
    static const std::array offered{&modernRules(), &retroRules(), &pivotRules(), &brickRules()};
    return offered;
}

const RuleSet* findRules(std::string_view id, std::string_view variant, std::optional<int> revision) {
    // A superseded revision is listed after the current one.
    for (const RuleSet* rules : {&modernRules(), &modernPlusRules(), &retroRules(), &pivotRules(), &brickRules()}) {
        if (rules->id == id && rules->variant == variant && rules->revision == revision.value_or(rules->revision))
            return rules;
    }
    return nullptr;
}

int indexOfRules(const RuleSet& rules) {
    return static_cast<int>(std::ranges::find(ruleSets(), rules.id, &RuleSet::id) - ruleSets().begin());
}

const RuleSet& withSymmetricKicks(const RuleSet& rules) {
    const RuleSet* symmetric = findRules(rules.id, modernPlusRules().variant);
    return symmetric != nullptr ? *symmetric : rules;
}

std::vector<Mode> modesFor(const RuleSet& rules) {
    std::vector<Mode> modes{marathonMode("marathon", rules.marathonLines)};
    if (rules.marathonLines)
        modes.push_back(marathonMode("endless", std::nullopt));
    modes.insert(modes.end(), {sprintMode("sprint20", 20), sprintMode("sprint40", 40), sprintMode("sprint100", 100),
                               Mode{.id = "ultra", .family = ModeFamily::Ultra, .timeLimit = std::chrono::minutes(2)},
                               digMode("dig10", 10), digMode("dig18", 18), digMode("dig100", 100), zenMode("zen", true),
                               zenMode("zen-still", false), dailyMode()});
    // Attacks are made of spins, chains and perfect clears.
    if (rules.scoring.bonuses) {
        modes.insert(modes.end(), {versusMode("versus1", 1), versusMode("versus2", 2), versusMode("versus3", 3),
                                   versusMode("versus5", 5)});
    }
    modes.push_back(watchMode(rules.marathonLines));
    return modes;
}

std::optional<Mode> findMode(const RuleSet& rules, std::string_view id) {
    if (const auto* family = std::ranges::find(kFamilyNames, id, &FamilyName::name); family != kFamilyNames.end())
        id = family->usualId;
    const std::vector<Mode> modes = modesFor(rules);
    const auto found = std::ranges::find(modes, id, &Mode::id);
    return found == modes.end() ? std::nullopt : std::optional(*found);
}

std::optional<GameKind> findGame(std::string_view rulesId, std::string_view modeId) {
    const RuleSet* rules = findRules(rulesId);
    const std::optional<Mode> mode = rules != nullptr ? findMode(*rules, modeId) : std::nullopt;
    return mode ? std::optional(GameKind{rules, *mode}) : std::nullopt;
}

const RuleSet& rulesOffering(std::string_view modeId, const RuleSet& preferred) {
    if (findMode(preferred, modeId))
        return preferred;
    const auto found =
        std::ranges::find_if(ruleSets(), [&](const RuleSet* rules) { return findMode(*rules, modeId).has_value(); });
    return found == ruleSets().end() ? preferred : **found;
}

std::optional<Mode> findOfferedMode(std::string_view modeId, const RuleSet& preferred) {
    return findMode(rulesOffering(modeId, preferred), modeId);
}

Mode usualMode(const RuleSet& rules, ModeFamily family) {
    const std::string_view id = std::ranges::find(kFamilyNames, family, &FamilyName::family)->usualId;
    return *findOfferedMode(id, rules);
}

std::uint64_t dailySeed(std::chrono::sys_days day) {
    const std::chrono::year_month_day date(day);
    return static_cast<int>(date.year()) * 10'000 + static_cast<unsigned>(date.month()) * 100 +
           static_cast<unsigned>(date.day());
}

} // namespace linefall
