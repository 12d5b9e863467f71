#pragma once

#include "app/storage/ini_reader.h"
#include "app/storage/preference_codec.h"
#include "engine/formats/parsed.h"
#include "ui/model/score_book.h"

#include <QCoreApplication>

namespace linefall {

/// What a settings file holds, with every known value checked.
class SettingsContents {
    Q_DECLARE_TR_FUNCTIONS(SettingsContents)

public:
    static constexpr int kFormat = 1;

    /// Keeps whatever is readable and certainly whole.
    static SettingsContents parse(const QByteArray& bytes);

    /// The first fault that parse() met, as a clause for the player. Empty if there was none.
    const QString& damage() const { return damage_; }

    Preferences preferences() const { return decodePreferences(texts_); }
    QList<ScoreEntry> scores() const { return scores_.values(); }

    /// Sets a preference or a score. False, and no change, for a key or a text that would not be read back.
    bool set(const QString& key, const QString& text);

    /// Takes from `other` the keys that are missing here.
    void fillFrom(const SettingsContents& other);

    /// Drops the scores that are in no top ten. Tables that the catalog does not know stay as they are.
    void prune();

    /// Has QSettings write the contents to a new scratch file, and returns its bytes if they read back the same.
    Parsed<QByteArray> render(const QString& scratchPath) const;

private:
    bool contains(const QString& key) const { return texts_.contains(key) || foreign_.contains(key); }
    void add(const IniValue& value);
    void noteDamage(const QString& damage);

    int format_ = kFormat;
    SettingTexts texts_;               ///< Preferences and scores.
    QMap<QString, ScoreEntry> scores_; ///< The scores among those, decoded.
    QMap<QString, IniValue> foreign_;  ///< A later version's keys, carried along unread.
    QString damage_;
};

} // namespace linefall
