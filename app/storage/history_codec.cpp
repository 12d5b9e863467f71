#include "app/storage/history_codec.h"

#include "app/storage/value_text.h"
#include "engine/formats/saved_text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <functional>
#include <span>
#include <string_view>

namespace linefall::history {
namespace {

constexpr std::string_view kWholeEnd = "\t.";
constexpr std::string_view kContestWord = "against";
constexpr std::array<std::string_view, 4> kOutcomeWords{"playing", "goal", "top-out", "abandoned"};
constexpr std::array kStoredCounts{&Statistics::pieces,        &Statistics::keys,        &Statistics::attack,
                                   &Statistics::perfectClears, &Statistics::backToBacks, &Statistics::longestCombo,
                                   &Statistics::finesseFaults, &Statistics::faultyPieces};

QByteArray lineOf(const QByteArrayList& fields) { return fields.join('\t') + kWholeEnd.data() + '\n'; }

QByteArray escapedName(const QString& name) {
    QByteArray bytes = name.left(kLongestStoredName).toUtf8();
    return bytes.replace('%', "%25").replace('\t', "%09").replace('\n', "%0A").replace('\r', "%0D");
}

bool isSameWord(std::string_view first, std::string_view second) {
    return QLatin1String(first.data(), std::ssize(first))
               .compare(QLatin1String(second.data(), std::ssize(second)), Qt::CaseInsensitive) == 0;
}

/// Editors leave spaces there, and spreadsheets tabs.
std::string_view withoutPadding(std::string_view line) { return line.substr(0, line.find_last_not_of(" \t") + 1); }

/// Takes fields off the front of a line. One that is missing or invalid spoils the whole.
class Fields {
public:
    explicit Fields(std::string_view line) : rest_(line) {}

    bool areValid() const { return valid_; }
    bool startWith(std::string_view field) const { return isSameWord(rest_.substr(0, rest_.find('\t')), field); }

    std::string_view text(char separator = '\t') {
        const std::size_t end = rest_.find(separator);
        valid_ = valid_ && end != std::string_view::npos;
        const std::string_view field = rest_.substr(0, end);
        rest_.remove_prefix(std::min(rest_.size(), field.size() + 1));
        return field;
    }

    template <typename T> T number(T most = std::numeric_limits<T>::max(), char separator = '\t') {
        const std::string_view field = text(separator);
        T value{};
        const auto [end, error] = std::from_chars(field.data(), field.data() + field.size(), value);
        valid_ = valid_ && error == std::errc() && end == field.data() + field.size() && value >= 0 && value <= most;
        return valid_ ? value : T{};
    }

    QString id() {
        const std::string_view field = text();
        QString id = QString::fromLatin1(field.data(), std::ssize(field));
        valid_ = valid_ && isId(id);
        return std::move(id).toLower();
    }

    /// The enumerator whose place among `words` has this field.
    template <typename Enum> Enum word(std::span<const std::string_view> words) {
        const auto found = std::ranges::find_if(words, std::bind_front(isSameWord, text()));
        valid_ = valid_ && found != words.end();
        return valid_ ? static_cast<Enum>(found - words.begin()) : Enum{};
    }

    QString name() {
        const std::string_view field = text();
        const QByteArray bytes = QByteArray::fromRawData(field.data(), std::ssize(field));
        return decodedText(bytes.contains('%') ? QByteArray::fromPercentEncoding(bytes) : bytes)
            .left(kLongestStoredName);
    }

private:
    std::string_view rest_;
    bool valid_ = true;
};

GameRecord takeRecord(Fields& fields) {
    constexpr qint64 kEndOfYear9999 = 253'402'300'799;
    constexpr qint64 kLongestTime = std::chrono::duration_cast<Millis>(Micros::max()).count();
    constexpr int kMostLocks = 10'000'000; // Their lines still add up within an int.
    GameRecord record;
    ScoreEntry& entry = record.entry;
    entry.gameId = fields.id();
    entry.date = QDateTime::fromSecsSinceEpoch(fields.number(kEndOfYear9999), Qt::UTC);
    entry.rules = fields.id();
    entry.mode = fields.id();
    record.outcome = fields.word<Outcome>(kOutcomeWords);
    entry.score = fields.number<qint64>();
    entry.lines = fields.number<int>();
    entry.level = fields.number<int>();
    entry.time = Millis(fields.number(kLongestTime));
    for (const auto count : kStoredCounts)
        record.statistics.*count = fields.number<int>();
    for (ByLines& counts : record.statistics.locks.values) {
        for (int& count : counts)
            count = fields.number(kMostLocks, &count == &counts.back() ? '\t' : ',');
    }
    entry.name = fields.name();
    if (fields.startWith(kContestWord)) {
        fields.text();
        // Braces take their values from left to right.
        record.contest = Contest{{fields.word<Opponent::Kind>(Opponent::kKindWords),
                                  std::max(bot::kLevels.min, fields.number(bot::kLevels.max)), fields.name()},
                                 fields.number<int>(),
                                 fields.number<int>()};
    }
    return record;
}

/// Gives lines their effect, one by one.
class Reader {
public:
    explicit Reader(Contents& contents) : contents_(contents) {}

    /// False for a line that is damaged. One that a crash may have cut counts if it is whole, and is no damage if not.
    bool take(std::string_view line, bool hasEnd) {
        constexpr std::string_view kTornMark(kTornEnd.data(), kTornEnd.size() - 1);
        line = withoutPadding(line);
        const bool isTorn = line.ends_with(kTornMark);
        if (isTorn)
            line = withoutPadding(line.substr(0, line.size() - kTornMark.size()));
        return line.empty() || apply(line) || isTorn || !hasEnd;
    }

private:
    /// A line of an unknown kind is passed over.
    bool apply(std::string_view line) {
        if (!line.ends_with(kWholeEnd))
            return false;
        Fields fields(line);
        const std::string_view kind = fields.text();
        if (isSameWord(kind, "game")) {
            GameRecord record = takeRecord(fields);
            if (fields.areValid())
                put(std::move(record));
        } else if (isSameWord(kind, "keep") || isSameWord(kind, "unkeep")) {
            if (const auto place = places_.constFind(fields.id()); place != places_.cend())
                contents_.entries[*place].kept = isSameWord(kind, "keep");
        } else if (isSameWord(kind, "delete")) {
            contents_.deleted.insert(fields.id());
        } else if (isSameWord(kind, "format")) {
            contents_.format = std::max(contents_.format, fields.number<int>());
        }
        return fields.areValid();
    }

    void put(GameRecord record) {
        if (const auto place = places_.constFind(record.entry.gameId); place != places_.cend()) {
            contents_.entries[*place].record = std::move(record);
            return;
        }
        places_.insert(record.entry.gameId, contents_.entries.size());
        contents_.entries.append({std::move(record)});
    }

    Contents& contents_;
    QHash<QString, qsizetype> places_;
};

} // namespace

QByteArray formatLine() { return lineOf({"format", QByteArray::number(kFormat)}); }

QByteArray gameLine(const GameRecord& record) {
    const ScoreEntry& entry = record.entry;
    QByteArrayList fields{"game",
                          entry.gameId.toLatin1(),
                          QByteArray::number(std::max<qint64>(entry.date.toSecsSinceEpoch(), 0)),
                          entry.rules.toLatin1(),
                          entry.mode.toLatin1(),
                          kOutcomeWords.at(static_cast<std::size_t>(record.outcome)).data(),
                          QByteArray::number(entry.score),
                          QByteArray::number(entry.lines),
                          QByteArray::number(entry.level),
                          QByteArray::number(qint64{entry.time.count()})};
    for (const auto count : kStoredCounts)
        fields.append(QByteArray::number(record.statistics.*count));
    for (const ByLines& counts : record.statistics.locks.values) {
        QByteArrayList numbers;
        for (const int count : counts)
            numbers.append(QByteArray::number(count));
        fields.append(numbers.join(','));
    }
    fields.append(escapedName(entry.name));
    if (const std::optional<Contest>& contest = record.contest) {
        fields += {kContestWord.data(),
                   Opponent::kKindWords.at(static_cast<std::size_t>(contest->opponent.kind)).data(),
                   QByteArray::number(contest->opponent.level),
                   escapedName(contest->opponent.name),
                   QByteArray::number(contest->roundsWon),
                   QByteArray::number(contest->roundsLost)};
    }
    return lineOf(fields);
}

QByteArray keepLine(const QString& gameId, bool kept) { return lineOf({kept ? "keep" : "unkeep", gameId.toLatin1()}); }

QByteArray deleteLine(const QString& gameId) { return lineOf({"delete", gameId.toLatin1()}); }

QByteArray plainText(const QByteArray& bytes) { return plainLines(bytes, u'f'); }

Contents parse(const QByteArray& bytes) {
    constexpr qsizetype kUsualLineSize = 120;
    const QByteArray text = plainText(bytes);
    std::string_view rest(text.constData(), static_cast<std::size_t>(text.size()));
    Contents contents;
    contents.entries.reserve(text.size() / kUsualLineSize);
    Reader reader(contents);
    for (int number = 1; contents.format == kFormat && !rest.empty(); ++number) {
        const std::size_t end = std::min(rest.find('\n'), rest.size());
        if (!reader.take(rest.substr(0, end), end < rest.size()) && !contents.firstUnreadableLine)
            contents.firstUnreadableLine = number;
        rest.remove_prefix(std::min(end + 1, rest.size()));
    }
    if (!contents.deleted.isEmpty()) {
        contents.entries.removeIf(
            [&](const HistoryEntry& known) { return contents.deleted.contains(known.record.entry.gameId); });
    }
    // A game that was filed late, after a crash, is out of place.
    const auto endsEarlier = [](const HistoryEntry& a, const HistoryEntry& b) {
        return a.record.entry.date < b.record.entry.date;
    };
    if (!std::is_sorted(contents.entries.cbegin(), contents.entries.cend(), endsEarlier))
        std::stable_sort(contents.entries.begin(), contents.entries.end(), endsEarlier);
    return contents;
}

QByteArray withoutDeleted(const QByteArray& bytes) {
    constexpr qsizetype kDeletionsKept = 100;
    const QSet<QString> deleted = parse(bytes).deleted;
    QByteArray kept;
    for (const QByteArray& line : plainText(bytes).split('\n')) {
        if (!line.isEmpty() && !deleted.contains(QString::fromLatin1(line.split('\t').value(1).toLower())))
            kept += line + '\n';
    }
    QStringList latest = deleted.values();
    latest.sort(); // Ids sort by time.
    for (const QString& gameId : latest.last(std::min(latest.size(), kDeletionsKept)))
        kept += deleteLine(gameId);
    return kept;
}

} // namespace linefall::history
