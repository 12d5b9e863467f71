#pragma once

#include <chrono>

namespace linefall {

/// All game time is whole microseconds, so that a replay gives the same result on every machine.
using Micros = std::chrono::microseconds;
using Millis = std::chrono::milliseconds;

/// The deadline of something that is not going to happen.
inline constexpr Micros kNever = Micros::max();

} // namespace linefall
