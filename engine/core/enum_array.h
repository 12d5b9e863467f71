#pragma once

#include <array>
#include <cstddef>

namespace linefall {

/// One value for each of an enum's `Count` enumerators, which must run from zero without gaps.
template <typename Enum, typename T, std::size_t Count> struct EnumArray {
    std::array<T, Count> values{};

    constexpr T& operator[](Enum key) { return values[static_cast<std::size_t>(key)]; }
    constexpr const T& operator[](Enum key) const { return values[static_cast<std::size_t>(key)]; }
    bool operator==(const EnumArray&) const = default;
};

} // namespace linefall
