#pragma once

#include "ui/input/held_keys.h"

class QWindow;

namespace linefall {

/// Keeps a key that is still down from acting again: it triggers no shortcut a second time, and once the focus has
/// moved, its repeats reach no widget. So a hard drop held to the end of a game does not dismiss the results.
class StaleKeyFilter : public QObject {
    Q_OBJECT

public:
    /// Becomes a child of the window.
    explicit StaleKeyFilter(QWindow* window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    HeldKeys held_;
    std::optional<Key> fresh_; ///< The last key to go down, unless the focus has moved since.
};

} // namespace linefall
