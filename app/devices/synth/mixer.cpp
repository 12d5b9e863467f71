#include "app/devices/synth/mixer.h"

#include "app/devices/synth/effects.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace linefall {
namespace {

/// Room for them is made at the start, so that render() never allocates.
constexpr std::size_t kMostVoices = 64;

/// For each chunk: a volume crosses its range in 20 ms, and the limiter recovers in about a third of a second.
constexpr float kVolumeGlide = 1.0F / 30;
constexpr float kLimiterRecovery = 0.002F;

/// A sound may begin again after this share of its length, but never sooner than this many seconds.
constexpr float kRepeatShare = 0.15F;
constexpr float kShortestRepeat = 0.025F;

/// Calls `apply` for each sample with a gain that moves evenly from one value to another.
template <typename Apply> void rampGain(std::size_t count, float from, float to, Apply apply) {
    const float step = (to - from) / static_cast<float>(count);
    for (std::size_t index = 0; index < count; ++index)
        apply(index, from + step * static_cast<float>(index + 1));
}

} // namespace

Mixer::Mixer() {
    effects_.voices.reserve(kMostVoices);
    band_.voices.reserve(kMostVoices);
}

/// Loudness is heard about as the square root of the gain.
void Mixer::setVolumes(float effects, float music) {
    effectsVolume_ = effects * effects;
    musicVolume_ = music * music;
}

void Mixer::setTune(Tune tune) {
    tune_ = tune;
    if (tune == Tune::Stopped)
        music_ = {};
    music_.setUrgent(tune == Tune::Urgent);
}

void Mixer::play(const Cue& cue) {
    const std::vector<Note> notes = notesOf(cue);
    std::int64_t& notBefore = notBefore_[static_cast<std::size_t>(cue.sound)][cue.pan > 0 ? 1 : 0];
    if (effectsVolume_ == 0 || now_ < notBefore || effects_.voices.size() + notes.size() > kMostVoices)
        return;
    if (effects_.voices.empty())
        effects_.gain = effectsVolume_;
    float seconds = kShortestRepeat;
    for (const Note& note : notes) {
        effects_.voices.emplace_back(note, cue.pan);
        seconds = std::max(seconds, (note.delay + note.length) * kRepeatShare);
    }
    notBefore = now_ + static_cast<std::int64_t>(seconds * kSampleRate);
}

bool Mixer::isSilent() const {
    return effects_.voices.empty() && band_.voices.empty() && !playsMusic() && aheadPeak_ == 0 && readyIsSilent_;
}

void Mixer::cut() {
    effects_.voices.clear();
    band_.voices.clear();
    notBefore_ = {};
    ready_ = ahead_ = {};
    aheadPeak_ = 0;
    readyIsSilent_ = true;
}

void Mixer::render(std::span<StereoSample> samples) {
    now_ += std::ssize(samples);
    while (!samples.empty() && !isSilent()) {
        if (given_ == kChunkSize)
            mixChunk();
        const std::size_t count = std::min(samples.size(), kChunkSize - given_);
        std::copy_n(ready_.begin() + given_, count, samples.begin());
        given_ += count;
        samples = samples.subspan(count);
    }
    if (isSilent())
        limit_ = 1;
    std::ranges::fill(samples, StereoSample());
}

void Mixer::mixChunk() {
    if (playsMusic())
        music_.advance(kChunkSize, band_.voices);
    Chunk mixed{};
    effects_.addTo(mixed, effectsVolume_);
    band_.addTo(mixed, playsMusic() ? musicVolume_ : 0);
    float peak = 0;
    for (const StereoSample& sample : mixed)
        peak = std::max({peak, std::abs(sample.left), std::abs(sample.right)});

    // The gain is low enough for a chunk both at its start and at its end, and so all through it.
    const float limit = std::min(limit_ + kLimiterRecovery, kCeiling / std::max({kCeiling, aheadPeak_, peak}));
    rampGain(kChunkSize, std::exchange(limit_, limit), limit, [this](std::size_t index, float gain) {
        ready_[index] = {ahead_[index].left * gain, ahead_[index].right * gain};
    });
    readyIsSilent_ = aheadPeak_ == 0;
    given_ = 0;
    ahead_ = mixed;
    aheadPeak_ = peak;
}

void Mixer::Bus::addTo(Chunk& chunk, float wantedGain) {
    const float from = std::exchange(gain, std::clamp(wantedGain, gain - kVolumeGlide, gain + kVolumeGlide));
    if (voices.empty())
        return;
    Chunk sum{};
    for (Voice& voice : voices)
        voice.addTo(sum);
    rampGain(kChunkSize, from, gain, [&](std::size_t index, float now) {
        chunk[index].left += sum[index].left * now;
        chunk[index].right += sum[index].right * now;
    });
    std::erase_if(voices, [this](const Voice& voice) { return gain == 0 || voice.isOver(); });
}

} // namespace linefall
