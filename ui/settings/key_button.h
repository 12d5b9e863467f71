#pragma once

#include "ui/input/held_keys.h"

#include <QPushButton>
#include <QTimer>

namespace linefall {

/// Shows one key and, while checked, takes the next key pressed, whichever that is. Since no key is left to cancel
/// with, it gives up on a second click, on losing the focus, and after a few seconds.
class KeyButton : public QPushButton {
    Q_OBJECT

public:
    static constexpr int kSecondsToChoose = 5;

    explicit KeyButton(QWidget* parent = nullptr);

    void setKey(const std::optional<Key>& key);

    /// The same whatever it shows, so that columns keep still.
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void captured(const linefall::Key& key);

    /// Delete or Backspace was pressed while it was not capturing.
    void cleared();

protected:
    bool event(QEvent* event) override;

private:
    bool takePress(const QKeyEvent& event);
    void setSecondsLeft(int seconds);
    QString prompt(int seconds) const;

    std::optional<Key> key_;
    HeldKeys held_;
    QTimer second_;
    int secondsLeft_ = 0; ///< Zero while not capturing.
};

} // namespace linefall
