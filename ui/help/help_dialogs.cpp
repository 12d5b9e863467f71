#include "ui/help/help_dialogs.h"

#include "ui/input/key_names.h"
#include "ui/theme/logo.h"
#include "ui/theme/theme.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QMessageBox>

namespace linefall {

void HelpDialogs::showControls(const KeyMap& keys, QWidget* parent) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Controls"));
    const int line = dialog->fontMetrics().height();
    auto* form = new QFormLayout(dialog);
    form->setContentsMargins(line, line, line, line);
    form->setHorizontalSpacing(2 * line);
    QFont bold = dialog->font();
    bold.setBold(true);
    for (const Control control : kControls) {
        const QStringList names = keyNames(keys, control);
        auto* label = new QLabel(names.isEmpty() ? tr("No key") : names.join(tr(" or ")), dialog);
        label->setTextFormat(Qt::PlainText);
        label->setFont(bold);
        form->addRow(controlName(control), label);
    }
    auto* note = new QLabel(tr("Fill a row to clear it. Not every rule set has every move, and you can change the keys "
                               "in the settings."),
                            dialog);
    note->setWordWrap(true);
    note->setForegroundRole(role::kMutedText);
    note->setContentsMargins(0, line / 2, 0, line / 2);
    form->addRow(note);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, dialog);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    form->addRow(buttons);
    dialog->open();
}

void HelpDialogs::showAbout(QWidget* parent) {
    auto* box = new QMessageBox(parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(tr("About Linefall"));
    box->setIconPixmap(applicationIcon().pixmap(64));
    box->setText(QStringLiteral("<h2>Linefall %1</h2>").arg(QCoreApplication::applicationVersion()));
    box->setInformativeText(tr("A falling-block game that works offline and keeps every score.\nBuilt with Qt %1.")
                                .arg(QString::fromLatin1(qVersion())));
    box->open();
}

} // namespace linefall
