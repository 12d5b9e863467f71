#include "app/storage/settings_file.h"

#include "engine/formats/whole_file.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QLockFile>
#include <QTemporaryDir>

#include <thread>

namespace linefall {
namespace {

/// Polls, because QLockFile's own wait backs off so fast that a busy neighbour would starve it.
void lockWithin(QLockFile& lock, Millis wait) {
    // Age alone never breaks the lock of a running program: the system holds that one too, and QLockFile checks.
    lock.setStaleLockTime(Millis(250));
    const QDeadlineTimer deadline(wait);
    while (!lock.tryLock(0) && lock.error() == QLockFile::LockFailedError && !deadline.hasExpired())
        std::this_thread::sleep_for(Millis(5));
}

} // namespace

SettingsFile::Reading SettingsFile::read() const {
    Reading reading;
    if (!QFileInfo::exists(path_))
        return reading;
    const Parsed<QByteArray> bytes = readFileHead(path_, kLargestSize + 1);
    if (!bytes) {
        reading.unreadable = bytes.refusal();
    } else if (bytes->size() > kLargestSize) {
        // A quarter holds all that the game itself writes, and leaves the repaired file room to grow.
        reading.contents = SettingsContents::parse(bytes->first(kLargestSize / 4));
        reading.damage = tr("it is larger than the limit of %1 MiB").arg(kLargestSize >> 20);
    } else {
        reading.contents = SettingsContents::parse(*bytes);
        reading.damage = reading.contents.damage();
    }
    if (!reading.isSound()) {
        if (const Parsed<QByteArray> backup = readFileHead(backupPath(), kLargestSize))
            reading.contents.fillFrom(SettingsContents::parse(*backup));
    }
    reading.contents.prune();
    return reading;
}

SettingsFile::SaveReport SettingsFile::save(const SettingTexts& changes, Millis lockWait) const {
    const bool hasFolder = QDir().mkpath(QFileInfo(path_).absolutePath());
    QLockFile lock(path_ + QStringLiteral(".lock")); // The name that QSettings itself would use.
    if (hasFolder)
        lockWithin(lock, lockWait);

    SaveReport report;
    Reading reading = read();
    if (reading.unreadable) {
        report.troubles[StorageTrouble::Unreadable] =
            tr("The settings and high scores in %1 cannot be read: %2. The file is left as it is, and nothing is "
               "saved until it can be read.")
                .arg(shownPath(), reading.unreadable->cause);
        return report;
    }
    QStringList validKeys;
    for (auto change = changes.begin(); change != changes.end(); ++change) {
        // Half of a surrogate pair has no UTF-8 form, and would never read back.
        if (reading.contents.set(change.key(), QString::fromUtf8(change.value().toUtf8())))
            validKeys.append(change.key());
        else
            report.troubles[StorageTrouble::InvalidValue] =
                tr("The value of %1 is not valid, and was not saved.").arg(change.key());
    }
    reading.contents.prune();

    const bool isLockedOut = lock.error() == QLockFile::LockFailedError;
    const std::optional<Refusal> failure = [&]() -> std::optional<Refusal> {
        if (lock.isLocked())
            return replace(reading, report.troubles);
        if (!hasFolder)
            return Refusal{tr("its folder cannot be created")};
        if (isLockedOut)
            return Refusal{tr("another program holds the lock %1.lock").arg(shownPath())};
        return Refusal{lock.error() == QLockFile::PermissionError ? tr("its folder is read-only")
                                                                  : tr("the disk is full or failing")};
    }();
    if (!failure)
        return {
            .saved = true, .savedKeys = validKeys, .scores = reading.contents.scores(), .troubles = report.troubles};

    if (!reading.damage.isEmpty()) {
        report.troubles[StorageTrouble::Damaged] =
            tr("The file of settings and high scores, %1, is damaged: %2. Whatever could be read is in use, and the "
               "file is left as it is.")
                .arg(shownPath(), reading.damage);
    }
    report.troubles[isLockedOut ? StorageTrouble::Locked : StorageTrouble::Unwritable] =
        tr("Settings and high scores cannot be saved in %1: %2. You can play on; saving is tried again at the next "
           "change and when you quit.")
            .arg(shownPath(), failure->cause);
    return report;
}

QString SettingsFile::shownPath() const { return QDir::toNativeSeparators(path_); }

std::optional<Refusal> SettingsFile::replace(const Reading& reading, StorageTroubles& troubles) const {
    const Parsed<QByteArray> bytes = draft(reading.contents);
    if (!bytes)
        return bytes.refusal();
    const Parsed<QString> aside = reading.damage.isEmpty() ? QString() : setFileAside(path_);
    if (!aside)
        return aside.refusal();
    if (std::optional<Refusal> failure = writeWholeFile(path_, *bytes)) {
        if (!aside->isEmpty())
            QFile::remove(*aside); // The original is still in place.
        return failure;
    }
    if (!aside->isEmpty()) {
        troubles[StorageTrouble::Repaired] =
            tr("The file of settings and high scores was damaged: %1. Whatever could be read from it or from its "
               "backup has been kept, and the original is set aside as %2.")
                .arg(reading.damage, QDir::toNativeSeparators(*aside));
    }
    if (const std::optional<Refusal> failure = writeWholeFile(backupPath(), *bytes)) {
        troubles[StorageTrouble::NoBackup] = tr("Settings and high scores are saved, but their backup %1 is not: %2.")
                                                 .arg(QDir::toNativeSeparators(backupPath()), failure->cause);
    }
    return std::nullopt;
}

/// QSettings works on a draft, since it can empty the file that it writes and can wait half a minute for a lock.
Parsed<QByteArray> SettingsFile::draft(const SettingsContents& contents) const {
    const QFileInfo file(path_);
    const QString prefix = file.fileName() + QStringLiteral(".draft-");
    // We hold the lock, so any draft is that of a program that was killed.
    for (const QFileInfo& folder : file.dir().entryInfoList(QDir::Dirs | QDir::Hidden | QDir::NoSymLinks)) {
        if (folder.fileName().startsWith(prefix))
            QDir(folder.filePath()).removeRecursively();
    }
    const QTemporaryDir folder(file.dir().absoluteFilePath(prefix + QStringLiteral("XXXXXX")));
    if (!folder.isValid())
        return Refusal{folder.errorString()};
    Parsed<QByteArray> bytes = contents.render(folder.filePath(file.fileName()));
    if (bytes && bytes->size() > kLargestSize)
        return Refusal{tr("it would be larger than the limit of %1 MiB").arg(kLargestSize >> 20)};
    return bytes;
}

} // namespace linefall
