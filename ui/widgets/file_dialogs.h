#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace linefall {

/// A kind of file, as a file dialog offers it.
struct FileKind {
    QString name;
    QString suffix;
};

/// Asks for a file without blocking the event loop, and calls `chosen` unless the player cancels.
void askForFileToOpen(QWidget* parent, const QString& title, const FileKind& kind,
                      const std::function<void(const QString& path)>& chosen);

/// Asks where to save `contents`, writes them whole, and hands `report` a message on how that went.
void askAndSaveFile(QWidget* parent, const QString& title, const FileKind& kind, const QString& baseName,
                    const QByteArray& contents, const std::function<void(const QString& message)>& report);

} // namespace linefall
