#include "ui/model/score_book.h"

#include "engine/rules/catalog.h"

#include <algorithm>

namespace linefall {

QList<ScoreEntry> rankedTable(const QList<ScoreEntry>& entries, const QString& rules, const QString& mode) {
    const RuleSet* ruleSet = findRules(rules.toStdString());
    const std::optional<Mode> known = ruleSet != nullptr ? findMode(*ruleSet, mode.toStdString()) : std::nullopt;
    if (!known)
        return {};
    QList<ScoreEntry> table;
    std::ranges::copy_if(entries, std::back_inserter(table),
                         [&](const ScoreEntry& entry) { return entry.rules == rules && entry.mode == mode; });
    const auto order = [byTime = known->ranking == Ranking::ShortestTime](const ScoreEntry& entry) {
        return std::tuple<qint64, const QDateTime&, const QString&>(byTime ? entry.time.count() : -entry.score,
                                                                    entry.date, entry.gameId);
    };
    std::sort(table.begin(), table.end(),
              [&](const ScoreEntry& a, const ScoreEntry& b) { return order(a) < order(b); });
    return table.mid(0, ScoreBook::kTableSize);
}

QList<ScoreEntry> ScoreBook::table(const QString& rules, const QString& mode) const {
    return rankedTable(entries_, rules, mode);
}

std::optional<ScoreEntry> ScoreBook::best(const QString& rules, const QString& mode,
                                          const QString& exceptGameId) const {
    for (const ScoreEntry& entry : table(rules, mode)) {
        if (entry.gameId != exceptGameId)
            return entry;
    }
    return std::nullopt;
}

std::optional<int> ScoreBook::enter(const ScoreEntry& entry) {
    put(entry);
    const qsizetype index = table(entry.rules, entry.mode).indexOf(entry);
    if (index < 0) {
        entries_.removeOne(entry);
        return std::nullopt;
    }
    emit entered(entry);
    emit changed();
    return static_cast<int>(index) + 1;
}

void ScoreBook::merge(const QList<ScoreEntry>& stored) {
    const qsizetype known = entries_.size();
    for (const ScoreEntry& entry : stored) {
        if (std::ranges::find(entries_, entry.gameId, &ScoreEntry::gameId) == entries_.end())
            entries_.append(entry);
    }
    if (entries_.size() != known)
        emit changed();
}

void ScoreBook::put(const ScoreEntry& entry) {
    entries_.removeIf([&](const ScoreEntry& other) { return other.gameId == entry.gameId; });
    entries_.append(entry);
}

} // namespace linefall
