#include "app/storage/mistake_store.h"

#include "app/storage/mistake_codec.h"
#include "engine/formats/whole_file.h"
#include "engine/platform/locked_file.h"

namespace linefall {
namespace {

constexpr Millis kMistakesExitWait{3000};
constexpr Millis kMistakesLockWait{2000};

} // namespace

MistakeStore::MistakeStore(const DataFolder& folder, MistakeBook& book, QObject* parent)
    : QObject(parent), book_(book), worker_(kMistakesExitWait) {
    const QString path = pathIn(folder);
    const auto done = [this](const Exchange& exchange) { take(exchange); };
    connect(&book, &MistakeBook::loadRequested, this,
            [this, path, done] { worker_.run([path] { return load(path); }, done); });
    connect(&book, &MistakeBook::edited, this, [this, path, done] {
        worker_.run([path, puzzles = book_.puzzles()] { return save(path, puzzles); }, done);
    });
}

/// Needs no lock, since a save replaces the file in one step.
MistakeStore::Exchange MistakeStore::load(const QString& path) {
    if (!QFileInfo::exists(path))
        return {};
    const Parsed<QByteArray> contents = readFileHead(path, mistakes::kLongestFile + 1);
    if (!contents)
        return {.trouble = tr("Your mistakes could not be read: %1.").arg(contents.refusal().cause)};
    const mistakes::Reading reading = mistakes::read(*contents);
    if (reading.isNewer)
        return {.trouble = tr("Your mistakes were saved by a newer version of Linefall, and cannot be read.")};
    return {reading.puzzles, reading.isDamaged ? tr("Some of your saved mistakes are damaged, and are left out.") : ""};
}

MistakeStore::Exchange MistakeStore::save(const QString& path, const QList<Puzzle>& puzzles) {
    const auto failure = [](const QString& cause) {
        return Exchange{.trouble = tr("Your mistakes could not be saved: %1.").arg(cause)};
    };
    const auto file = LockedFile::open(path, LockedFile::IfMissing::Create, kMistakesLockWait);
    if (!file)
        return failure(file.refusal().cause);
    if (*file == nullptr)
        return failure(tr("another program is holding the file"));
    const Parsed<QByteArray> contents = readFileHead(path, mistakes::kLongestFile + 1);
    if (!contents)
        return failure(contents.refusal().cause);
    const mistakes::Reading reading = mistakes::read(*contents);
    if (reading.isNewer)
        return failure(tr("the file is from a newer version of Linefall"));

    Exchange exchange{mergedPuzzles(reading.puzzles, puzzles)};
    if (reading.isDamaged) {
        const Parsed<QString> aside = setFileAside(path);
        if (!aside)
            return failure(aside.refusal().cause);
        exchange.trouble = tr("The file of your mistakes was damaged. The original is kept as %1.").arg(*aside);
    }
    const std::optional<Refusal> refusal = (*file)->replace(mistakes::contentsOf(exchange.stored));
    return refusal ? failure(refusal->cause) : exchange;
}

void MistakeStore::take(const Exchange& exchange) {
    book_.addStored(exchange.stored);
    if (std::exchange(lastTrouble_, exchange.trouble) != exchange.trouble && !exchange.trouble.isEmpty())
        emit trouble(exchange.trouble);
}

} // namespace linefall
