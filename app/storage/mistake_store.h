#pragma once

#include "app/storage/data_folder.h"
#include "engine/runtime/background_worker.h"
#include "ui/model/mistake_book.h"

namespace linefall {

/// Keeps a MistakeBook, which must outlive it, in a file, on a worker thread. Every save merges the book with what the
/// file holds by then, under a lock, so that running copies lose nothing of each other's and a failed save is made up
/// for by the next.
class MistakeStore : public QObject {
    Q_OBJECT

public:
    /// Reads nothing and starts no thread.
    MistakeStore(const DataFolder& folder, MistakeBook& book, QObject* parent = nullptr);

    static QString pathIn(const DataFolder& folder) { return folder.path + QStringLiteral("/mistakes.jsonl"); }

signals:
    /// Plain text for the player. The same trouble is told only once in a row.
    void trouble(const QString& message);

private:
    struct Exchange {
        QList<Puzzle> stored;
        QString trouble;
    };

    static Exchange load(const QString& path);
    static Exchange save(const QString& path, const QList<Puzzle>& puzzles);
    void take(const Exchange& exchange);

    MistakeBook& book_;
    QString lastTrouble_;
    BackgroundWorker worker_;
};

} // namespace linefall
