#pragma once

#include <QHash>
#include <QString>

namespace linefall {

/// The sizes of a folder's files that have this suffix, by their names without it. Over thousands of files it takes a
/// fraction of QDir's time.
QHash<QString, qint64> fileSizes(const QString& folder, const QString& suffix);

} // namespace linefall
