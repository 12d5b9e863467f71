#include "engine/runtime/background_worker.h"

#include <QCoreApplication>

#include <condition_variable>
#include <deque>
#include <mutex>

namespace linefall {

/// All that the thread shares with its owner. Replies pass through here too, and not inside Qt's events, whose locks
/// the thread sanitizer cannot see.
struct BackgroundWorker::Queue {
    std::mutex mutex;
    std::condition_variable changed;
    std::deque<Job> jobs;
    std::deque<Job> replies;
    QObject* inbox = nullptr; ///< Null once the owner is closing.
    bool finished = false;

    static Job takeFirst(std::deque<Job>& waiting) {
        Job first = std::move(waiting.front());
        waiting.pop_front();
        return first;
    }

    void serve() {
        std::unique_lock lock(mutex);
        while (true) {
            changed.wait(lock, [this] { return !jobs.empty() || inbox == nullptr; });
            if (jobs.empty())
                break;
            Job job = takeFirst(jobs);
            lock.unlock();
            std::exchange(job, {})();
            lock.lock();
        }
        finished = true;
        changed.notify_all();
    }
};

/// Calls one reply for each event that it gets.
class BackgroundWorker::Inbox : public QObject {
public:
    explicit Inbox(Queue& queue) : queue_(queue) {}

protected:
    void customEvent(QEvent* /*event*/) override {
        std::unique_lock lock(queue_.mutex);
        const Job reply = Queue::takeFirst(queue_.replies);
        lock.unlock();
        reply(); // It may destroy the worker, and this with it.
    }

private:
    Queue& queue_;
};

BackgroundWorker::BackgroundWorker(Millis longestWaitAtEnd)
    : longestWaitAtEnd_(longestWaitAtEnd), queue_(std::make_shared<Queue>()), inbox_(std::make_unique<Inbox>(*queue_)) {
    queue_->inbox = inbox_.get();
}

BackgroundWorker::~BackgroundWorker() {
    std::unique_lock lock(queue_->mutex);
    queue_->inbox = nullptr;
    queue_->replies.clear();
    queue_->changed.notify_all();
    if (!thread_.joinable())
        return;
    if (queue_->changed.wait_for(lock, longestWaitAtEnd_, [this] { return queue_->finished; })) {
        lock.unlock();
        thread_.join();
    } else {
        queue_->jobs.clear();
        thread_.detach();
    }
}

void BackgroundWorker::run(Job job) {
    const std::scoped_lock lock(queue_->mutex);
    queue_->jobs.push_back(std::move(job));
    queue_->changed.notify_all();
    if (!thread_.joinable())
        thread_ = std::thread(&Queue::serve, queue_);
}

BackgroundWorker::Sender BackgroundWorker::sender() const {
    return [queue = queue_](Job reply) {
        const std::scoped_lock lock(queue->mutex);
        if (queue->inbox == nullptr)
            return;
        queue->replies.push_back(std::move(reply));
        QCoreApplication::postEvent(queue->inbox, new QEvent(QEvent::User));
    };
}

} // namespace linefall
