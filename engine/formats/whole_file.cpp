#include "engine/formats/whole_file.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QSaveFile>

#include <algorithm>
#include <filesystem>

namespace linefall {

std::optional<Refusal> writeWholeFile(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    // On a full disk commit() alone reports success and installs a cut file.
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() && file.commit())
        return std::nullopt;
    return Refusal{file.errorString()};
}

Parsed<QByteArray> readFileHead(const QString& path, qint64 limit) {
    if (const QFileInfo info(path); info.exists() && !info.isFile())
        return Refusal{QCoreApplication::translate("WholeFile", "it is not a regular file")};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Refusal{file.errorString()};
    const QByteArray bytes = file.read(std::min(limit, file.size()));
    if (file.error() != QFile::NoError)
        return Refusal{file.errorString()};
    return bytes;
}

Parsed<QString> setFileAside(const QString& path) {
    QFileInfo aside;
    for (int number = 1; number == 1 || aside.exists(); ++number)
        aside.setFile(path + QStringLiteral(".damaged-%1").arg(number));

    // A second name for the same data takes no time and no room, whatever the size. Not every file system has them.
    std::error_code noLink;
    std::filesystem::create_hard_link(QFileInfo(path).filesystemCanonicalFilePath(), aside.filesystemFilePath(),
                                      noLink);
    if (QFile original(path); noLink && !original.copy(aside.filePath()))
        return Refusal{original.errorString()};
    return aside.filePath();
}

} // namespace linefall
