#pragma once

#include "ui/input/held_keys.h"
#include "ui/settings/capture_button.h"

namespace linefall {

/// Shows one key and, while checked, takes the next key pressed, whichever that is.
class KeyButton : public CaptureButton {
    Q_OBJECT

public:
    explicit KeyButton(QWidget* parent = nullptr);

    void setKey(const std::optional<Key>& key);

signals:
    void captured(const linefall::Key& key);

protected:
    bool event(QEvent* event) override;

private:
    bool takePress(const QKeyEvent& event);

    HeldKeys held_;
};

} // namespace linefall
