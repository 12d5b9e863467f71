#include "engine/runtime/background_worker.h"
#include "tests/support/test_registry.h"

#include <QSemaphore>
#include <QTest>

using namespace linefall;

class BackgroundWorkerTest : public QObject {
    Q_OBJECT

    static constexpr Millis kPatience{10'000};

private slots:
    void aJobRunsElsewhereAndItsResultComesHome() {
        BackgroundWorker worker(kPatience);
        std::optional<std::thread::id> jobThread;
        std::thread::id replyThread;
        worker.run([] { return std::this_thread::get_id(); },
                   [&](std::thread::id id) {
                       jobThread = id;
                       replyThread = std::this_thread::get_id();
                   });
        QTRY_VERIFY(jobThread);
        QVERIFY(jobThread != std::this_thread::get_id());
        QVERIFY(replyThread == std::this_thread::get_id());
    }

    void theEndWaitsForEveryJobInOrder() {
        const auto order = std::make_shared<QList<int>>();
        {
            BackgroundWorker worker(kPatience);
            for (int job = 1; job <= 3; ++job)
                worker.run([=] { order->append(job); });
        }
        QCOMPARE(*order, (QList{1, 2, 3}));
    }

    void aStuckJobIsLeftBehindAndNeverAnswered() {
        const auto started = std::make_shared<QSemaphore>();
        const auto gate = std::make_shared<QSemaphore>();
        bool answered = false;
        {
            BackgroundWorker worker(Millis(10));
            worker.run(
                [=] {
                    started->release();
                    gate->acquire();
                    return true;
                },
                [&](bool) { answered = true; });
            started->acquire();
        }
        gate->release();
        QTRY_COMPARE(gate.use_count(), 1);
        QCoreApplication::processEvents();
        QVERIFY(!answered);
    }
};

LINEFALL_TEST(BackgroundWorkerTest)
#include "background_worker_test.moc"
