#include "ui/model/score_book.h"

#include "engine/rules/catalog.h"

#include <algorithm>
#include <map>

namespace linefall {

QList<ScoreEntry> rankedTable(const QList<ScoreEntry>& entries, const QString& rules, const QString& mode) {
    const std::optional<GameKind> known = findGame(rules.toStdString(), mode.toStdString());
    if (!known)
        return {};
    QList<ScoreEntry> table;
    std::ranges::copy_if(entries, std::back_inserter(table),
                         [&](const ScoreEntry& entry) { return entry.rules == rules && entry.mode == mode; });
    const auto order = [byTime = known->mode.ranking == Ranking::ShortestTime](const ScoreEntry& entry) {
        return std::tuple<qint64, const QDateTime&, const QString&>(byTime ? entry.time.count() : -entry.score,
                                                                    entry.date, entry.gameId);
    };
    std::sort(table.begin(), table.end(),
              [&](const ScoreEntry& a, const ScoreEntry& b) { return order(a) < order(b); });
    return table.mid(0, ScoreBook::kTableSize);
}

QList<ScoreEntry> ScoreBook::table(const QString& rules, const QString& mode) const {
    return rankedTable(entries_.values(), rules, mode);
}

std::optional<ScoreEntry> ScoreBook::best(const QString& rules, const QString& mode,
                                          const QString& exceptGameId) const {
    for (const ScoreEntry& entry : table(rules, mode)) {
        if (entry.gameId != exceptGameId)
            return entry;
    }
    return std::nullopt;
}

std::optional<ScoreEntry> ScoreBook::bestOn(QDate day, const QString& rules, const QString& mode) const {
    for (const ScoreEntry& entry : table(rules, mode)) {
        if (entry.date.toUTC().date() == day)
            return entry;
    }
    return std::nullopt;
}

std::optional<ScoreEntry> ScoreBook::find(const QString& gameId) const {
    const auto known = entries_.constFind(gameId);
    return known == entries_.cend() ? std::nullopt : std::optional(*known);
}

QSet<QString> ScoreBook::rankedGameIds() const {
    std::map<std::pair<QString, QString>, QList<ScoreEntry>> tables;
    for (const ScoreEntry& entry : entries_)
        tables[{entry.rules, entry.mode}].append(entry);
    QSet<QString> gameIds;
    for (const auto& [ids, entries] : tables) {
        for (const ScoreEntry& entry : rankedTable(entries, ids.first, ids.second))
            gameIds.insert(entry.gameId);
    }
    return gameIds;
}

std::optional<int> ScoreBook::enter(const ScoreEntry& entry) {
    entries_.insert(entry.gameId, entry);
    const qsizetype index = table(entry.rules, entry.mode).indexOf(entry);
    if (index < 0) {
        entries_.remove(entry.gameId);
        return std::nullopt;
    }
    enteredHere_.insert(entry.gameId);
    emit entered(entry);
    emit changed();
    return static_cast<int>(index) + 1;
}

void ScoreBook::merge(const QList<ScoreEntry>& stored) {
    bool hasChanged = false;
    for (const ScoreEntry& entry : stored) {
        if (!isNews(entry))
            continue;
        entries_.insert(entry.gameId, entry);
        enteredHere_.remove(entry.gameId);
        hasChanged = true;
    }
    if (hasChanged)
        emit changed();
}

bool ScoreBook::isNews(const ScoreEntry& stored) const {
    const auto known = entries_.constFind(stored.gameId);
    if (known == entries_.cend())
        return true;
    if (stored.time != known->time)
        return stored.time > known->time;
    if (stored.date != known->date)
        return stored.date > known->date;
    // The same result under another name. One given here may not have reached storage yet.
    return stored != *known && !enteredHere_.contains(stored.gameId);
}

} // namespace linefall
