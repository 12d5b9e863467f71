#pragma once

#include "engine/runtime/background_worker.h"

#include <stop_token>
#include <utility>

namespace linefall {

/// Runs one search at a time off the owner's thread. Starting another cancels the last without waiting for it.
class SearchThread {
public:
    SearchThread() = default;
    Q_DISABLE_COPY_MOVE(SearchThread)

    /// Waits for the search to notice that it is cancelled.
    ~SearchThread() { cancel(); }

    /// `search` gets a std::stop_token and must own all that it uses. Unless it is cancelled, `done` gets its result
    /// from the owner's event loop.
    template <typename Search, typename Done> void start(Search search, Done done) {
        cancel();
        worker_.run([search, done, send = worker_.sender(), stop = stop_.get_token()] {
            if (stop.stop_requested())
                return;
            send([done, stop, result = search(stop)] {
                if (!stop.stop_requested())
                    done(result);
            });
        });
    }

    void cancel() { std::exchange(stop_, {}).request_stop(); }

    /// For a search that has results on its way.
    BackgroundWorker::Sender sender() const { return worker_.sender(); }

private:
    static constexpr Millis kLongestWaitAtEnd{60'000};

    std::stop_source stop_;
    BackgroundWorker worker_{kLongestWaitAtEnd};
};

} // namespace linefall
