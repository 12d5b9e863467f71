#pragma once

#include <QJsonObject>

#include <chrono>

namespace linefall::bench {

/// Gives its figures, each named with its unit. It ends the program with qFatal() if what it measures goes wrong.
using Benchmark = QJsonObject (*)();

/// Makes a benchmark runnable under the name of its source file, less "_bench". Always returns true.
bool registerBenchmark(const char* sourcePath, Benchmark benchmark);

template <typename Work> double millisecondsOf(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

} // namespace linefall::bench

/// Ends each *_bench.cpp. A QApplication exists while the function runs, off screen unless QT_QPA_PLATFORM is set.
#define LINEFALL_BENCH(function)                                                                                       \
    const bool k##function##IsRegistered = linefall::bench::registerBenchmark(__FILE__, function);
