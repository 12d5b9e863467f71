#include "engine/platform/clock.h"

#include <ctime>

namespace linefall {

Micros SystemClock::now() const {
#ifdef CLOCK_BOOTTIME
    timespec time{};
    clock_gettime(CLOCK_BOOTTIME, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::floor<Micros>(std::chrono::nanoseconds(time.tv_nsec));
#else
    return std::chrono::floor<Micros>(std::chrono::steady_clock::now().time_since_epoch());
#endif
}

} // namespace linefall
