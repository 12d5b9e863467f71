#pragma once

#include "app/storage/data_folder.h"

namespace linefall::bench {

/// Fills an empty data folder with a history of games, an hour apart up to now, of every rule set and mode. Their
/// results improve with scatter. The replay of each is a link to one short game's.
void storeManyGames(const DataFolder& folder, int count);

} // namespace linefall::bench
