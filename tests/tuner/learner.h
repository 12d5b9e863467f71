#pragma once

#include "engine/bot/network.h"

#include <vector>

namespace linefall::tuner {

/// The network in floating point, fitted by stochastic gradient descent.
class Learner {
public:
    /// Starts from small random weights if `weights` is empty.
    Learner(std::span<const std::int16_t> weights, Random& random);

    /// Moves the value for these inputs towards `target`, in rows, and returns the error before the step.
    float learn(std::span<const std::uint16_t> inputs, float target, float rate);

    /// Blends the latest weights into those that play. The average is far less noisy than any one of its terms.
    void publish(float share);

    /// Valid as long as the learner, and changed by publish().
    bot::Network network() const { return bot::Network(published_); }

private:
    std::vector<float> weights_;
    std::vector<float> average_;
    std::vector<std::int16_t> published_;
    std::vector<double> uses_;  ///< For each input, how many steps had it on.
    std::vector<float> boosts_; ///< Rare inputs learn faster.
    double steps_ = 0;
};

} // namespace linefall::tuner
