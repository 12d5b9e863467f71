#pragma once

#include "app/devices/synth/voice.h"

#include <vector>

namespace linefall {

/// The game's tune, endlessly: two strains in A minor and an interlude, then the same with a lower lead.
class Music {
public:
    /// In beats a minute. The tempo moves from one to the other over a bar or so.
    static constexpr float kCalmTempo = 112;
    static constexpr float kUrgentTempo = 156;

    void setUrgent(bool urgent) { urgent_ = urgent; }

    /// Moves on by a few samples, and adds the notes that begin in them.
    void advance(int samples, std::vector<Voice>& voices);

private:
    void playEighth(std::vector<Voice>& voices) const;

    bool urgent_ = false;
    float tempo_ = kCalmTempo;
    int eighth_ = 0;
    float samplesToWait_ = 0;
};

} // namespace linefall
