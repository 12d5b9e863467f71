#pragma once

#include "ui/model/history.h"

#include <QAbstractTableModel>

#include <map>

namespace linefall {

/// The games of a history that pass a filter, as sorted rows. It sorts and filters by itself, since a proxy model
/// takes too long over ten thousand games.
class HistoryTable : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Date, Game, Result, Lines, Speed, Finesse, Name, Kept, ColumnCount };

    /// An empty field lets every game through.
    struct Filter {
        QString rules;
        QString mode;
        QString name; ///< Any part of it, in any letter case.

        bool passes(const ScoreEntry& entry) const;
    };

    /// What the ids of a game stand for. One from a later version has no rules, and its ids as its title.
    struct Kind {
        const RuleSet* rules = nullptr;
        Mode mode;
        QString title;
    };

    using QAbstractTableModel::QAbstractTableModel;

    void setGames(const QList<HistoryEntry>& entries, const Filter& filter);

    const HistoryEntry& at(int row) const { return *rows_[row].entry; }
    const Kind& kindAt(int row) const { return *rows_[row].kind; }
    std::optional<int> rowOf(const QString& gameId) const;

    /// Those that pass the filter, oldest first.
    const QList<HistoryEntry>& gamesByDate() const { return entries_; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    struct Row {
        const HistoryEntry* entry;
        const Kind* kind;
    };

    const Kind& kindOf(const ScoreEntry& entry);
    void sortRows();
    static QString text(const Row& row, int column);

    QList<HistoryEntry> entries_;
    std::map<std::pair<QString, QString>, Kind> kinds_;
    std::vector<Row> rows_;
    int sortColumn_ = Date;
    Qt::SortOrder sortOrder_ = Qt::DescendingOrder;
};

} // namespace linefall
