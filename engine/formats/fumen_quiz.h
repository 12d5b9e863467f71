#pragma once

#include "engine/core/piece.h"

#include <QString>

namespace linefall::fumen {

/// A comment that gives the pieces of a page: `#Q=[HOLD](CURRENT)QUEUE`, and perhaps `;` and any text.
/// Its parts are upper-case letters of pieces.
struct Quiz {
    QString hold;
    QString current;
    QString queue;
    std::optional<QString> tail;

    /// Unset for any other comment.
    static std::optional<Quiz> parse(const QString& comment);

    QString text() const;

    /// The comment of the next page, after this one has locked that piece.
    QString textAfter(PieceType locked) const;
};

} // namespace linefall::fumen
