#pragma once

#include "engine/formats/fumen_code.h"

#include <QCoreApplication>

namespace linefall {

class BoardView;

/// Puts things on the clipboard. Each function returns a message for the player on how that went.
class Sharing {
    Q_DECLARE_TR_FUNCTIONS(Sharing)

public:
    static QString copyFumen(std::span<const fumen::Page> pages);
    static QString copyText(const Board& board);

    /// The well with its panels and marks, as on the screen.
    static QString copyPicture(BoardView& view);
};

} // namespace linefall
