#include "ui/board/tile.h"

#include <algorithm>
#include <utility>

namespace linefall {
namespace {

Tile* tileAt(TileGrid& tiles, Cell cell) {
    return std::cmp_less(cell.y, tiles.size()) ? &tiles[cell.y][cell.x] : nullptr;
}

void addGhost(TileGrid& tiles, const Position& position) {
    const Cells ghost = position.rules->cellsOf(position.piece->moved({0, -position.dropDistance()}));
    for (const Cell cell : ghost) {
        Tile* tile = tileAt(tiles, cell);
        if (tile == nullptr)
            continue;
        tile->block = blockOf(position.piece->type);
        tile->look = Tile::Look::Ghost;
        for (std::size_t side = 0; side < Tile::kAround.size(); ++side) {
            if (std::ranges::find(ghost, cell + Tile::kAround[side]) != ghost.end())
                tile->ghostNeighbours |= static_cast<std::uint8_t>(1U << side);
        }
    }
}

} // namespace

TileGrid emptyTiles(const RuleSet& rules) {
    TileGrid tiles{};
    for (std::size_t y = rules.height; y < tiles.size(); ++y)
        tiles[y].fill({.ground = Tile::Ground::Window});
    return tiles;
}

TileGrid tilesOf(const BoardFrame& frame, bool withGhost) {
    const Position& position = frame.position;
    TileGrid tiles = emptyTiles(*position.rules);
    for (int y = 0; std::cmp_less(y, tiles.size()); ++y) {
        for (int x = 0; x < position.board.width(); ++x) {
            Tile& tile = tiles[y][x];
            tile.block = position.board.at({x, y});
            if (frame.outcome == Outcome::ToppedOut && tile.block != Block::Empty)
                tile.look = Tile::Look::Spent;
        }
    }
    if (!position.piece)
        return tiles;
    if (withGhost && position.rules->hasGhost)
        addGhost(tiles, position);
    const auto dim = static_cast<std::uint8_t>(frame.lockPercent.value_or(0) * Tile::kDimSteps / 100);
    for (const Cell cell : position.cells()) {
        if (Tile* tile = tileAt(tiles, cell))
            *tile = {.block = blockOf(position.piece->type), .ground = tile->ground, .dim = dim};
    }
    return tiles;
}

} // namespace linefall
