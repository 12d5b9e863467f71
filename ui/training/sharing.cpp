#include "ui/training/sharing.h"

#include "engine/formats/text_board.h"
#include "ui/board/board_view.h"

#include <QClipboard>
#include <QGuiApplication>

namespace linefall {

QString Sharing::copyFumen(std::span<const fumen::Page> pages) {
    const Parsed<QString> code = fumen::encode(pages);
    if (!code)
        return tr("Could not copy as fumen: %1").arg(code.refusal().cause);
    QGuiApplication::clipboard()->setText(*code);
    return pages.size() == 1 ? tr("Copied as fumen.")
                             : tr("Copied as a fumen of %Ln pages.", nullptr, static_cast<int>(pages.size()));
}

QString Sharing::copyText(const Board& board) {
    const QString rows = boardToRows(board).join(u'\n');
    QGuiApplication::clipboard()->setText((rows.isEmpty() ? QString(board.width(), u'.') : rows) + u'\n');
    return tr("Copied the board as text.");
}

QString Sharing::copyPicture(BoardView& view) {
    const QImage whole = view.grab().toImage();
    const BoardLayout& layout = view.boardLayout();
    const QRect used = layout.field() | layout.frame() | layout.hold | layout.queue | layout.mainFigures;
    const int margin = layout.cell / 2;
    QGuiApplication::clipboard()->setImage(whole.copy(used.adjusted(-margin, 0, margin, margin) & whole.rect()));
    return tr("Copied the board as a picture.");
}

} // namespace linefall
