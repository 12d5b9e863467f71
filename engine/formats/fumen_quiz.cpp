#include "engine/formats/fumen_quiz.h"

#include <QRegularExpression>

#include <utility>

namespace linefall::fumen {

std::optional<Quiz> Quiz::parse(const QString& comment) {
    static const QRegularExpression form(QStringLiteral(R"(^#Q=\[([IOTSZJL]?)\]\(([IOTSZJL]?)\)([IOTSZJL]*)(;.*)?$)"),
                                         QRegularExpression::CaseInsensitiveOption);
    if (!comment.startsWith(u"#Q="))
        return std::nullopt;
    const QRegularExpressionMatch match = form.match(comment.simplified().remove(u' '));
    if (!match.hasMatch())
        return std::nullopt;
    return Quiz{match.captured(1).toUpper(), match.captured(2).toUpper(), match.captured(3).toUpper(),
                match.capturedLength(4) > 0 ? std::optional(match.captured(4).mid(1)) : std::nullopt};
}

QString Quiz::text() const {
    return QStringLiteral("#Q=[%1](%2)%3").arg(hold, current, queue) + (tail ? u';' + *tail : QString());
}

QString Quiz::textAfter(PieceType locked) const {
    Quiz next = *this;
    const auto draw = [&next] {
        next.current = next.queue.left(1);
        next.queue.remove(0, 1);
    };
    const QString letter = QChar::fromLatin1(letterOf(locked));
    if (letter == current) {
        draw();
    } else if (letter == hold) {
        next.hold = current;
        draw();
    } else if (hold.isEmpty() && queue.startsWith(letter)) {
        next.hold = current;
        draw();
        draw();
    }
    if (next.current.isEmpty())
        next.current = std::exchange(next.hold, {});
    if (next.current.isEmpty())
        draw();
    return next.current.isEmpty() ? tail.value_or(QString()) : next.text();
}

} // namespace linefall::fumen
