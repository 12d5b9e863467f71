#pragma once

#include "app/devices/sdl/sdl_library.h"
#include "ui/model/models.h"

#include <QThread>

class QWindow;

namespace linefall {

/// Joins the models to a speaker and to gamepads. Each has a thread, so that neither holds up a key or the other, and
/// nothing is loaded until the window has been drawn.
class Devices : public QObject {
    Q_OBJECT

public:
    Devices(Models& models, QWindow& window);
    Q_DISABLE_COPY_MOVE(Devices)
    ~Devices() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void startSpeaker();
    void startPads();

    Models& models_;
    SdlLibrary sdl_;
    QThread soundThread_;
    QThread padThread_;
};

} // namespace linefall
