#pragma once

#include <cstdint>
#include <span>

namespace linefall {

inline constexpr int kSampleRate = 48'000;

/// The two channels of one sample, each from -1 to 1.
struct StereoSample {
    float left = 0;
    float right = 0;
};

/// A sine whose phase is swayed by another, or else noise in a band around the pitch.
struct Timbre {
    float ratio = 1;        ///< Of the second sine's frequency to the first's.
    float brightness = 0;   ///< The sway at first, in radians.
    float mellowing = 0.1F; ///< Seconds in which the sway falls to about a third.
    float attack = 0.003F;  ///< Seconds.
    bool isNoise = false;
};

namespace timbre {

inline constexpr Timbre kPure{};
inline constexpr Timbre kWood{.ratio = 3, .brightness = 0.9F, .mellowing = 0.012F, .attack = 0.002F};
inline constexpr Timbre kPluck{.ratio = 1, .brightness = 1.6F, .mellowing = 0.09F};
inline constexpr Timbre kBell{.ratio = 2, .brightness = 1.0F, .mellowing = 0.12F};
inline constexpr Timbre kGlass{.ratio = 3.5F, .brightness = 0.6F, .mellowing = 0.08F};
inline constexpr Timbre kHorn{.ratio = 1, .brightness = 1.7F, .mellowing = 0.5F, .attack = 0.015F};
inline constexpr Timbre kReed{.ratio = 2, .brightness = 0.8F, .mellowing = 0.6F, .attack = 0.012F};
inline constexpr Timbre kThud{.ratio = 1, .brightness = 1.4F, .mellowing = 0.03F, .attack = 0.002F};
inline constexpr Timbre kTap{.attack = 0.002F, .isNoise = true};
inline constexpr Timbre kBreath{.attack = 0.04F, .isNoise = true};

} // namespace timbre

struct Note {
    Timbre timbre;
    float pitch = 69; ///< In semitones, as MIDI numbers them.
    float length = 0; ///< Seconds, as is the delay.
    float gain = 0;
    float delay = 0;
    float slide = 0; ///< Semitones over its length.
};

/// One note being played. It rises from silence and dies away to silence, so it never clicks.
class Voice {
public:
    /// `pan` runs from -1, left, to 1.
    Voice(const Note& note, float pan);

    bool isOver() const { return age_ >= length_; }

    /// Adds its next samples to what is there.
    void addTo(std::span<StereoSample> samples);

private:
    float nextTone();
    float nextNoise();

    Timbre timbre_;
    StereoSample gain_;
    int age_; ///< In samples, as is the length. Negative until it begins.
    int length_;
    float turnsPerSample_;
    float slideFactor_;
    float swayFactor_;
    std::uint32_t phase_ = 0; ///< A whole turn is 2^32.
    std::uint32_t swayPhase_ = 0;
    std::uint32_t noise_ = 1;
    float band_ = 0;
    float low_ = 0;
};

} // namespace linefall
