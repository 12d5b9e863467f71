#pragma once

#include "engine/core/handling.h"

#include <QString>

namespace linefall {

/// Who has the second seat of a match.
struct Opponent {
    enum class Kind : std::uint8_t { Computer, Person, Program };

    /// How files spell each kind, in order.
    static constexpr std::array<std::string_view, 3> kKindWords{"computer", "person", "program"};
    static constexpr Limits<int> kLevels{1, 10};

    Kind kind = Kind::Computer;
    int level = kLevels.min; ///< The computer's strength, and a program's speed.
    QString name;            ///< Of a person or a program. It is only ever shown, and never run.

    bool operator==(const Opponent&) const = default;
};

} // namespace linefall
