#include "ui/settings/gamepad_tab.h"

#include "ui/input/key_names.h"
#include "ui/settings/pad_slot_button.h"

#include <QGridLayout>
#include <QLabel>
#include <QSpinBox>

namespace linefall {

GamepadTab::GamepadTab(PreferencesModel& model, const Gamepads& pads) : SettingsTab(model), pads_(pads) {
    auto* grid = new QGridLayout(this);
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(1, 1);
    grid->setColumnStretch(2, 1);
    int row = 0;
    for (const Control control : kControls) {
        grid->addWidget(new QLabel(controlName(control)), row, 0);
        grid->addWidget(slotEditor(control, 0), row, 1);
        grid->addWidget(slotEditor(control, 1), row++, 2);
    }
    auto* label = new QLabel(tr("&Dead zone"));
    label->setBuddy(deadZoneEditor());
    grid->addWidget(label, row, 0);
    grid->addWidget(label->buddy(), row++, 1, Qt::AlignLeft);

    status_->setAlignment(Qt::AlignTop);
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    status_->setMinimumHeight(3 * fontMetrics().lineSpacing());
    grid->addWidget(status_, row, 0, 1, -1);
    grid->setRowStretch(row, 1);

    own<PadMap>(&Preferences::pad, [this](const PadMap&) { showStatus(); });
    connect(&pads, &Gamepads::plugged, this, &GamepadTab::showStatus);
    connect(&pads, &Gamepads::unplugged, this, &GamepadTab::showStatus);
}

QWidget* GamepadTab::slotEditor(Control control, std::size_t slot) {
    auto* button = new PadSlotButton;
    button->setAccessibleDescription(
        (slot == 0 ? tr("First button for “%1”") : tr("Second button for “%1”")).arg(controlName(control)));
    connect(button, &PadSlotButton::captured, this, [=, this](PadButton pressed) {
        model().edit([&](Preferences& edited) { edited.pad.bind(control, slot, pressed); });
    });
    connect(button, &PadSlotButton::cleared, this,
            [=, this] { model().edit([&](Preferences& edited) { edited.pad.buttons[control][slot].reset(); }); });
    follow([=](const Preferences& preferences) { button->setButton(preferences.pad.buttons[control][slot]); });
    return button->withRemover(tr("Remove this button (Delete, or X on the gamepad)"));
}

QWidget* GamepadTab::deadZoneEditor() {
    auto* box = new QSpinBox;
    box->setRange(PadMap::kDeadZoneLimits.min, PadMap::kDeadZoneLimits.max);
    box->setSingleStep(5);
    box->setSuffix(QLocale().percent());
    box->setKeyboardTracking(false);
    box->setToolTip(tr("How far a stick must lean before it counts."));
    follow([box](const Preferences& preferences) { box->setValue(preferences.pad.deadZone); });
    connect(box, &QSpinBox::valueChanged, this,
            [this](int percent) { model().edit([&](Preferences& edited) { edited.pad.deadZone = percent; }); });
    return box;
}

void GamepadTab::showStatus() {
    QStringList lines;
    QStringList unbound;
    for (const Control control : kControls) {
        if (const auto& buttons = model().value().pad.buttons[control]; !buttons[0] && !buttons[1])
            unbound.append(tr("“%1”").arg(controlName(control)));
    }
    if (!unbound.isEmpty())
        lines.append(QStringLiteral("⚠ ") +
                     tr("There is no button for %1.").arg(QLocale().createSeparatedList(unbound)));
    QStringList names;
    for (int slot = 0; slot < Gamepads::kSlots; ++slot) {
        if (const std::optional<QString>& name = pads_.name(slot))
            names.append(*name);
    }
    if (names.isEmpty())
        lines.append(tr("No gamepad is connected. You can plug one in at any time."));
    else
        lines << tr("Connected: %1.").arg(QLocale().createSeparatedList(names))
              << tr("A chooses, X removes, LB and RB change tabs, Start saves, B cancels.");
    status_->setText(lines.join(u'\n'));
}

} // namespace linefall
