#pragma once

#include "engine/bot/situation.h"

#include <QObject>

namespace linefall {

/// Something that chooses placements, and never makes its caller wait.
class Bot : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// decided() or failed() follows from the event loop, if possible within `patience`. Asking again, or cancel(),
    /// drops the question.
    virtual void ask(const bot::Situation& situation, Millis patience) = 0;
    virtual void cancel() = 0;

signals:
    /// It can be reached from the position that was asked about.
    void decided(const linefall::Placement& placement);

    /// For good. The cause is a clause of plain text, such as "it crashed".
    void failed(const QString& cause);
};

} // namespace linefall
