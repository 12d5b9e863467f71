#include "app/storage/history_store.h"
#include "tests/bench/bench.h"
#include "tests/bench/many_games.h"

#include <QEventLoop>
#include <QTemporaryDir>

#include <algorithm>

namespace linefall::bench {
namespace {

/// From History::load() to the filled model, with 10,000 games and their replays stored. If LINEFALL_BENCH_DATA names
/// a folder, the games go into its "Linefall", unless it has a history already, and stay: it can be an XDG_DATA_HOME.
QJsonObject loadLongHistory() {
    constexpr int kGames = 10'000;
    const QTemporaryDir scratch;
    const DataFolder folder{qEnvironmentVariable("LINEFALL_BENCH_DATA", scratch.path()) + "/Linefall"};
    if (!QFile::exists(folder.history()))
        storeManyGames(folder, kGames);

    std::array<double, 9> times{};
    for (double& time : times) {
        History history;
        const HistoryStore store(folder, history);
        QEventLoop loop;
        QObject::connect(&history, &History::changed, &loop, &QEventLoop::quit);
        time = millisecondsOf([&] {
            history.load();
            loop.exec();
        });
        if (history.entries().size() < kGames || !history.entries().last().hasReplay)
            qFatal("The history lacks games or replays");
    }
    std::ranges::sort(times);
    return {{"games", kGames}, {"medianLoadMs", times[times.size() / 2]}, {"worstLoadMs", times.back()}};
}

LINEFALL_BENCH(loadLongHistory)

} // namespace
} // namespace linefall::bench
