#include "app/storage/background_worker.h"

#include <condition_variable>
#include <deque>
#include <mutex>

namespace linefall {

/// All that the thread shares with its owner.
struct BackgroundWorker::Queue {
    std::mutex mutex;
    std::condition_variable changed;
    std::deque<std::function<Reply()>> tasks;
    QObject* replyContext = nullptr; ///< Null once the owner is closing.
    bool finished = false;

    void serve() {
        std::unique_lock lock(mutex);
        while (true) {
            changed.wait(lock, [this] { return !tasks.empty() || replyContext == nullptr; });
            if (tasks.empty())
                break;
            const std::function<Reply()> task = std::move(tasks.front());
            tasks.pop_front();
            lock.unlock();
            Reply reply = task();
            lock.lock();
            if (reply && replyContext != nullptr)
                QMetaObject::invokeMethod(replyContext, std::move(reply), Qt::QueuedConnection);
        }
        finished = true;
        changed.notify_all();
    }
};

BackgroundWorker::BackgroundWorker(Millis longestWaitAtEnd)
    : longestWaitAtEnd_(longestWaitAtEnd), queue_(std::make_shared<Queue>()) {
    queue_->replyContext = &replyContext_;
}

BackgroundWorker::~BackgroundWorker() {
    if (!thread_.joinable())
        return;
    std::unique_lock lock(queue_->mutex);
    queue_->replyContext = nullptr;
    queue_->changed.notify_all();
    if (queue_->changed.wait_for(lock, longestWaitAtEnd_, [this] { return queue_->finished; })) {
        lock.unlock();
        thread_.join();
    } else {
        queue_->tasks.clear();
        thread_.detach();
    }
}

void BackgroundWorker::run(std::function<void()> job) {
    enqueue([job = std::move(job)] {
        job();
        return Reply();
    });
}

void BackgroundWorker::enqueue(std::function<Reply()> task) {
    const std::scoped_lock lock(queue_->mutex);
    queue_->tasks.push_back(std::move(task));
    queue_->changed.notify_all();
    if (!thread_.joinable())
        thread_ = std::thread(&Queue::serve, queue_);
}

} // namespace linefall
