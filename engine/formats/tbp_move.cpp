#include "engine/formats/tbp_move.h"

#include "engine/formats/text_board.h"
#include "engine/rules/rule_sets.h"

#include <QStringList>

namespace linefall::tbp {
namespace {

QStringList orientationWords() { return {"north", "east", "south", "west"}; }
QStringList spinWords() { return {kSpinWords.values.begin(), kSpinWords.values.end()}; }

/// The protocol places a piece by its centre; this is where that lies from the origin of its box.
Cell centreInBox(PieceType type, int orientation) {
    static constexpr std::array<Cell, 4> kOfI{{{1, 2}, {2, 2}, {2, 1}, {1, 1}}};
    static constexpr std::array<Cell, 4> kOfO{{{0, 0}, {0, 1}, {1, 1}, {1, 0}}};
    if (type == PieceType::I)
        return kOfI[orientation];
    return type == PieceType::O ? kOfO[orientation] : Cell{1, 1};
}

} // namespace

std::optional<Placement> placementOf(const Position& position, const Move& move) {
    if (!position.piece)
        return std::nullopt;
    std::optional<Placement> withOtherSpin;
    for (const Placement& placement : bot::reachablePlacements(position)) {
        if (!bot::isSamePlacement(*position.rules, placement,
                                  {move.piece, placement.spin, move.piece.type != position.piece->type}))
            continue;
        if (placement.spin == move.spin)
            return placement;
        withOtherSpin = placement;
    }
    return move.spin == Spin::None ? withOtherSpin : std::nullopt;
}

QJsonObject moveToJson(const Move& move) {
    const Cell centre = move.piece.origin + centreInBox(move.piece.type, move.piece.state);
    return {{"location", QJsonObject{{"type", letterText(move.piece.type)},
                                     {"orientation", orientationWords().at(move.piece.state)},
                                     {"x", centre.x},
                                     {"y", centre.y}}},
            {"spin", kSpinWords[move.spin]}};
}

Parsed<Move> moveFromJson(const QJsonValue& value) {
    const QJsonValue location = value["location"];
    if (!location.isObject())
        return Refusal{"a move must be an object with a 'location'"};
    const Parsed<PieceType> type = pieceFromJson(location["type"]);
    if (!type)
        return type.refusal();
    const auto orientation = static_cast<int>(orientationWords().indexOf(location["orientation"].toString()));
    if (orientation < 0)
        return Refusal{"a move's 'orientation' must be north, east, south or west"};
    const Cell centre{location["x"].toInt(-1), location["y"].toInt(-1)};
    if (!Board().contains(centre))
        return Refusal{"a move's 'x' must be a whole number from 0 to 9, and its 'y' one from 0 to 39"};
    const qsizetype spin = spinWords().indexOf(value["spin"].toString());
    if (spin < 0)
        return Refusal{"a move's 'spin' must be none, mini or full"};

    const Cell inBox = centreInBox(*type, orientation);
    const int state = orientation % modernRules().pieces[*type].stateCount;
    return Move{{*type, state, {centre.x - inBox.x, centre.y - inBox.y}}, static_cast<Spin>(spin)};
}

Parsed<PieceType> pieceFromJson(const QJsonValue& value) {
    const QString text = value.toString();
    if (const std::optional<PieceType> type = text.size() == 1 ? pieceFromLetter(text[0].toLatin1()) : std::nullopt)
        return *type;
    return Refusal{"a piece must be one of the letters I, O, T, S, Z, J and L"};
}

} // namespace linefall::tbp
