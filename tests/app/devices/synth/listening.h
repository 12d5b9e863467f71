#pragma once

#include "app/devices/synth/mixer.h"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>

namespace linefall::test {

using Samples = std::vector<StereoSample>;

/// Adds the mixer's next samples, in buffers of an awkward size.
inline void listen(Mixer& mixer, double seconds, Samples& heard) {
    constexpr std::size_t kBuffer = 333;
    for (std::size_t done = 0; static_cast<double>(done) < seconds * kSampleRate; done += kBuffer) {
        heard.resize(heard.size() + kBuffer, {9, 9});
        mixer.render(std::span(heard).last(kBuffer));
    }
}

/// One cue at full volume, up to its end.
inline Samples soundOf(const Cue& cue) {
    Mixer mixer;
    mixer.setVolumes(1, 0);
    mixer.play(cue);
    Samples heard;
    while (!mixer.isSilent())
        listen(mixer, 0.005, heard);
    return heard;
}

inline float peakOf(std::span<const StereoSample> samples) {
    float peak = 0;
    for (const StereoSample& sample : samples)
        peak = std::max(peak, std::max(std::abs(sample.left), std::abs(sample.right)));
    return peak;
}

/// The sharpest bend of the waveform, with silence before and after it. A click is a bend as large as its jump, while
/// a low tone's is a small share of its peak.
inline float sharpestBend(Samples samples) {
    samples.resize(samples.size() + 2);
    float sharpest = 0;
    float last = 0;
    float slope = 0;
    for (const StereoSample& sample : samples) {
        sharpest = std::max(sharpest, std::abs(sample.left - last - slope));
        slope = sample.left - last;
        last = sample.left;
    }
    return sharpest;
}

inline double strengthAt(const Samples& samples, double hertz) {
    const std::complex<double> step = std::polar(1.0, 2 * std::numbers::pi * hertz / kSampleRate);
    std::complex<double> sum;
    for (const StereoSample& sample : samples)
        sum = sum * step + static_cast<double>(sample.left);
    return std::abs(sum);
}

} // namespace linefall::test
