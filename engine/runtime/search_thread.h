#pragma once

#include <QObject>
#include <QThreadPool>

#include <stop_token>

namespace linefall {

/// Runs one search at a time off the owner's thread. Starting another cancels the last without waiting for it.
class SearchThread {
public:
    SearchThread() { pool_.setMaxThreadCount(1); }
    Q_DISABLE_COPY_MOVE(SearchThread)

    /// Waits for the search to notice that it is cancelled.
    ~SearchThread() { cancel(); }

    /// `search` gets a std::stop_token and must own all that it uses. Unless it is cancelled, `done` gets its result
    /// from the owner's event loop.
    template <typename Search, typename Done> void start(Search search, Done done) {
        cancel();
        pool_.start([this, search, done, stop = stop_.get_token()] {
            const auto deliver = [done, stop, result = search(stop)] {
                if (!stop.stop_requested())
                    done(result);
            };
            QMetaObject::invokeMethod(&context_, deliver, Qt::QueuedConnection);
        });
    }

    void cancel() {
        pool_.clear();
        std::exchange(stop_, {}).request_stop();
    }

private:
    QObject context_;
    std::stop_source stop_;
    QThreadPool pool_;
};

} // namespace linefall
