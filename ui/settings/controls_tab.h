#pragma once

#include "ui/settings/rebinding.h"
#include "ui/settings/settings_tab.h"

namespace linefall {

/// Two keys for every control, and what became of conflicts between them.
class ControlsTab : public SettingsTab {
    Q_OBJECT

public:
    ControlsTab(PreferencesModel& model, QList<QAction*> menuActions);

private:
    QWidget* slotEditor(KeySlot slot);
    void bind(KeySlot slot, const Key& key);
    void unbind(KeySlot slot);
    void showStatus(const QString& news = {});

    QList<QAction*> menuActions_;
    QLabel* status_ = note();
};

} // namespace linefall
