#include "engine/formats/replay_file.h"

#include "engine/formats/replay_limits.h"
#include "engine/formats/replay_reader.h"
#include "engine/formats/saved_text.h"
#include "engine/formats/whole_file.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace linefall {
namespace {

/// The lines of a replay that are not blank, whatever encoding and line ends it was saved with.
class ReplayLines {
    Q_DECLARE_TR_FUNCTIONS(ReplayLines)

public:
    explicit ReplayLines(const QByteArray& contents)
        : text_(asUtf8(contents, u'{')), rest_(text_.constData(), text_.size()) {
        endsInWholeLine_ = rest_.ends_with("}\n") || rest_.ends_with("}\r\n");
        // After a power cut, a journal can end in zeros.
        while (!rest_.empty() && (rest_.back() == '\0' || isSpace(rest_.back())))
            rest_.remove_suffix(1);
    }

    /// False at the end.
    bool next() {
        for (; !rest_.empty() && isSpace(rest_.front()); rest_.remove_prefix(1)) {
            if (rest_.front() == '\n' || (rest_.front() == '\r' && !rest_.starts_with("\r\n")))
                ++number_;
        }
        line_ = rest_.substr(0, rest_.substr(0, replay_limits::kLineBytes + 1).find_first_of("\r\n"));
        rest_.remove_prefix(line_.size());
        return !line_.empty();
    }

    qsizetype number() const { return number_; }

    Parsed<QJsonObject> object() const {
        if (std::cmp_greater(line_.size(), replay_limits::kLineBytes))
            return Refusal{
                tr("line %1 is longer than the limit of %L2 bytes").arg(number_).arg(replay_limits::kLineBytes)};
        const QByteArray bytes = QByteArray::fromRawData(line_.data(), std::ssize(line_));
        QJsonParseError error;
        QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
        if (error.error == QJsonParseError::IllegalUTF8String)
            document = QJsonDocument::fromJson(decodedText(bytes).toUtf8());
        if (!document.isObject())
            return Refusal{tr("line %1 is damaged: it is not a JSON object").arg(number_)};
        return document.object();
    }

    /// Of a line that is no object: whether it is the last, and begins like one but does not end like one.
    bool isCut() const { return rest_.empty() && line_.starts_with('{') && !endsInWholeLine_; }

    /// Why a first line that is no object cannot be the header.
    Refusal headerRefusal(const Refusal& lineRefusal) const {
        const std::string_view opening(kReplayOpening.data(), kReplayOpening.size());
        if (line_.empty())
            return {tr("it is empty")};
        if (!line_.starts_with(opening) && !(isCut() && opening.starts_with(line_)))
            return ReplayHeader::notAReplay();
        return isCut() ? Refusal{tr("it is cut short before the game begins")} : lineRefusal;
    }

    static Refusal tooLarge() {
        return {tr("it is larger than the limit of %1 MiB").arg(replay_limits::kFileBytes / replay_limits::kMebibyte)};
    }

private:
    static bool isSpace(char letter) { return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n'; }

    QByteArray text_;
    std::string_view rest_;
    std::string_view line_;
    qsizetype number_ = 1;
    bool endsInWholeLine_ = false;
};

} // namespace

ReplayCheck checkReplay(const QByteArray& contents) {
    if (contents.size() > replay_limits::kFileBytes)
        return {ReplayLines::tooLarge()};
    ReplayLines lines(contents);
    lines.next();
    const Parsed<QJsonObject> first = lines.object();
    if (!first)
        return {lines.headerRefusal(first.refusal())};
    const Parsed<ReplayHeader> header = ReplayHeader::read(*first);
    if (!header)
        return {header.refusal()};

    ReplayReader reader(*header, replay_limits::kBaseSteps + replay_limits::kStepsPerByte * contents.size());
    while (lines.next()) {
        const Parsed<QJsonObject> line = lines.object();
        if (!line && lines.isCut() && !reader.hasResult())
            break;
        if (const std::optional<Refusal> refusal = line ? reader.read(*line, lines.number()) : line.refusal())
            return reader.refuse(*refusal);
    }
    return reader.accept();
}

ReplayCheck checkReplayFile(const QString& path) {
    if (QFileInfo(path).size() > replay_limits::kFileBytes)
        return {ReplayLines::tooLarge()};
    const Parsed<QByteArray> contents = readFileHead(path, replay_limits::kFileBytes + 1);
    return contents ? checkReplay(*contents) : ReplayCheck{contents.refusal()};
}

Parsed<Replay> readReplay(const QByteArray& contents) { return checkReplay(contents).replay; }

Parsed<Replay> readReplayFile(const QString& path) { return checkReplayFile(path).replay; }

} // namespace linefall
