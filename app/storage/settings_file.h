#pragma once

#include "app/storage/settings_contents.h"

#include <QMap>

namespace linefall {

enum class StorageTrouble : std::uint8_t { Unreadable, Damaged, Repaired, Locked, Unwritable, NoBackup, InvalidValue };

/// A message for the player about each kind that was met.
using StorageTroubles = QMap<StorageTrouble, QString>;

/// The INI file, with its backup and its lock. It keeps no state, so any thread or process may use one.
class SettingsFile {
    Q_DECLARE_TR_FUNCTIONS(SettingsFile)

public:
    static constexpr qint64 kLargestSize = 1 << 20;

    struct Reading {
        SettingsContents contents; ///< Pruned, and filled up from the backup if the file is damaged or unreadable.
        QString damage;            ///< What a save() would repair, as a clause for the player; or empty.
        std::optional<Refusal> unreadable;

        bool isSound() const { return damage.isEmpty() && !unreadable; }
    };

    struct SaveReport {
        bool saved = false;
        QStringList savedKeys;    ///< Those of the changes that were valid, if saved.
        QList<ScoreEntry> scores; ///< All that the file now holds, if saved.
        StorageTroubles troubles;
    };

    explicit SettingsFile(QString path) : path_(std::move(path)) {}

    /// Writes nothing and takes no lock: the file is only ever replaced whole.
    Reading read() const;

    /// Lays the changes over what the file holds now, and repairs any damage. On failure the file is untouched.
    /// Waits for the disk, and up to `lockWait` for another program's lock.
    SaveReport save(const SettingTexts& changes, Millis lockWait) const;

private:
    QString backupPath() const { return path_ + QStringLiteral(".backup"); }
    QString shownPath() const;
    std::optional<Refusal> replace(const Reading& reading, StorageTroubles& troubles) const;
    Parsed<QByteArray> draft(const SettingsContents& contents) const;

    QString path_;
};

} // namespace linefall
