#pragma once

#include "ui/board/board_options.h"
#include "ui/board/tile.h"

#include <QImage>

#include <map>

namespace linefall {

/// Opaque images of tiles at one size, each drawn when first needed, so that painting a board is only copying.
class TileSet {
public:
    TileSet() = default;
    TileSet(const BoardOptions& options, int size) : options_(options), size_(size) {}

    const QImage& image(const Tile& tile);

private:
    QImage render(const Tile& tile) const;
    void drawGround(QPainter& painter, Tile::Ground ground, const QColor& colour) const;
    void drawBlock(QPainter& painter, const QColor& colour) const;
    void drawGhost(QPainter& painter, const Tile& tile) const;

    BoardOptions options_;
    int size_ = 1;
    std::map<Tile, QImage> images_;
};

} // namespace linefall
