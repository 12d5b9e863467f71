#include "ui/board/tile_set.h"

#include <QPainter>

#include <algorithm>

namespace linefall {

const QImage& TileSet::image(const Tile& tile) {
    QImage& image = images_[tile];
    if (image.isNull())
        image = render(tile);
    return image;
}

QImage TileSet::render(const Tile& tile) const {
    const Theme& theme = options_.theme;
    const QColor ground = tile.ground == Tile::Ground::Well     ? theme.well
                          : tile.ground == Tile::Ground::Window ? theme.window
                                                                : theme.surface;
    QImage image(size_, size_, QImage::Format_RGB32);
    QPainter painter(&image);
    drawGround(painter, tile.ground, ground);
    if (tile.block == Block::Empty)
        return image;
    if (tile.look == Tile::Look::Ghost) {
        drawGhost(painter, tile);
        return image;
    }
    QColor colour = theme.blocks[tile.block];
    if (tile.look == Tile::Look::Spent)
        colour = blend(blend(colour, theme.blocks[Block::Garbage], 0.8), ground, 0.4);
    drawBlock(painter, blend(colour, ground, 0.5 * tile.dim / Tile::kDimSteps));
    return image;
}

void TileSet::drawGround(QPainter& painter, Tile::Ground ground, const QColor& colour) const {
    painter.fillRect(0, 0, size_, size_, colour);
    if (ground != Tile::Ground::Well)
        return;
    const int line = std::max(1, size_ / 40);
    painter.fillRect(0, 0, size_, line, options_.theme.grid);
    painter.fillRect(0, 0, line, size_, options_.theme.grid);
}

void TileSet::drawBlock(QPainter& painter, const QColor& colour) const {
    const int gap = std::max(1, size_ / 24);
    const QRectF body(gap, gap, size_ - gap, size_ - gap);
    const double radius = size_ * 0.12;
    const double bevel = std::max(1, qRound(size_ * 0.09));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);

    QLinearGradient rim(body.topLeft(), body.bottomLeft());
    rim.setStops({{0, blend(colour, Qt::white, 0.38)},
                  {0.3, colour},
                  {0.7, blend(colour, Qt::black, 0.1)},
                  {1, blend(colour, Qt::black, 0.32)}});
    painter.setBrush(rim);
    painter.drawRoundedRect(body, radius, radius);

    QLinearGradient face(body.topLeft(), body.bottomLeft());
    face.setStops({{0, blend(colour, Qt::white, 0.12)}, {1, blend(colour, Qt::black, 0.08)}});
    painter.setBrush(face);
    painter.drawRoundedRect(body.adjusted(bevel, bevel, -bevel, -bevel), radius / 2, radius / 2);
}

void TileSet::drawGhost(QPainter& painter, const Tile& tile) const {
    const Theme& theme = options_.theme;
    const QColor colour = theme.blocks[tile.block];
    painter.fillRect(0, 0, size_, size_, withAlpha(colour, 0.1));

    // A strip along each open side, and a square in each open corner.
    const int line = std::max(1, qRound(size_ / 14.0));
    const auto span = [&](int side) {
        return side == 0 ? std::pair(0, size_) : std::pair(side < 0 ? 0 : size_ - line, line);
    };
    for (std::size_t side = 0; side < Tile::kAround.size(); ++side) {
        if ((tile.ghostNeighbours >> side & 1U) != 0)
            continue;
        const auto [left, width] = span(Tile::kAround[side].x);
        const auto [top, height] = span(-Tile::kAround[side].y);
        painter.fillRect(left, top, width, height, blend(theme.well, colour, 0.85));
    }
}

} // namespace linefall
