#pragma once

#include "ui/model/models.h"

namespace linefall {

/// The replay of one of the player's own games: from the engine if it is still there, and otherwise from its file.
/// A refusal is a whole sentence.
Parsed<Replay> storedReplay(const Models& models, const QString& gameId);

} // namespace linefall
