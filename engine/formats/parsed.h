#pragma once

#include <QString>

#include <utility>
#include <variant>

namespace linefall {

/// Why some input was refused, in words for the person who gave it.
struct Refusal {
    QString cause;
};

/// A value read from outside, or the reason why there is none.
template <typename T> class Parsed {
public:
    Parsed(T value) : content_(std::move(value)) {}
    Parsed(Refusal refusal) : content_(std::move(refusal)) {}

    explicit operator bool() const { return std::holds_alternative<T>(content_); }
    T& operator*() { return std::get<T>(content_); }
    const T& operator*() const { return std::get<T>(content_); }
    const T* operator->() const { return &std::get<T>(content_); }
    const Refusal& refusal() const { return std::get<Refusal>(content_); }

private:
    std::variant<T, Refusal> content_;
};

} // namespace linefall
