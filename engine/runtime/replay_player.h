#pragma once

#include "engine/analysis/playback.h"
#include "engine/core/board_frame.h"
#include "engine/platform/clock.h"

#include <QObject>
#include <QTimer>

#include <array>
#include <optional>
#include <span>

namespace linefall {

/// Plays a recording against a clock, at any speed and from any moment. Times are those of the match, from zero.
class ReplayPlayer : public QObject {
    Q_OBJECT

public:
    static constexpr std::array kSpeeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0};

    explicit ReplayPlayer(const Clock& clock, QObject* parent = nullptr);

    /// Paused at time zero, at normal speed. Everything below needs a recording to have been loaded.
    void load(const Recording& recording);

    const Recording& recording() const { return playback_->recording(); }
    bool isPlaying() const { return isPlaying_; }
    double speed() const { return speed_; }
    Micros time() const { return time_; }
    Micros duration() const;

    /// Every lock of the recording, in order.
    std::span<const LockMark> locks() const { return playback_->locks(); }

    const Match& match() const { return playback_->match(); }
    BoardFrame frame(int seat = 0) const { return playback_->match().game(seat).frame(); }
    const Statistics& statistics(int seat = 0) const { return playback_->statistics(seat); }

public slots:
    /// At the end, plays from the beginning again.
    void play();
    void pause();

    /// Brought into the range of kSpeeds.
    void setSpeed(double speed);

    /// Brought into the recording's length. Announces no events.
    void seek(linefall::Micros time);

    /// Pauses, and goes that many of the first seat's locks forwards or backwards.
    void stepPieces(int count);

    /// Catches up with the clock and announces the moment.
    void poll();

signals:
    /// time(), frame() and statistics() have changed.
    void moved();

    /// What happened while playing, for effects and sounds.
    void happened(const linefall::Events& events);
    void playingChanged(bool playing);

private:
    void catchUp();
    void jumpTo(Micros time);
    void anchor();
    void armTimer();
    void publish();

    const Clock& clock_;
    QTimer timer_;
    std::optional<Playback> playback_;
    Events events_;
    Micros time_{};
    double speed_ = 1;
    bool isPlaying_ = false;
    bool announcedPlaying_ = false;

    /// A time of the match and the clock's reading at it. Measuring from them keeps rounding from adding up.
    Micros anchorTime_{};
    Micros anchorReading_{};

    Micros wakeReading_{}; ///< What the clock should read when the timer fires.
};

} // namespace linefall
