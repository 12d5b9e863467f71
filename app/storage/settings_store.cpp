#include "app/storage/settings_store.h"

#include "app/storage/score_codec.h"

#include <QDebug>
#include <QStandardPaths>

#include <mutex>

namespace linefall {
namespace {

constexpr Millis kSettingsLockWait{2000};
constexpr Millis kSettingsExitWait{3000};

} // namespace

/// The changes that are not on disk yet. They gather here while the worker is busy, so a burst costs one more save.
class SettingsStore::Outbox {
public:
    /// Returns whether the caller must queue a flush(); if not, one is waiting already.
    bool add(const SettingTexts& changes) {
        const std::scoped_lock lock(mutex_);
        unsaved_.insert(changes);
        return !std::exchange(flushIsQueued_, true);
    }

    bool isEmpty() const {
        const std::scoped_lock lock(mutex_);
        return unsaved_.isEmpty();
    }

    bool contains(const QString& key) const {
        const std::scoped_lock lock(mutex_);
        return unsaved_.contains(key);
    }

    /// A failure leaves the changes here for the next flush.
    SettingsFile::SaveReport flush(const SettingsFile& file) {
        std::unique_lock lock(mutex_);
        flushIsQueued_ = false;
        const SettingTexts sent = unsaved_;
        lock.unlock();
        SettingsFile::SaveReport report = file.save(sent, kSettingsLockWait);
        lock.lock();
        for (const QString& key : sent.keys()) {
            if (unsaved_.value(key) != sent[key])
                report.savedKeys.removeOne(key); // It has changed again in the meantime.
            else if (report.saved)
                unsaved_.remove(key);
        }
        return report;
    }

private:
    mutable std::mutex mutex_;
    SettingTexts unsaved_;
    bool flushIsQueued_ = false;
};

SettingsStore::SettingsStore(const QString& iniPath, PreferencesModel& preferences, ScoreBook& scores, QObject* parent)
    : QObject(parent), file_(iniPath), scores_(scores), outbox_(std::make_shared<Outbox>()),
      worker_(kSettingsExitWait) {
    const SettingsFile::Reading reading = file_.read();
    const Preferences stored = reading.contents.preferences();
    knownPreferences_ = encodePreferences(stored);
    // Connected first, so that an edit made in answer to the loading is saved too.
    connect(&preferences, &PreferencesModel::changed, this, &SettingsStore::savePreferences);
    connect(&scores, &ScoreBook::entered, this, [this](const ScoreEntry& entry) {
        save({{scoreKey(entry.gameId), encodeScore(entry)}});
    });
    preferences.set(stored);
    scores.merge(reading.contents.scores());
    if (!reading.isSound())
        QMetaObject::invokeMethod(this, &SettingsStore::refresh, Qt::QueuedConnection);
}

SettingsStore::~SettingsStore() {
    if (outbox_->isEmpty())
        return;
    worker_.run([outbox = outbox_, file = file_] {
        if (outbox->isEmpty())
            return;
        for (const QString& message : outbox->flush(file).troubles)
            qWarning().noquote() << message;
    });
}

QString SettingsStore::defaultPath() {
    // Asking a QSettings for its file name would read the file, whatever its size.
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
           QStringLiteral("/Linefall/Linefall.ini");
}

void SettingsStore::refresh() {
    worker_.run([file = file_] { return file.read(); },
                [this](const SettingsFile::Reading& reading) {
                    scores_.merge(reading.contents.scores());
                    if (!reading.isSound())
                        save({}); // Repairs the file if it can, and says what was wrong.
                });
}

void SettingsStore::savePreferences(const Preferences& preferences) {
    const SettingTexts before = std::exchange(knownPreferences_, encodePreferences(preferences));
    SettingTexts changes;
    for (const QString& key : before.keys()) {
        if (knownPreferences_[key] != before[key])
            changes.insert(key, knownPreferences_[key]);
    }
    if (!changes.isEmpty())
        save(changes);
}

void SettingsStore::save(const SettingTexts& changes) {
    if (outbox_->add(changes)) {
        worker_.run([outbox = outbox_, file = file_] { return outbox->flush(file); },
                    [this](const SettingsFile::SaveReport& report) { announce(report); });
    }
}

void SettingsStore::announce(const SettingsFile::SaveReport& report) {
    scores_.merge(report.scores);
    for (const QString& key : report.savedKeys) {
        // The game may have been entered again while this report was on its way.
        if (isScoreKey(key) && !outbox_->contains(key))
            emit scoreSaved(gameIdOfKey(key));
    }
    for (const StorageTrouble kind : report.troubles.keys()) {
        if (told_.insert(kind).second)
            emit trouble(report.troubles[kind]);
    }
}

} // namespace linefall
