#include "tests/tuner/learner.h"

#include <algorithm>
#include <cmath>

namespace linefall::tuner {
namespace {

constexpr std::size_t kHidden = bot::Network::kHidden;
constexpr float kUnit = bot::Network::kUnit;

/// A step follows an error only this far, in rows.
constexpr float kLargestError = 12;

} // namespace

Learner::Learner(std::span<const std::int16_t> weights, Random& random)
    : weights_(bot::Network::size()), published_(weights_.size()), uses_(weights_.size() / kHidden),
      boosts_(uses_.size(), 1) {
    for (std::size_t index = 0; index < weights_.size(); ++index) {
        if (!weights.empty())
            weights_[index] = static_cast<float>(weights[index]) / kUnit;
        else if (index + kHidden < weights_.size())
            weights_[index] = static_cast<float>(random.below(201) - 100) / 2000;
        else
            weights_[index] = index % 2 == 0 ? 0.25F : -0.25F;
    }
    average_ = weights_;
    publish(1);
}

float Learner::learn(std::span<const std::uint16_t> inputs, float target, float rate) {
    std::array<float, kHidden> hidden{};
    for (const std::size_t input : inputs) {
        const float* row = &weights_[input * kHidden];
        for (std::size_t unit = 0; unit < kHidden; ++unit)
            hidden[unit] += row[unit];
    }
    float* output = &weights_[weights_.size() - kHidden];
    float error = target;
    for (std::size_t unit = 0; unit < kHidden; ++unit) {
        hidden[unit] = std::max(hidden[unit], 0.0F);
        error -= hidden[unit] * output[unit];
    }

    const float step = rate * std::clamp(error, -kLargestError, kLargestError);
    std::array<float, kHidden> changes{};
    for (std::size_t unit = 0; unit < kHidden; ++unit) {
        changes[unit] = hidden[unit] > 0 ? step * output[unit] : 0;
        output[unit] += step * hidden[unit] / 10;
    }
    for (const std::size_t input : inputs) {
        float* row = &weights_[input * kHidden];
        const float boost = boosts_[input];
        for (std::size_t unit = 0; unit < kHidden; ++unit)
            row[unit] += boost * changes[unit];
        ++uses_[input];
    }
    ++steps_;
    return error;
}

void Learner::publish(float share) {
    for (std::size_t index = 0; index < weights_.size(); ++index) {
        average_[index] += share * (weights_[index] - average_[index]);
        published_[index] = static_cast<std::int16_t>(std::lrint(average_[index] * kUnit));
    }
    for (std::size_t input = 0; steps_ > 0 && input < uses_.size(); ++input)
        boosts_[input] = static_cast<float>(0.3 / std::sqrt(uses_[input] / steps_ + 0.003));
}

} // namespace linefall::tuner
