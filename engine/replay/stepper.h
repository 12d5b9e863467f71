#pragma once

#include "engine/replay/recording.h"

namespace linefall {

/// Plays a recording one deadline or one input at a time, for a reader that needs the board around each event.
class Stepper {
public:
    /// The recording must outlive it.
    explicit Stepper(const Recording& recording) : recording_(recording), match_(recording.setup) {}

    const Match& match() const { return match_; }

    /// Replaces `events` with those of the next step. False, with none, at the end.
    bool step(Events& events) {
        events.clear();
        const bool hasInput = nextInput_ < recording_.inputs.size();
        if (match_.deadline() <= (hasInput ? recording_.inputs[nextInput_].time : recording_.end))
            match_.advanceTo(match_.deadline(), events);
        else if (hasInput)
            match_.apply(recording_.inputs[nextInput_++], events);
        else
            return false;
        return true;
    }

private:
    const Recording& recording_;
    Match match_;
    std::size_t nextInput_ = 0;
};

} // namespace linefall
