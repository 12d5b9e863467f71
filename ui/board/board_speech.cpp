#include "ui/board/board_speech.h"

#include "ui/board/board_view.h"

#include <QAccessibleWidget>

#include <algorithm>

namespace linefall {
namespace {

class AccessibleBoard : public QAccessibleWidget {
public:
    explicit AccessibleBoard(BoardView* view) : QAccessibleWidget(view, QAccessible::Canvas) {}

    QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Description ? static_cast<BoardView*>(widget())->description()
                                                : QAccessibleWidget::text(kind);
    }
};

QAccessibleInterface* makeAccessibleBoard(const QString& /*className*/, QObject* object) {
    auto* view = qobject_cast<BoardView*>(object);
    return view != nullptr ? new AccessibleBoard(view) : nullptr;
}

} // namespace

void BoardSpeech::install() { QAccessible::installFactory(makeAccessibleBoard); }

QString BoardSpeech::describe(const Position& position, bool withNext) {
    const auto nameOf = [](PieceType type) { return QString(QLatin1Char(letterOf(type))); };
    QStringList sentences;
    if (position.piece) {
        const Cells cells = position.cells();
        const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::x);
        const QString piece = nameOf(position.piece->type);
        const int row = std::ranges::min(cells, {}, &Cell::y).y + 1;
        sentences
            << (left.x == right.x
                    ? tr("%1 piece, column %2, row %3.").arg(piece).arg(left.x + 1).arg(row)
                    : tr("%1 piece, columns %2 to %3, row %4.").arg(piece).arg(left.x + 1).arg(right.x + 1).arg(row));
        if (position.piece->state != 0)
            sentences << tr("Turned %1°.").arg(90 * position.piece->state);
    }
    if (withNext && position.queue.size() > 0)
        sentences << tr("Next: %1.").arg(nameOf(position.queue[0].type));
    if (position.hold)
        sentences << tr("Held: %1.").arg(nameOf(*position.hold));
    QStringList heights;
    for (int x = 0; x < position.board.width(); ++x)
        heights << QString::number(position.board.columnHeight(x));
    sentences << tr("Column heights: %1.").arg(heights.join(QStringLiteral(", ")));
    return sentences.join(u' ');
}

bool BoardSpeech::isNews(const Position& before, const Position& after) {
    if (!before.piece || !after.piece)
        return after.piece.has_value();
    return before.piece->moved({0, after.piece->origin.y - before.piece->origin.y}) != after.piece ||
           before.board != after.board || before.hold != after.hold;
}

} // namespace linefall
