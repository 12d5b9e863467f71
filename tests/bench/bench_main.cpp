#include "tests/bench/bench.h"

#include <QApplication>
#include <QFileInfo>
#include <QJsonDocument>
#include <QMap>

#include <iostream>

namespace linefall::bench {
namespace {

QMap<QString, Benchmark>& benchmarks() {
    static QMap<QString, Benchmark> byName;
    return byName;
}

} // namespace

bool registerBenchmark(const char* sourcePath, Benchmark benchmark) {
    benchmarks().insert(QFileInfo(QString::fromUtf8(sourcePath)).baseName().remove("_bench"), benchmark);
    return true;
}

} // namespace linefall::bench

/// `linefall_bench [NAME...]` runs those benchmarks, or all, and prints a JSON line for each.
int main(int argc, char** argv) {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const auto& known = linefall::bench::benchmarks();
    const QStringList asked = QApplication::arguments().mid(1);
    for (const QString& name : asked.isEmpty() ? known.keys() : asked) {
        if (!known.contains(name)) {
            std::cerr << "No benchmark is called " << name.toStdString()
                      << ". There are: " << known.keys().join(", ").toStdString() << '\n';
            return 2;
        }
        QJsonObject figures = known[name]();
        figures["benchmark"] = name;
        std::cout << QJsonDocument(figures).toJson(QJsonDocument::Compact).toStdString() << '\n' << std::flush;
    }
    return 0;
}
