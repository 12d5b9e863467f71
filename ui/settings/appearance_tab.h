#pragma once

#include "ui/settings/settings_tab.h"

namespace linefall {

/// The theme, and the aids for telling pieces apart and for calm.
class AppearanceTab : public SettingsTab {
    Q_OBJECT

public:
    explicit AppearanceTab(PreferencesModel& model);

private:
    QLayout* themeEditor();
};

} // namespace linefall
