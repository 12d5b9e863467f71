#include "app/devices/synth/music.h"

#include <algorithm>
#include <array>

namespace linefall {
namespace {

constexpr int kEighthsInBar = 8;
constexpr int kTie = -1;

struct TuneChord {
    int root;
    int third; ///< Semitones above the root.
};

struct TuneBar {
    TuneChord chord;
    std::array<int, kEighthsInBar> melody; ///< Pitches; zero is a rest.
};

constexpr TuneChord kAMinor{45, 3};
constexpr TuneChord kCMajor{48, 4};
constexpr TuneChord kDMinor{50, 3};
constexpr TuneChord kEMinor{40, 3};
constexpr TuneChord kFMajor{41, 4};
constexpr TuneChord kGMajor{43, 4};

constexpr auto kTuneBars = std::to_array<TuneBar>({
    {kAMinor, {76, kTie, 81, kTie, 0, 79, 76, 74}},
    {kFMajor, {72, kTie, kTie, 69, 72, kTie, 74, kTie}},
    {kCMajor, {76, kTie, 79, kTie, 0, 76, 74, 72}},
    {kGMajor, {74, kTie, kTie, kTie, 0, 0, 71, 74}},
    {kAMinor, {76, kTie, 81, kTie, 0, 83, 84, 83}},
    {kFMajor, {81, kTie, kTie, 77, 81, kTie, 79, 77}},
    {kGMajor, {79, kTie, 74, kTie, 71, kTie, 74, 79}},
    {kAMinor, {76, kTie, kTie, kTie, kTie, kTie, 0, 0}},

    {kFMajor, {0, 69, 72, 77, 76, kTie, 72, kTie}},
    {kGMajor, {0, 71, 74, 79, 77, kTie, 74, kTie}},
    {kEMinor, {76, kTie, kTie, 79, 83, kTie, 79, kTie}},
    {kAMinor, {81, kTie, kTie, kTie, 76, kTie, 72, kTie}},
    {kDMinor, {0, 74, 77, 81, 79, kTie, 77, kTie}},
    {kGMajor, {79, kTie, kTie, 74, 71, kTie, 74, kTie}},
    {kCMajor, {76, kTie, 72, kTie, 79, kTie, 76, kTie}},
    {kEMinor, {71, kTie, kTie, kTie, 0, 67, 71, 74}},

    {kAMinor, {72, kTie, kTie, kTie, kTie, kTie, 0, 0}},
    {kFMajor, {}},
    {kDMinor, {0, 0, 0, 0, 69, kTie, 74, kTie}},
    {kEMinor, {71, kTie, kTie, kTie, kTie, kTie, 0, 0}},
    {kAMinor, {}},
    {kFMajor, {0, 0, 0, 0, 72, kTie, 77, kTie}},
    {kGMajor, {74, kTie, kTie, kTie, kTie, kTie, 0, 0}},
    {kEMinor, {0, 0, 0, 0, 67, 71, 74, 79}},
});

constexpr int kEighthsInVerse = kEighthsInBar * kTuneBars.size();

} // namespace

void Music::advance(int samples, std::vector<Voice>& voices) {
    constexpr float kTempoStep = 5;
    samplesToWait_ -= static_cast<float>(samples);
    if (samplesToWait_ > 0)
        return;
    tempo_ = std::clamp(tempo_ + (urgent_ ? kTempoStep : -kTempoStep), kCalmTempo, kUrgentTempo);
    playEighth(voices);
    eighth_ = (eighth_ + 1) % (2 * kEighthsInVerse);
    samplesToWait_ += kSampleRate * 30 / tempo_;
}

void Music::playEighth(std::vector<Voice>& voices) const {
    const TuneBar& bar = kTuneBars[eighth_ % kEighthsInVerse / kEighthsInBar];
    const int place = eighth_ % kEighthsInBar;
    const auto play = [&](const Timbre& timbre, int pitch, float eighths, float gain, float pan = 0, float slide = 0) {
        voices.emplace_back(Note{timbre, static_cast<float>(pitch), eighths * 30 / tempo_, gain, 0, slide}, pan);
    };

    if (const int pitch = bar.melody[place]; pitch > 0) {
        float eighths = 2;
        for (int next = place + 1; next < kEighthsInBar && bar.melody[next] == kTie; ++next)
            eighths += 1.25F;
        if (eighth_ < kEighthsInVerse)
            play(timbre::kBell, pitch, eighths, 0.2F, 0.15F);
        else
            play(timbre::kReed, pitch - 12, eighths, 0.22F, 0.15F);
    }

    const auto [root, third] = bar.chord;
    const std::array<int, kEighthsInBar> broken{0, 7, 12, 7, 12 + third, 7, 12, third};
    play(timbre::kPluck, root + 12 + broken[place], 1.4F, 0.075F, -0.4F);

    if (urgent_)
        play(timbre::kPluck, root + place % 2 * 12, 1.2F, 0.22F);
    else if (place % 3 == 0)
        play(timbre::kPluck, root + (place == 6 ? 7 : 0), 3, 0.22F);

    if (place % (urgent_ ? 2 : 4) == 0)
        play(timbre::kThud, 45, 0.5F, 0.16F, 0, -14);
    if (urgent_ || place % 4 == 2)
        play(timbre::kTap, 115, 0.2F, 0.04F, 0.4F);
}

} // namespace linefall
