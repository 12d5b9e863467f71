#pragma once

#include "ui/model/models.h"
#include "ui/widgets/page.h"

#include <QStandardItemModel>

class QComboBox;

namespace linefall {

class DataTable;
class Segments;

/// The top ten of one rule set and mode at a time.
class ScoresPage : public Page {
    Q_OBJECT

public:
    explicit ScoresPage(Models& models, QWidget* parent = nullptr);

    /// Turns to the table of that choice, and selects the game if it is there.
    void showTable(const GameChoice& choice, const QString& gameId = {});

signals:
    void watchRequested(const QString& gameId);

private:
    void watch();
    void refresh();
    void refreshChoosers();

    const ScoreBook& scores_;
    GameChoice choice_;
    QString selectedGame_;
    QStandardItemModel rows_;
    Segments* rules_;
    QComboBox* modes_;
    DataTable* table_;
    QPushButton* watch_;
};

} // namespace linefall
