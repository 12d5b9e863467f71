#include "ui/settings/sound_tab.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QSlider>

namespace linefall {

SoundTab::SoundTab(PreferencesModel& model, Sounds& sounds) : SettingsTab(model) {
    auto* form = new QFormLayout(this);
    form->addRow(checkBox(tr("&Mute all sound"), tr("Silences effects and music, and keeps their volumes."),
                          fieldOf(&Preferences::sound, &SoundSettings::muted)));
    QWidget* effects = volumeEditor(tr("Effects volume"), fieldOf(&Preferences::sound, &SoundSettings::effectsVolume),
                                    [&sounds] { sounds.sampleEffect(); });
    addRow(*form, tr("&Effects volume"), tr("Moves, drops, clears and warnings."), effects);
    QCheckBox* music = checkBox(tr("&Play music during a game"), tr("The tune quickens when the stack nears the top."),
                                fieldOf(&Preferences::sound, &SoundSettings::music));
    form->addRow(music);
    QWidget* tune = volumeEditor(tr("Music volume"), fieldOf(&Preferences::sound, &SoundSettings::musicVolume),
                                 [&sounds] { sounds.sampleTune(); });
    addRow(*form, tr("Music &volume"), tr("How loud the tune is."), tune);

    connect(music, &QCheckBox::clicked, &sounds, &Sounds::sampleTune);
    follow([=](const Preferences& preferences) {
        effects->setEnabled(!preferences.sound.muted);
        music->setEnabled(!preferences.sound.muted);
        tune->setEnabled(!preferences.sound.muted && preferences.sound.music);
    });
}

QWidget* SoundTab::volumeEditor(const QString& name, const Field<int>& field, const std::function<void()>& sample) {
    const auto text = [](int volume) { return QLocale().toString(volume) + QLocale().percent(); };
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setRange(SoundSettings::kVolumeLimits.min, SoundSettings::kVolumeLimits.max);
    slider->setSingleStep(5);
    slider->setMinimumHeight(fontMetrics().height() * 3 / 2);
    slider->setAccessibleName(name);
    auto* figure = new QLabel;
    figure->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    figure->setMinimumWidth(fontMetrics().horizontalAdvance(text(slider->maximum())));
    own(field, [=](int volume) {
        const QSignalBlocker silence(slider);
        slider->setValue(volume);
        figure->setText(text(volume));
    });
    connect(slider, &QSlider::valueChanged, this, [=, this](int volume) {
        write(field, volume);
        sample();
    });

    auto* row = new QWidget;
    row->setFocusProxy(slider);
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(slider, 1);
    layout->addWidget(figure);
    return row;
}

} // namespace linefall
