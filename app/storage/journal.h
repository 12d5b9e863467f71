#pragma once

#include "engine/platform/locked_file.h"

namespace linefall {

/// The file of one game from its first lock or pause until it is filed away, locked for as long as this object
/// lives. It waits for the disk, so only a worker may call it.
///
/// What could not be written is kept and tried again with the next lines: the file may lag, but never has a gap.
class Journal {
public:
    enum class Durability : std::uint8_t { OutlastsProgram, OutlastsPowerCut };

    /// Touches nothing. `found` is the file where it exists already; the first lines then replace its contents.
    explicit Journal(QString path, std::shared_ptr<LockedFile> found = {})
        : path_(std::move(path)), file_(std::move(found)) {}

    /// Both return the cause of a failure.
    [[nodiscard]] std::optional<Refusal> append(const QByteArray& lines, Durability durability);
    [[nodiscard]] std::optional<Refusal> rewrite(const QByteArray& contents);

    /// Deletes the file and gives up its lock.
    void remove();

private:
    std::optional<Refusal> flush();

    QString path_;
    std::shared_ptr<LockedFile> file_;
    qint64 written_ = 0;
    QByteArray unwritten_;
};

} // namespace linefall
