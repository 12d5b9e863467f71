#include "engine/formats/replay_writer.h"
#include "tests/bench/bench.h"
#include "tests/bench/hour_of_play.h"

#include <algorithm>
#include <array>

namespace linefall::bench {
namespace {

/// Reads and checks the file of a one-hour game under each rule set; the median of five runs.
QJsonObject verifyAnHour() {
    QJsonObject figures;
    for (const RuleSet* rules : ruleSets()) {
        const Replay replay = hourOfPlay(*rules);
        const QByteArray contents = replayContents(replay);
        std::array<double, 5> runs{};
        for (double& taken : runs) {
            taken = millisecondsOf([&] {
                if (const Parsed<Replay> read = readReplay(contents); !read || !read->ended)
                    qFatal("A sound replay was not read to its end");
            });
        }
        std::ranges::sort(runs);
        const double median = runs[runs.size() / 2];
        const double played = std::chrono::duration<double, std::milli>(replay.recording.end).count();
        figures[QString::fromUtf8(rules->id.data(), std::ssize(rules->id))] =
            QJsonObject{{"bytes", qint64{contents.size()}},
                        {"pieces", qint64{std::ssize(replay.recording.checkpoints)}},
                        {"verifyMs", median},
                        {"timesRealTime", qRound(played / median)}};
    }
    return figures;
}

LINEFALL_BENCH(verifyAnHour)

} // namespace
} // namespace linefall::bench
