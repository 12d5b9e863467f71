#pragma once

#include <QObject>

class QWidget;

namespace linefall {

/// Keeps a window's Ctrl+letter shortcuts working where no Latin layout is installed, by the key's place on a US
/// keyboard. It sees only presses that no shortcut and no widget has taken.
class LatinShortcuts : public QObject {
    Q_OBJECT

public:
    /// Becomes a child of the window. The actions are those of the window and of the widgets and menus it owns.
    explicit LatinShortcuts(QWidget* window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* window_;
};

} // namespace linefall
