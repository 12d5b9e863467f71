#pragma once

#include "engine/formats/replay_file.h"

namespace linefall {

/// The whole file at once.
QByteArray replayContents(const Replay& replay);

/// Gives the lines of a growing recording part by part, for a file that is appended to during play.
class ReplayWriter {
public:
    /// The lines that earlier calls have not given, the header first. Read back, they reach `recording.end`.
    /// It takes time in proportion to what is new.
    QByteArray newLines(const GameInfo& info, const Recording& recording);

    /// The last line, for a recording whose match is over and whose other lines have all been given. It names the
    /// player again, who may just have been asked.
    static QByteArray resultLine(const GameInfo& info, const Recording& recording, const QDateTime& ended);

private:
    std::optional<Micros> reached_; ///< The time of the last line given; unset before the header.
    std::size_t inputsGiven_ = 0;
    std::size_t checkpointsGiven_ = 0;
};

} // namespace linefall
