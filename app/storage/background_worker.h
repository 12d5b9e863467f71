#pragma once

#include "engine/core/time.h"

#include <QObject>

#include <functional>
#include <memory>
#include <thread>

namespace linefall {

/// Runs jobs one after another, in order, on a thread that starts with the first of them.
///
/// The destructor waits for the remaining jobs, but only so long: a job that is stuck on a disk is left behind, which
/// QThread and QThreadPool do not allow. A job may thus outlive its sender, and must own everything that it uses.
class BackgroundWorker {
public:
    explicit BackgroundWorker(Millis longestWaitAtEnd);
    ~BackgroundWorker();
    Q_DISABLE_COPY_MOVE(BackgroundWorker)

    void run(std::function<void()> job);

    /// Passes the job's result to `done` from the event loop of the owner's thread, unless this object is gone by
    /// then. So `done`, unlike the job, may refer to the owner.
    template <typename Job, typename Done> void run(Job job, Done done) {
        enqueue([job = std::move(job), done = std::move(done)]() -> Reply {
            return [done, result = job()] { done(result); };
        });
    }

private:
    using Reply = std::function<void()>;
    struct Queue;

    void enqueue(std::function<Reply()> task);

    Millis longestWaitAtEnd_;
    QObject replyContext_;
    std::shared_ptr<Queue> queue_;
    std::thread thread_;
};

} // namespace linefall
