#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace linefall::tuner {

/// The form of engine/bot/network_weights.inc. Both throw std::runtime_error with the cause.
std::vector<std::int16_t> readWeights(const std::string& path);
void writeWeights(const std::string& path, std::span<const std::int16_t> weights);

} // namespace linefall::tuner
