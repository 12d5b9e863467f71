#pragma once

#include <QStringList>
#include <QTimer>
#include <QWidget>

namespace linefall {

/// Messages that need no answer. Each floats at the top right of the parent for long enough to be read, as plain text,
/// and never takes the focus. A click dismisses it.
class Notice : public QWidget {
    Q_OBJECT

public:
    explicit Notice(QWidget* parent);

    /// The message on show; empty if none is.
    QString text() const { return waiting_.value(0); }

public slots:
    /// Waits its turn, so that none is missed.
    void post(const QString& message);

    /// For what a command has just done: shown at once, in place of any earlier answer.
    void answer(const QString& message);

    /// Takes an answer away, once the player has moved on.
    void withdrawAnswer();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void showFirst();
    void dismiss();
    void place();

    QStringList waiting_;
    bool showsAnswer_ = false;
    QTimer timer_;
};

} // namespace linefall
