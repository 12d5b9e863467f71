#pragma once

#include "engine/analysis/practice_position.h"
#include "engine/formats/parsed.h"

#include <QByteArray>

/// Practice positions as files; docs/practice.md describes the format.
namespace linefall {

inline constexpr QLatin1String kPositionSuffix("linefall-position");

/// It holds the position's known pieces as its queue.
QByteArray positionContents(const PracticePosition& position);

Parsed<PracticePosition> parsePosition(const QByteArray& contents);
Parsed<PracticePosition> readPositionFile(const QString& path);

/// Whether a file claims to be a position, by its name or by what it holds.
bool isPositionFile(const QString& path);

} // namespace linefall
