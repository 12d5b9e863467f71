#include "engine/formats/text_board.h"

namespace linefall {

QStringList boardToRows(const Board& board) {
    QStringList rows;
    for (int y = board.stackHeight() - 1; y >= 0; --y) {
        QString& row = rows.emplace_back();
        for (int x = 0; x < board.width(); ++x)
            row += QLatin1Char(letterOf(board.at({x, y})));
    }
    return rows;
}

Parsed<Board> boardFromRows(const QStringList& rows, int width) {
    if (rows.size() > Board::kHeight)
        return Refusal{QStringLiteral("the board has %1 rows; the most is %2").arg(rows.size()).arg(Board::kHeight)};
    Board board(width);
    const int height = static_cast<int>(rows.size());
    for (int index = 0; index < height; ++index) {
        const QString row = rows[index].trimmed();
        if (row.size() != width) {
            return Refusal{
                QStringLiteral("board row %1 has %2 cells instead of %3").arg(index + 1).arg(row.size()).arg(width)};
        }
        for (int x = 0; x < width; ++x) {
            const std::size_t block = kBlockLetters.find(row[x].toUpper().toLatin1());
            if (block == std::string_view::npos) {
                return Refusal{QStringLiteral("board row %1 has '%2', which is not '.', 'X' or a piece's letter")
                                   .arg(index + 1)
                                   .arg(row[x])};
            }
            board.set({x, height - 1 - index}, static_cast<Block>(block));
        }
    }
    return board;
}

} // namespace linefall
