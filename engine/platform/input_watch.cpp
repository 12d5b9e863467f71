#include "engine/platform/input_watch.h"

#include <array>

#ifdef Q_OS_LINUX
#include <cerrno>
#include <fcntl.h>
#include <unistd.h>
#endif

namespace linefall {

InputWatch::InputWatch([[maybe_unused]] const QString& path) {
#ifdef Q_OS_LINUX
    const int descriptor = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0 || !file_.open(descriptor, QFile::ReadOnly | QFile::Unbuffered, QFile::AutoCloseHandle))
        return;
    notifier_.emplace(descriptor, QSocketNotifier::Read);
    notifier_->setEnabled(false);
    connect(&*notifier_, &QSocketNotifier::activated, this, [this] {
        notifier_->setEnabled(false);
        emit woken();
    });
#endif
}

bool InputWatch::arm() {
#ifdef Q_OS_LINUX
    if (!notifier_)
        return false;
    std::array<char, 4096> discarded{};
    ssize_t size = 1;
    while (size > 0)
        size = ::read(file_.handle(), discarded.data(), discarded.size());
    if (size < 0 && (errno == EAGAIN || errno == EINTR))
        notifier_->setEnabled(true);
    else
        notifier_.reset();
#endif
    return notifier_.has_value();
}

} // namespace linefall
