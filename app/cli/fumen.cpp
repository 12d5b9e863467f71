#include "app/cli/fumen.h"

#include "app/cli/request_fields.h"
#include "app/cli/request_loop.h"
#include "engine/formats/fumen_code.h"
#include "engine/formats/text_board.h"

namespace linefall::cli {
namespace {

Parsed<QJsonObject> decodeFumenLine(const QByteArray& line) {
    const Parsed<fumen::Pages> pages = fumen::decode(QString::fromUtf8(line));
    if (!pages)
        return pages.refusal();
    QJsonArray list;
    for (const fumen::Page& page : *pages) {
        list.append(QJsonObject{{"board", QJsonArray::fromStringList(boardToRows(page.board))},
                                {"piece", page.piece ? QJsonValue(letterText(page.piece->type)) : QJsonValue()},
                                {"cells", page.piece ? QJsonValue(cellsToJson(page.piece->cells)) : QJsonValue()},
                                {"comment", page.comment}});
    }
    return QJsonObject{{"pages", list}};
}

Parsed<std::optional<fumen::PagePiece>> fumenPieceField(const QJsonObject& page) {
    const Parsed<QString> letter = textField(page, "piece");
    if (!letter)
        return letter.refusal();
    const Parsed<QJsonArray> cells = listField(page, "cells");
    if (!cells)
        return cells.refusal();
    if (letter->isEmpty() && cells->isEmpty())
        return std::optional<fumen::PagePiece>();
    const auto type = letter->size() == 1 ? pieceFromLetter(letter->front().toUpper().toLatin1()) : std::nullopt;
    if (!type)
        return Refusal{"'piece' must be one of the letters IOTSZJL"};

    fumen::PagePiece piece{*type};
    for (qsizetype index = 0; index < std::ssize(piece.cells); ++index) {
        const QJsonArray pair = cells->at(index).toArray();
        const auto isWhole = [](const QJsonValue& value) { return value.toInt(0) == value.toInt(1); };
        if (cells->size() != std::ssize(piece.cells) || pair.size() != 2 || !isWhole(pair[0]) || !isWhole(pair[1]))
            return Refusal{"'cells' must be four [x, y] pairs of whole numbers"};
        piece.cells[index] = {pair[0].toInt(), pair[1].toInt()};
    }
    return std::optional(piece);
}

Parsed<fumen::Page> fumenPageOf(const QJsonValue& value) {
    if (!value.isObject())
        return Refusal{"it must be an object"};
    const Parsed<Board> board = boardField(value.toObject(), fumen::kWidth);
    if (!board)
        return board.refusal();
    const Parsed<std::optional<fumen::PagePiece>> piece = fumenPieceField(value.toObject());
    if (!piece)
        return piece.refusal();
    const Parsed<QString> comment = textField(value.toObject(), "comment");
    if (!comment)
        return comment.refusal();
    return fumen::Page{*board, *piece, *comment};
}

/// The code is bare, ready to paste.
Parsed<QByteArray> encodeFumenLine(const QByteArray& line) {
    const Parsed<QJsonObject> request = parseJsonLine(line);
    if (!request)
        return request.refusal();
    const Parsed<QJsonArray> list = listField(*request, "pages");
    if (!list)
        return list.refusal();
    fumen::Pages pages;
    // One page past the limit is enough for the refusal.
    for (qsizetype index = 0; index < list->size() && index <= fumen::kMostPages; ++index) {
        const Parsed<fumen::Page> page = fumenPageOf(list->at(index));
        if (!page)
            return Refusal{QStringLiteral("page %1: %2").arg(index + 1).arg(page.refusal().cause)};
        pages.push_back(*page);
    }
    const Parsed<QString> code = fumen::encode(pages);
    if (!code)
        return code.refusal();
    return code->toUtf8();
}

} // namespace

Status runFumen(const QStringList& arguments, const Console& console) {
    if (arguments.value(0) == "decode")
        return serveRequests(arguments.mid(1), console, decodeFumenLine);
    if (arguments.value(0) != "encode")
        return console.fail(Status::BadUsage, "fumen must be followed by 'decode' or 'encode'");
    return serveRequests(arguments.mid(1), console, encodeFumenLine);
}

} // namespace linefall::cli
