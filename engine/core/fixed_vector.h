#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <initializer_list>

namespace linefall {

/// A short list stored inline, so that the values holding one copy without allocating.
template <typename T, std::size_t Capacity> class FixedVector {
public:
    constexpr FixedVector() = default;
    constexpr FixedVector(std::initializer_list<T> items) {
        for (const T& item : items)
            pushBack(item);
    }

    constexpr void pushBack(const T& item) {
        assert(size_ < Capacity);
        items_[size_++] = item;
    }

    constexpr T takeFront() {
        assert(size_ > 0);
        const T first = items_[0];
        std::shift_left(items_.begin(), items_.end(), 1);
        --size_;
        return first;
    }

    constexpr std::size_t size() const { return size_; }
    constexpr bool empty() const { return size_ == 0; }
    constexpr bool full() const { return size_ == Capacity; }
    constexpr T& operator[](std::size_t index) { return items_[index]; }
    constexpr const T& operator[](std::size_t index) const { return items_[index]; }
    constexpr T* begin() { return items_.data(); }
    constexpr T* end() { return items_.data() + size_; }
    constexpr const T* begin() const { return items_.data(); }
    constexpr const T* end() const { return items_.data() + size_; }

    constexpr bool operator==(const FixedVector& other) const { return std::ranges::equal(*this, other); }

private:
    std::array<T, Capacity> items_{};
    std::size_t size_ = 0;
};

} // namespace linefall
