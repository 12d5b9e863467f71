#pragma once

#include "ui/history/history_table.h"
#include "ui/model/models.h"
#include "ui/widgets/page.h"

class QComboBox;
class QLineEdit;

namespace linefall {

class DataTable;
class ProgressChart;

/// Every finished game, to sort, filter, watch, keep, delete and export, under a chart of the selected game's mode.
class HistoryPage : public Page {
    Q_OBJECT

public:
    explicit HistoryPage(Models& models, QWidget* parent = nullptr);

signals:
    void watchRequested(const QString& gameId);
    void reviewRequested(const QString& gameId);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeFilters();
    QLayout* makeActions();
    void refresh();
    void selectGame(const QString& gameId);
    void showSelection();
    void showChart(int row);
    QStringList selectedGames() const;
    void watch();
    void confirmDelete();
    void exportCsv();

    Models& models_;
    HistoryTable rows_;
    QString currentGame_;
    const HistoryTable::Kind* charted_ = nullptr;
    QLabel* summary_ = nullptr;
    QComboBox* rules_ = nullptr;
    QComboBox* mode_ = nullptr;
    QLineEdit* name_ = nullptr;
    ProgressChart* chart_ = nullptr;
    DataTable* table_ = nullptr;
    QPushButton* watch_ = nullptr;
    QPushButton* review_ = nullptr;
    QPushButton* keep_ = nullptr;
    QPushButton* delete_ = nullptr;
    QPushButton* export_ = nullptr;
};

} // namespace linefall
