#pragma once

#include "engine/core/time.h"
#include "ui/model/key_map.h"

#include <QObject>

class QWidget;

namespace linefall {

/// Turns the key events of one widget into presses and releases of controls.
///
/// The system's auto-repeat never gets through, a control stays down until the last of its keys is up, bound keys
/// win over shortcuts and focus changes, and everything is released when the widget loses the focus.
class Keyboard : public QObject {
    Q_OBJECT

public:
    explicit Keyboard(QWidget* widget);

public slots:
    void setKeyMap(const linefall::KeyMap& keys);

signals:
    /// `age` is how long the event was held up on its way here.
    void pressed(linefall::Control control, linefall::Micros age);
    void released(linefall::Control control, linefall::Micros age);

    /// The widget lost the focus. Sent before the releases that follow from it.
    void focusLost();
};

} // namespace linefall
