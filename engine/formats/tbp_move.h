#pragma once

#include "engine/bot/placement.h"
#include "engine/formats/parsed.h"

#include <QJsonObject>

namespace linefall::tbp {

/// Where a piece locks, as a piece of the Modern rules. Hold is implied when it is not the piece in play.
struct Move {
    Piece piece;
    Spin spin = Spin::None;

    bool operator==(const Move&) const = default;
};

inline Move moveOf(const Placement& placement) { return {placement.piece, placement.spin}; }

/// The placement that makes the move, if the piece can get there. A move that claims no spin may turn out as one.
std::optional<Placement> placementOf(const Position& position, const Move& move);

QJsonObject moveToJson(const Move& move);
Parsed<Move> moveFromJson(const QJsonValue& value);

Parsed<PieceType> pieceFromJson(const QJsonValue& value);

} // namespace linefall::tbp
