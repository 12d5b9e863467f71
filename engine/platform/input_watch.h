#pragma once

#include <QFile>
#include <QSocketNotifier>

#include <optional>

namespace linefall {

/// Tells when a device file has input, so that its real reader need not poll. Linux gives every reader of an input
/// device its own copy; this one's is thrown away.
class InputWatch : public QObject {
    Q_OBJECT

public:
    /// It starts disarmed.
    explicit InputWatch(const QString& path);

    /// Discards what has arrived, and asks for one woken() when more does. False if the file could not be
    /// opened, or its device has gone.
    bool arm();

signals:
    void woken();

private:
    QFile file_;
    std::optional<QSocketNotifier> notifier_;
};

} // namespace linefall
