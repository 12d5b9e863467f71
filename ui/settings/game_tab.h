#pragma once

#include "ui/settings/settings_tab.h"

namespace linefall {

/// The aids on show, the choice of kicks and the player's name.
class GameTab : public SettingsTab {
    Q_OBJECT

public:
    explicit GameTab(PreferencesModel& model);

    /// A name has no default, and stays.
    void restoreDefaults() override;

private:
    QWidget* nameEditor();
    QWidget* previewsEditor();
    QWidget* diskEditor();
};

} // namespace linefall
