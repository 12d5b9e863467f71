#pragma once

#include "engine/core/handling.h"
#include "engine/core/time.h"

#include <algorithm>
#include <optional>

namespace linefall {

/// Delayed auto-repeat for one button or two opposed ones. The newer of two held buttons acts, and the older one's
/// charge is frozen meanwhile. A repeat that falls due while nobody takes it waits, so charge carries across pieces.
template <typename Button> class AutoRepeat {
public:
    void press(Button button, Micros now, const Handling& handling) {
        if (active_) {
            older_ = active_;
            olderWait_ = std::max(due_ - now, Micros::zero());
        }
        active_ = button;
        due_ = now + handling.das;
    }

    void release(Button button, Micros now, const Handling& handling) {
        if (active_ == button) {
            active_ = older_;
            due_ = now + (handling.cancelDasOnReversal ? Micros(handling.das) : olderWait_);
        }
        older_.reset();
    }

    /// Holds the next repeat back until `time` at the earliest.
    void postpone(Micros time) { due_ = std::max(due_, time); }

    /// The button to repeat now, if any. With a rate of zero it stays due for as long as it is held.
    std::optional<Button> takeRepeat(Micros now, const Handling& handling) {
        if (!active_ || due_ > now)
            return std::nullopt;
        due_ = now + handling.arr;
        return active_;
    }

    /// When a repeat next falls due; never for one that is already waiting.
    Micros deadline(Micros now) const { return active_ && due_ > now ? due_ : kNever; }

    bool operator==(const AutoRepeat&) const = default;

private:
    std::optional<Button> active_;
    Micros due_{};
    std::optional<Button> older_;
    Micros olderWait_{};
};

} // namespace linefall
