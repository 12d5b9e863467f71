#include "ui/widgets/file_dialogs.h"

#include "engine/formats/whole_file.h"

#include <QCoreApplication>
#include <QFileDialog>

namespace linefall {
namespace {

QFileDialog* makeFileDialog(QWidget* parent, const QString& title, const FileKind& kind) {
    auto* dialog = new QFileDialog(parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters({QStringLiteral("%1 (*.%2)").arg(kind.name, kind.suffix),
                            QCoreApplication::translate("FileDialogs", "All files") + QStringLiteral(" (*)")});
    return dialog;
}

} // namespace

void askForFileToOpen(QWidget* parent, const QString& title, const FileKind& kind,
                      const std::function<void(const QString&)>& chosen) {
    QFileDialog* dialog = makeFileDialog(parent, title, kind);
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen);
    dialog->open();
}

void askAndSaveFile(QWidget* parent, const QString& title, const FileKind& kind, const QString& baseName,
                    const QByteArray& contents, const std::function<void(const QString&)>& report) {
    QFileDialog* dialog = makeFileDialog(parent, title, kind);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(kind.suffix);
    dialog->selectFile(baseName + u'.' + kind.suffix);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [contents, report](const QString& path) {
        const QString name = QFileInfo(path).fileName();
        if (const std::optional<Refusal> failure = writeWholeFile(path, contents))
            report(QCoreApplication::translate("FileDialogs", "Could not save %1: %2").arg(name, failure->cause));
        else
            report(QCoreApplication::translate("FileDialogs", "Saved %1.").arg(name));
    });
    dialog->open();
}

} // namespace linefall
