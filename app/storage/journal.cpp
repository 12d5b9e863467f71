#include "app/storage/journal.h"

#include <cerrno>

namespace linefall {

std::optional<Refusal> Journal::append(const QByteArray& lines, Durability durability) {
    unwritten_ += lines;
    if (!unwritten_.isEmpty()) {
        if (std::optional<Refusal> failure = flush())
            return failure;
        written_ += std::exchange(unwritten_, {}).size();
    }
    return file_ && durability == Durability::OutlastsPowerCut ? file_->sync() : std::nullopt;
}

std::optional<Refusal> Journal::rewrite(const QByteArray& contents) {
    written_ = 0;
    unwritten_.clear();
    return append(contents, Durability::OutlastsPowerCut);
}

void Journal::remove() {
    if (file_)
        file_->remove();
    *this = Journal(path_);
}

std::optional<Refusal> Journal::flush() {
    if (!file_) {
        // A copy that is just starting may hold the new, empty file for a moment.
        const Parsed<std::shared_ptr<LockedFile>> opened =
            LockedFile::open(path_, LockedFile::IfMissing::Create, Millis(500));
        if (!opened)
            return opened.refusal();
        file_ = *opened;
        if (!file_)
            return Refusal{qt_error_string(EBUSY)};
    }
    return written_ == 0 && file_->size() > 0 ? file_->replace(unwritten_) : file_->write(written_, unwritten_);
}

} // namespace linefall
