#include "app/storage/game_store.h"
#include "engine/rules/catalog.h"
#include "tests/bench/bench.h"
#include "tests/support/fake_clock.h"
#include "tests/support/greedy_player.h"
#include "ui/main_window.h"

#include <QFile>
#include <QJsonArray>
#include <QTemporaryDir>

namespace linefall::bench {
namespace {

double residentMegabytes() {
    QFile status(QStringLiteral("/proc/self/status"));
    if (!status.open(QIODevice::ReadOnly))
        qFatal("This benchmark needs Linux's /proc");
    const QByteArray text = status.readAll();
    return text.sliced(text.indexOf("VmRSS:")).simplified().split(' ').at(1).toDouble() / 1024;
}

/// Presses the buttons of the greedy player for the game that has just been started, painting now and then.
void playThrough(Models& models, test::FakeClock& clock) {
    GameEngine& engine = models.engine;
    int count = 0;
    for (const Input& input : test::playGreedily(engine.recording().setup).inputs) {
        while (engine.isLive() && engine.match().now() < input.time) {
            clock.advance(std::min<Micros>(input.time - engine.match().now(), kLongestStall / 2));
            engine.resume();
            engine.poll();
        }
        if (const auto* press = std::get_if<input::Press>(&input.what))
            engine.press(press->action);
        else if (const auto* release = std::get_if<input::Release>(&input.what))
            engine.release(release->action);
        if (++count % 50 == 0)
            QCoreApplication::processEvents();
    }
    engine.abandon();
}

/// Resident memory after each of ten hours of marathons, on every rule set in turn, with the window and the stores.
QJsonObject playForTenHours() {
    const QTemporaryDir scratch;
    test::FakeClock clock;
    Models models(clock);
    SettingsStore settings(scratch.filePath("settings.ini"), models.preferences, models.scores);
    const GameStore games({scratch.path()}, models, settings);
    MainWindow window(models);
    window.show();

    QJsonArray megabytes;
    int played = 0;
    for (const Micros start = clock.now(); megabytes.size() < 10; ++played) {
        const std::string_view rules = ruleSets()[played % ruleSets().size()]->id;
        models.session.start({QString::fromStdString(std::string(rules))}, played);
        playThrough(models, clock);
        if (clock.now() - start >= std::chrono::hours(megabytes.size() + 1))
            megabytes.append(residentMegabytes());
    }
    return {{"games", played}, {"megabytesByHour", megabytes}};
}

LINEFALL_BENCH(playForTenHours)

} // namespace
} // namespace linefall::bench
