#pragma once

#include <QDialog>

class QListWidget;
class QTextBrowser;

namespace linefall {

/// The player's pages of docs/, which are compiled into the program, beside a list of them.
class ManualDialog : public QDialog {
    Q_OBJECT

public:
    explicit ManualDialog(QWidget* parent = nullptr);

private:
    void showPage(int row);
    void follow(const QUrl& link);

    QListWidget* contents_;
    QTextBrowser* text_;
};

} // namespace linefall
