#include "app/devices/synth/voice.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace linefall {
namespace {

constexpr float kPi = std::numbers::pi_v<float>;
constexpr float kHalfTurn = 2'147'483'648.0F;

std::uint32_t phaseOf(float turns) {
    return static_cast<std::uint32_t>(static_cast<std::int64_t>(turns * 2 * kHalfTurn));
}

/// From -1 to 1.
float signedShare(std::uint32_t bits) { return static_cast<float>(static_cast<std::int32_t>(bits)) / kHalfTurn; }

/// A polynomial, since a call to std::sin for each sample would be most of the game's work.
float sineOf(std::uint32_t phase) {
    const float x = signedShare(phase);
    const float square = x * x;
    return x * (1 - square) * (3.141519F + square * (-2.024773F + square * (0.517491F - square * 0.06369F)));
}

} // namespace

Voice::Voice(const Note& note, float pan)
    : timbre_(note.timbre), gain_{note.gain * std::sqrt(1 - pan), note.gain * std::sqrt(1 + pan)},
      age_(-static_cast<int>(note.delay * kSampleRate)), length_(static_cast<int>(note.length * kSampleRate)),
      turnsPerSample_(440 * std::exp2((note.pitch - 69) / 12) / kSampleRate),
      slideFactor_(std::exp2(note.slide / 12 / static_cast<float>(length_))),
      swayFactor_(std::exp(-1 / (timbre_.mellowing * kSampleRate))) {}

void Voice::addTo(std::span<StereoSample> samples) {
    const float perAttack = 1 / (timbre_.attack * kSampleRate);
    const float perLength = 1 / static_cast<float>(length_);
    for (StereoSample& sample : samples) {
        if (++age_ <= 0)
            continue;
        if (age_ >= length_)
            return;
        const float risen = std::min(static_cast<float>(age_) * perAttack, 1.0F);
        const float left = 1 - static_cast<float>(age_) * perLength;
        const float envelope = risen * risen * (3 - 2 * risen) * left * left * left;
        const float value = envelope * (timbre_.isNoise ? nextNoise() : nextTone());
        turnsPerSample_ *= slideFactor_;
        sample.left += value * gain_.left;
        sample.right += value * gain_.right;
    }
}

float Voice::nextTone() {
    phase_ += phaseOf(turnsPerSample_);
    swayPhase_ += phaseOf(turnsPerSample_ * timbre_.ratio);
    timbre_.brightness *= swayFactor_;
    return sineOf(phase_ + phaseOf(timbre_.brightness * sineOf(swayPhase_) * (1 / (2 * kPi))));
}

/// White noise through a state-variable band-pass, which is stable up to a sixth of the sample rate.
float Voice::nextNoise() {
    constexpr float kDamping = 0.5F;
    noise_ = noise_ * 1'664'525U + 1'013'904'223U;
    const float tuning = std::min(2 * kPi * turnsPerSample_, 1.0F);
    low_ += tuning * band_;
    band_ += tuning * (signedShare(noise_) - low_ - kDamping * band_);
    return band_;
}

} // namespace linefall
