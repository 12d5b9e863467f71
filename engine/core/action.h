#pragma once

#include "engine/core/piece.h"

#include <array>
#include <cstdint>
#include <optional>

namespace linefall {

/// A button of the game, whichever key, pad or on-screen control stands for it.
enum class Action : std::uint8_t { Left, Right, SoftDrop, HardDrop, Clockwise, Anticlockwise, HalfTurn, Hold };

inline constexpr std::array kActions{Action::Left,      Action::Right,         Action::SoftDrop, Action::HardDrop,
                                     Action::Clockwise, Action::Anticlockwise, Action::HalfTurn, Action::Hold};

template <typename T> using PerAction = EnumArray<Action, T, kActions.size()>;

/// True for each action whose button is down.
using Buttons = PerAction<bool>;

constexpr std::optional<Turn> turnOf(Action action) {
    switch (action) {
    case Action::Clockwise: return Turn::Clockwise;
    case Action::Anticlockwise: return Turn::Anticlockwise;
    case Action::HalfTurn: return Turn::Half;
    default: return std::nullopt;
    }
}

constexpr std::optional<Direction> directionOf(Action action) {
    switch (action) {
    case Action::Left: return Direction::Left;
    case Action::Right: return Direction::Right;
    default: return std::nullopt;
    }
}

} // namespace linefall
