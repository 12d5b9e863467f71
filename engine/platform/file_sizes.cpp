#include "engine/platform/file_sizes.h"

#include <QFile>

#include <dirent.h>
#include <memory>
#include <sys/stat.h>

namespace linefall {

QHash<QString, qint64> fileSizes(const QString& folder, const QString& suffix) {
    QHash<QString, qint64> sizes;
    const auto close = [](DIR* opened) { closedir(opened); };
    const std::unique_ptr<DIR, decltype(close)> listing(opendir(QFile::encodeName(folder).constData()));
    if (!listing)
        return sizes;
    const QString ending = u'.' + suffix;
    while (const dirent* file = readdir(listing.get())) {
        const QString name = QFile::decodeName(file->d_name);
        struct stat status {};
        if (name.endsWith(ending) && fstatat(dirfd(listing.get()), file->d_name, &status, 0) == 0)
            sizes.insert(name.chopped(ending.size()), status.st_size);
    }
    return sizes;
}

} // namespace linefall
