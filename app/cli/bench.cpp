#include "app/cli/bench.h"

#include "app/cli/perft.h"
#include "engine/bot/perft.h"
#include "engine/bot/signature.h"
#include "engine/rules/rule_sets.h"

#include <QElapsedTimer>
#include <QJsonDocument>

namespace linefall::cli {
namespace {

/// Times `work`, which returns how many nodes it counted.
template <typename Work> void reportSpeed(const Console& console, const char* name, bot::Backend backend, Work work) {
    QElapsedTimer timer;
    timer.start();
    const auto nodes = static_cast<qint64>(work());
    const double seconds = static_cast<double>(std::max<qint64>(timer.nsecsElapsed(), 1)) / 1e9;
    const QJsonObject report{{"test", name},
                             {"backend", idText(bot::nameOf(backend))},
                             {"nodes", nodes},
                             {"ms", qRound64(seconds * 1000)},
                             {"nodesPerSecond", qRound64(static_cast<double>(nodes) / seconds)}};
    console.out << QJsonDocument(report).toJson(QJsonDocument::Compact).constData() << '\n' << std::flush;
}

} // namespace

Status runBench(const QStringList& arguments, const Console& console) {
    QStringList words = arguments;
    const bot::Backend backend = words.removeAll("--portable") > 0 ? bot::Backend::Portable : bot::fastestBackend();
    if (words.size() > 1 || words.value(0).startsWith('-'))
        return console.fail(Status::BadUsage, "bench takes only --portable and one queue");
    const Parsed<std::vector<PieceType>> queue = perftQueue({{"queue", words.value(0, "IOLJSZT")}});
    if (!queue)
        return console.fail(Status::BadUsage, queue.refusal().cause);

    reportSpeed(console, "perft", backend, [&] { return bot::perft(modernRules(), Board(), *queue, backend); });
    reportSpeed(console, "search", backend, [&] { return bot::searchSignature(modernRules(), backend); });
    return console.out ? Status::Success : console.fail(Status::Failure, "cannot write the answer");
}

} // namespace linefall::cli
