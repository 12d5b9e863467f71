#include "engine/platform/locked_file.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QDir>

#include <cerrno>
#include <cstdio>
#include <sys/file.h>
#include <sys/stat.h>
#include <thread>
#include <unistd.h>

namespace linefall {
namespace {

Refusal lastSystemError() { return {qt_error_string(errno)}; }

/// A lock is worth nothing on a file that its last holder has removed or replaced since it was opened.
bool isStillAtItsPath(const QFile& file) {
    struct stat opened {};
    struct stat named {};
    return fstat(file.handle(), &opened) == 0 && stat(QFile::encodeName(file.fileName()).constData(), &named) == 0 &&
           opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

} // namespace

Parsed<std::shared_ptr<LockedFile>> LockedFile::open(const QString& path, IfMissing ifMissing, Millis wait) {
    const QFileInfo info(path);
    if (info.exists() && !info.isFile())
        return Refusal{QCoreApplication::translate("LockedFile", "it is not a regular file")};
    QIODevice::OpenMode mode = QIODevice::ReadWrite | QIODevice::Unbuffered;
    if (ifMissing == IfMissing::Skip)
        mode |= QIODevice::ExistingOnly;
    else if (!QDir().mkpath(info.absolutePath()))
        return Refusal{QCoreApplication::translate("LockedFile", "the folder cannot be created")};

    for (const QDeadlineTimer deadline(wait);; std::this_thread::sleep_for(Millis(2))) {
        std::shared_ptr<LockedFile> locked(new LockedFile(path));
        QFile& file = *locked->file_;
        if (!file.open(mode)) {
            if (ifMissing == IfMissing::Create || file.exists())
                return Refusal{file.errorString()};
            break;
        }
        const bool isLocked = flock(file.handle(), LOCK_EX | LOCK_NB) == 0;
        if (!isLocked && errno != EWOULDBLOCK)
            return lastSystemError();
        if (isLocked && isStillAtItsPath(file))
            return locked;
        if (deadline.hasExpired())
            break;
    }
    return std::shared_ptr<LockedFile>();
}

QByteArray LockedFile::read(qint64 offset, qint64 count) {
    return file_->seek(offset) ? file_->read(count) : QByteArray();
}

std::optional<Refusal> LockedFile::write(qint64 offset, QByteArrayView bytes) {
    // QFile forgets why a write stopped half way.
    while (!bytes.empty()) {
        const ssize_t count = pwrite(file_->handle(), bytes.data(), static_cast<std::size_t>(bytes.size()), offset);
        if (count < 0 && errno == EINTR)
            continue;
        if (count <= 0)
            return lastSystemError();
        offset += count;
        bytes = bytes.sliced(count);
    }
    return std::nullopt;
}

std::optional<Refusal> LockedFile::sync() {
    return fsync(file_->handle()) == 0 ? std::nullopt : std::optional(lastSystemError());
}

std::optional<Refusal> LockedFile::replace(QByteArrayView bytes) {
    QFile::remove(draftPath()); // Only the holder of this file makes one, so it is that of a program that was killed.
    const Parsed<std::shared_ptr<LockedFile>> opened = open(draftPath(), IfMissing::Create);
    if (!opened)
        return opened.refusal();
    if (*opened == nullptr)
        return Refusal{qt_error_string(EBUSY)};
    LockedFile& draft = **opened;
    std::optional<Refusal> failure = draft.write(0, bytes);
    if (!failure)
        failure = draft.sync();
    if (!failure && std::rename(QFile::encodeName(draftPath()).constData(), QFile::encodeName(path_).constData()) != 0)
        failure = lastSystemError();
    if (failure)
        draft.remove();
    else
        file_.swap(draft.file_);
    return failure;
}

void LockedFile::remove() {
    QFile::remove(draftPath());
    QFile::remove(path_);
}

} // namespace linefall
