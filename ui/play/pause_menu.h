#pragma once

#include "ui/model/key_map.h"
#include "ui/widgets/page.h"

namespace linefall {

/// The buttons over the well of a paused game. Keys that move the piece do nothing here, not even Space.
class PauseMenu : public Page {
    Q_OBJECT

public:
    explicit PauseMenu(QWidget* parent);

    /// One for each person at the keyboard.
    void setKeyMaps(const QList<KeyMap>& keys);
    void setGameName(const QString& name) { gameName_->setText(name); }

signals:
    void resumeRequested();
    void restartRequested();
    void restartKeyPressed();
    void restartKeyReleased();
    void settingsRequested();
    void endRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    bool pressKey(const QKeyEvent& event);

    QList<KeyMap> keys_;
    QLabel* gameName_;
    QLabel* hint_;
};

} // namespace linefall
