#pragma once

#include "app/storage/data_folder.h"
#include "app/storage/journal.h"
#include "ui/model/game_record.h"

#include <vector>

namespace linefall {

/// A game whose journal no running copy held. The journal is locked now.
struct RecoveredGame {
    std::shared_ptr<Journal> journal;
    Replay replay; ///< Has `ended` unless the game can be continued.
    GameRecord record;

    bool isWorthKeeping() const { return record.isWorthKeeping(replay.recording.setup.mode); }
};

struct Recovery {
    /// The most unfinished games that wait to be continued. Older ones are ended where they stand.
    static constexpr int kMostWaiting = 3;

    std::vector<RecoveredGame> games; ///< The one played last comes first.
    QString trouble;                  ///< For the player, about the first journal that was not sound; or empty.
};

/// Reads the journals that earlier runs have left. A damaged one is set aside, and gives its game as far as it is
/// sound. Waits for the disk.
Recovery recoverJournals(const DataFolder& folder);

} // namespace linefall
