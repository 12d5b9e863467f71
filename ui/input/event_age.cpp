#include "ui/input/event_age.h"

#include <algorithm>

namespace linefall {

Micros EventAge::measure(Millis timestamp, Micros now) {
    if (timestamp == Millis::zero())
        return {};
    const Micros offset = now - timestamp;
    offsets_.push_back(offset);
    if (offsets_.size() > kRemembered)
        offsets_.pop_front();
    const Micros age = offset - std::ranges::min(offsets_);
    if (age > kLongestDelay) {
        offsets_ = {offset};
        return {};
    }
    return age < kJitter ? Micros::zero() : age;
}

} // namespace linefall
