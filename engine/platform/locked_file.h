#pragma once

#include "engine/core/time.h"
#include "engine/formats/parsed.h"

#include <QFile>

#include <memory>
#include <optional>

namespace linefall {

/// An open file that no other LockedFile, in any process, has at the same time. The system drops the lock when its
/// process ends, however it ends, so a lock is never stale.
class LockedFile {
public:
    enum class IfMissing : std::uint8_t { Skip, Create };

    /// Null if the file is still held after `wait`, or is missing and to be skipped. Creating makes its folder too.
    static Parsed<std::shared_ptr<LockedFile>> open(const QString& path, IfMissing ifMissing, Millis wait = {});

    qint64 size() const { return file_->size(); }
    QByteArray read(qint64 offset, qint64 count);

    /// These three return the cause of a failure. A failed write may have written a first part of the bytes.
    [[nodiscard]] std::optional<Refusal> write(qint64 offset, QByteArrayView bytes);

    /// Waits until what was written would outlast a power cut.
    [[nodiscard]] std::optional<Refusal> sync();

    /// Gives the file new contents in one step, and stays locked throughout.
    [[nodiscard]] std::optional<Refusal> replace(QByteArrayView bytes);

    void remove();

private:
    explicit LockedFile(const QString& path) : path_(path), file_(std::make_unique<QFile>(path)) {}

    QString draftPath() const { return path_ + QStringLiteral(".draft"); }

    QString path_;
    std::unique_ptr<QFile> file_;
};

} // namespace linefall
