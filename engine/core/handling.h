#pragma once

#include "engine/core/limits.h"
#include "engine/core/time.h"

#include <cstdint>

namespace linefall {

/// How a turn or a hold given before a piece appears takes effect as it spawns.
enum class InitialInput : std::uint8_t {
    Off,
    Tap,  ///< Presses made while no piece is in play are stored.
    Held, ///< Buttons that are down at the moment of the spawn count.
};

/// The player's own feel for the controls. The defaults suit a newcomer.
struct Handling {
    static constexpr int kInstantSoftDrop = 0;
    static constexpr Limits<Millis> kDasLimits{Millis(1), Millis(500)};
    static constexpr Limits<Millis> kArrLimits{Millis(0), Millis(200)};
    static constexpr Limits<Millis> kDasCutLimits{Millis(0), Millis(350)};
    static constexpr Limits<int> kSoftDropLimits{kInstantSoftDrop, 120};
    static constexpr Limits<Millis> kDropGuardLimits{Millis(0), Millis(300)};

    Millis das{167};         ///< From a press to the first automatic shift.
    Millis arr{33};          ///< Between automatic shifts; zero goes to the wall at once.
    Millis dasCut{0};        ///< Pause in automatic shifts after a spawn or a turn.
    int softDropFactor = 20; ///< A multiple of gravity, or kInstantSoftDrop.
    Millis dropGuard{117};   ///< Hard drops are discarded for this long after a piece locks by itself.
    bool cancelDasOnReversal = false;
    InitialInput initialTurn = InitialInput::Tap;
    InitialInput initialHold = InitialInput::Tap;

    constexpr bool isValid() const {
        return kDasLimits.contains(das) && kArrLimits.contains(arr) && kDasCutLimits.contains(dasCut) &&
               kSoftDropLimits.contains(softDropFactor) && kDropGuardLimits.contains(dropGuard);
    }

    bool operator==(const Handling&) const = default;
};

inline constexpr Handling kRelaxedHandling{
    .das = Millis(250), .arr = Millis(60), .softDropFactor = 12, .dropGuard = Millis(200)};

inline constexpr Handling kCompetitiveHandling{
    .das = Millis(100), .arr = Millis(0), .softDropFactor = Handling::kInstantSoftDrop};

} // namespace linefall
