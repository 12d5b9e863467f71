#pragma once

#include "app/storage/settings_file.h"
#include "engine/runtime/background_worker.h"

#include <QObject>

#include <memory>
#include <set>

namespace linefall {

/// Keeps the preferences and the high scores in a QSettings INI file, which docs/files.md describes.
///
/// It follows the two models, which must outlive it, and saves each change at once on a worker thread. Several
/// stores, in one program or many, can share a file.
class SettingsStore : public QObject {
    Q_OBJECT

public:
    /// Loads the file into the models. It writes nothing, starts no thread and waits for no lock.
    SettingsStore(const QString& iniPath, PreferencesModel& preferences, ScoreBook& scores, QObject* parent = nullptr);

    /// Saves what is still unsaved, waiting a few seconds at most. It emits nothing: a failure goes to the log.
    ~SettingsStore() override;

    /// The user's own INI file for organisation and application "Linefall".
    static QString defaultPath();

    const SettingsFile& file() const { return file_; }

public slots:
    /// Adds the scores that another running copy has saved to the book, once the worker has read them.
    void refresh();

signals:
    /// Plain text for the player. Each kind of trouble is told once, and always from the event loop.
    void trouble(const QString& message);

    /// The entry, as last entered, is verified on disk, or needs no keeping because ten better ones are.
    void scoreSaved(const QString& gameId);

private:
    class Outbox;

    void savePreferences(const Preferences& preferences);
    void save(const SettingTexts& changes);
    void announce(const SettingsFile::SaveReport& report);

    SettingsFile file_;
    ScoreBook& scores_;
    SettingTexts knownPreferences_;
    std::set<StorageTrouble> told_;
    std::shared_ptr<Outbox> outbox_;
    BackgroundWorker worker_;
};

} // namespace linefall
