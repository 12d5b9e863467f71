#include "ui/board/board_layout.h"

#include <algorithm>

namespace linefall {
namespace {

// In cells.
constexpr double kAboveEntryRows = 0.15;
constexpr double kBelowWell = 0.85;
constexpr double kPanelGap = 0.55;
constexpr double kNarrowestPanel = 3.7;
constexpr double kWidestPanel = 5.2;
constexpr double kSideMargin = 0.3;
constexpr double kPanelChrome = 1.45;
constexpr double kFlatPieceSlot = 2.1;
constexpr double kUprightPieceSlot = 3.3;

} // namespace

BoardLayout::BoardLayout(QSize area, const RuleSet& rules, int previews, bool withPanels) {
    const double columns = rules.width + 2 * (kSideMargin + (withPanels ? kPanelGap + kNarrowestPanel : 0));
    const double rows = kAboveEntryRows + kEntryRows + rules.height + kBelowWell;
    cell = std::max(1, static_cast<int>(std::min(area.width() / columns, area.height() / rows)));
    frameWidth = std::max(1, cell / 12);
    previewCell = std::max(1, cells(0.72));

    const int top = (area.height() - cells(rows)) / 2 + cells(kAboveEntryRows + kEntryRows);
    well = {(area.width() - rules.width * cell) / 2, top, rules.width * cell, rules.height * cell};
    if (!withPanels)
        return;
    progress = {frame().left(), frame().bottom() + cells(0.3), frame().width(), std::max(2, cells(0.16))};

    const int width = std::min(cells(kWidestPanel), well.left() - cells(kPanelGap + kSideMargin));
    QRect left(well.left() - cells(kPanelGap) - width, top, width, well.height());
    QRect right(well.right() + 1 + cells(kPanelGap), top, width, well.height());
    const auto takeTop = [this](QRect& column, double height) {
        const QRect taken(column.topLeft(), QSize(column.width(), cells(height)));
        column.setTop(taken.bottom() + cells(0.5));
        return taken;
    };
    const double slot = rules.randomizer == RandomizerPolicy::UniformTurned ? kUprightPieceSlot : kFlatPieceSlot;
    if (rules.hasHold)
        hold = takeTop(left, kPanelChrome + slot);
    if (previews > 0)
        queue = takeTop(right, kPanelChrome + previews * slot);
    callout = takeTop(left, 3.4);
    mainFigures = left;
    detailFigures = right;
}

QRect BoardLayout::panelSlot(const QRect& panel, int index, int count) const {
    const QRect body = panel.adjusted(cells(0.25), panelTitle(panel).height(), -cells(0.25), -cells(0.3));
    const int height = body.height() / count;
    return {body.left(), body.top() + index * height, body.width(), height};
}

} // namespace linefall
