#include "app/devices/sdl/speaker.h"

#include <QThread>

namespace linefall {

Speaker::Speaker(SdlLibrary& sdl) : sdl_(sdl) { connect(&checks_, &QTimer::timeout, this, &Speaker::check); }

Speaker::~Speaker() {
    if (!isOpen())
        return;
    // Whatever still sounds fades out first.
    constexpr int kFadeMilliseconds = 50;
    setSettings({.muted = true});
    if (isNeeded())
        QThread::msleep(kFadeMilliseconds);
    close();
}

template <typename Change> void Speaker::change(Change apply) {
    {
        const std::scoped_lock lock(mixing_);
        apply();
    }
    if (!isNeeded())
        return;
    wasNeedless_ = false;
    if (!isOpen() && retry_.hasExpired())
        open();
    if (!isOpen())
        mixer_.cut();
}

void Speaker::setSettings(const SoundSettings& settings) {
    const auto share = [&](int volume) {
        return settings.muted ? 0 : static_cast<float>(volume) / SoundSettings::kVolumeLimits.max;
    };
    hasEffects_ = share(settings.effectsVolume) > 0;
    change([&] { mixer_.setVolumes(share(settings.effectsVolume), settings.music ? share(settings.musicVolume) : 0); });
}

void Speaker::setTune(Tune tune) {
    gameRuns_ = tune == Tune::Calm || tune == Tune::Urgent;
    change([&] { mixer_.setTune(tune); });
}

void Speaker::play(const Cue& cue) {
    change([&] { mixer_.play(cue); });
}

void Speaker::fill(void* speaker, Uint8* bytes, int size) {
    auto& self = *static_cast<Speaker*>(speaker);
    const std::scoped_lock lock(self.mixing_);
    self.mixer_.render({reinterpret_cast<StereoSample*>(bytes), size / sizeof(StereoSample)});
}

bool Speaker::isNeeded() {
    const std::scoped_lock lock(mixing_);
    return (gameRuns_ && hasEffects_) || !mixer_.isSilent();
}

void Speaker::open() {
    if (sdl_.start(SDL_INIT_AUDIO)) {
        const SDL_AudioSpec wanted{.freq = kSampleRate,
                                   .format = AUDIO_F32SYS,
                                   .channels = 2,
                                   .samples = kBufferSamples,
                                   .callback = fill,
                                   .userdata = this};
        device_ = LINEFALL_SDL(sdl_, SDL_OpenAudioDevice)(nullptr, 0, &wanted, nullptr, 0);
        if (!isOpen())
            sdl_.stop(SDL_INIT_AUDIO);
    }
    if (!isOpen()) {
        retry_.setRemainingTime(kRetryWait);
        return;
    }
    LINEFALL_SDL(sdl_, SDL_PauseAudioDevice)(device_, 0);
    checks_.start(kCheckInterval);
}

void Speaker::close() {
    checks_.stop();
    LINEFALL_SDL(sdl_, SDL_CloseAudioDevice)(std::exchange(device_, 0));
    sdl_.stop(SDL_INIT_AUDIO);
    mixer_.cut();
}

/// A device that was unplugged is closed too, so that the next sound opens whichever has taken its place.
void Speaker::check() {
    const bool isNeedless = !isNeeded();
    const bool isLost = LINEFALL_SDL(sdl_, SDL_GetAudioDeviceStatus)(device_) == SDL_AUDIO_STOPPED;
    if ((std::exchange(wasNeedless_, isNeedless) && isNeedless) || isLost)
        close();
}

} // namespace linefall
