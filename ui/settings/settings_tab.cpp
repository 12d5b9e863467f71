#include "ui/settings/settings_tab.h"

#include "ui/theme/theme.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>

namespace linefall {

void SettingsTab::restore(Preferences source) {
    model_.edit([&](Preferences& preferences) {
        for (const auto& copy : copiers_)
            copy(source, preferences);
    });
}

void SettingsTab::follow(const std::function<void(const Preferences&)>& show) {
    show(model_.value());
    connect(&model_, &PreferencesModel::changed, this, show);
}

QCheckBox* SettingsTab::checkBox(const QString& text, const QString& tip, const Field<bool>& field) {
    auto* box = new QCheckBox(text);
    box->setToolTip(tip);
    own(field, [box](bool checked) { box->setChecked(checked); });
    connect(box, &QCheckBox::toggled, this, [this, field](bool checked) { write(field, checked); });
    return box;
}

void SettingsTab::addRow(QFormLayout& form, const QString& label, const QString& tip, QWidget* editor) {
    auto* name = new QLabel(label);
    name->setBuddy(editor);
    name->setToolTip(tip);
    editor->setToolTip(tip);
    QWidget* focused = editor->focusProxy() != nullptr ? editor->focusProxy() : editor;
    focused->setAccessibleName(QString(label).remove(u'&'));
    focused->setAccessibleDescription(tip.simplified());
    form.addRow(name, editor);
}

QLabel* SettingsTab::note(const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setForegroundRole(role::kMutedText);
    return label;
}

} // namespace linefall
