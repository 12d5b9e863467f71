#include "ui/scores/scores_page.h"

#include "engine/rules/catalog.h"
#include "ui/model/formatting.h"
#include "ui/model/game_choice.h"
#include "ui/model/names.h"
#include "ui/widgets/data_table.h"
#include "ui/widgets/segments.h"

#include <QComboBox>

namespace linefall {
namespace {

enum TableColumn { PlaceColumn, NameColumn, ScoreColumn, LinesColumn, LevelColumn, TimeColumn, DateColumn };

Qt::Alignment alignmentOf(int column) {
    return Qt::AlignVCenter | (column == NameColumn ? Qt::AlignLeft : Qt::AlignRight);
}

} // namespace

ScoresPage::ScoresPage(Models& models, QWidget* parent) : Page(parent, kHeadedEms), scores_(models.scores) {
    QVBoxLayout* body = makeHeadedBody(0.8);
    QHBoxLayout* heading = makeHeading(makeHeadingTitle(tr("High scores")));
    watch_ = addButton(heading, tr("Watch"), this, &ScoresPage::watch);
    watch_->setDefault(true);
    body->addLayout(heading);
    QHBoxLayout* choosers = makeRow(0.8);
    choosers->addWidget(rules_ = new Segments(this), 5);
    choosers->addWidget(modes_ = new QComboBox(this), 2);
    body->addLayout(choosers);
    body->addWidget(table_ = new DataTable(this), 1);
    rules_->setAccessibleName(tr("Rules"));
    modes_->setAccessibleName(tr("Mode"));
    table_->setAccessibleName(tr("High scores"));
    table_->setEmptyText(tr("No scores here yet. The first game you play sets the record."));
    scaleFont(table_, 1.15);
    setFocusProxy(table_);

    rows_.setHorizontalHeaderLabels(
        {QString(), tr("Name"), tr("Score"), tr("Lines"), tr("Level"), tr("Time"), tr("Date")});
    for (int column = 0; column < rows_.columnCount(); ++column)
        rows_.horizontalHeaderItem(column)->setTextAlignment(alignmentOf(column));
    table_->present(&rows_, NameColumn);

    connect(rules_, &Segments::chosen, this, [this](int index) {
        choice_ = withRules(choice_, *ruleSets()[index]);
        refresh();
    });
    connect(modes_, &QComboBox::activated, this, [this] {
        choice_.mode = modes_->currentData().toString();
        refresh();
    });
    connect(table_, &DataTable::doubleClicked, this, &ScoresPage::watch);
    connect(&scores_, &ScoreBook::changed, this, &ScoresPage::refresh);
}

void ScoresPage::watch() {
    if (const QStandardItem* item = rows_.item(table_->currentIndex().row()))
        emit watchRequested(item->data().toString());
}

void ScoresPage::showTable(const GameChoice& choice, const QString& gameId) {
    choice_ = choice;
    selectedGame_ = gameId;
    if (chosenMode(choice).ranking == Ranking::None)
        choice_.mode = GameChoice().mode;
    refresh();
}

void ScoresPage::refreshChoosers() {
    const RuleSet& rules = chosenRules(choice_);
    rules_->setChoices(Names::ruleSets(), indexOfRules(rules));
    modes_->clear();
    for (const Mode& mode : modesFor(rules)) {
        if (mode.ranking != Ranking::None)
            modes_->addItem(Names::mode(rules, mode), idText(mode.id));
    }
    modes_->setCurrentIndex(modes_->findData(idText(chosenMode(choice_).id)));
}

void ScoresPage::refresh() {
    refreshChoosers();
    const RuleSet& rules = chosenRules(choice_);
    const Mode mode = chosenMode(choice_);
    const bool byTime = mode.ranking == Ranking::ShortestTime;
    QFont bold;
    bold.setBold(true);
    rows_.setRowCount(0);
    for (const ScoreEntry& entry : scores_.table(idText(rules.id), idText(mode.id))) {
        const int row = rows_.rowCount();
        const QStringList texts{formatCount(row + 1),        Names::player(entry.name),
                                formatCount(entry.score),    formatCount(entry.lines),
                                formatLevels(entry),         formatTime(entry.time, byTime ? 3 : 0),
                                formatRecentDate(entry.date)};
        for (int column = 0; column < texts.size(); ++column) {
            auto* item = new QStandardItem(texts[column]);
            item->setTextAlignment(alignmentOf(column));
            rows_.setItem(row, column, item);
        }
        rows_.item(row, byTime ? TimeColumn : ScoreColumn)->setFont(bold);
        rows_.item(row)->setData(entry.gameId);
        rows_.item(row, DateColumn)->setToolTip(formatDate(entry.date));
        if (row == 0 || entry.gameId == selectedGame_)
            table_->selectRow(row);
    }
    watch_->setEnabled(rows_.rowCount() > 0);
    table_->setColumnHidden(ScoreColumn, byTime);
    table_->setColumnHidden(LevelColumn, !rules.hasLevels() || !mode.speedsUp);
}

} // namespace linefall
