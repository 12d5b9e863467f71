#include "ui/start/start_page.h"

#include "engine/rules/catalog.h"
#include "ui/model/formatting.h"
#include "ui/model/game_choice.h"
#include "ui/model/names.h"
#include "ui/start/card.h"
#include "ui/theme/logo.h"
#include "ui/theme/theme.h"
#include "ui/versus/opponent_panel.h"
#include "ui/widgets/key_legend.h"
#include "ui/widgets/segments.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QPainter>
#include <QShowEvent>
#include <QSlider>

#include <algorithm>

namespace linefall {
namespace {

constexpr std::array<std::pair<ModeFamily, PieceType>, 8> kCardEmblems{{{ModeFamily::Marathon, PieceType::T},
                                                                        {ModeFamily::Sprint, PieceType::I},
                                                                        {ModeFamily::Ultra, PieceType::Z},
                                                                        {ModeFamily::Dig, PieceType::L},
                                                                        {ModeFamily::Zen, PieceType::S},
                                                                        {ModeFamily::Daily, PieceType::O},
                                                                        {ModeFamily::Versus, PieceType::J},
                                                                        {ModeFamily::Watch, PieceType::T}}};

class LogoWidget : public QWidget {
public:
    using QWidget::QWidget;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        drawLogo(painter, rect());
    }
};

std::vector<Mode> modesBeside(const GameChoice& choice) {
    std::vector<Mode> modes = modesFor(chosenRules(choice));
    std::erase_if(modes, [family = chosenMode(choice).family](const Mode& mode) { return mode.family != family; });
    return modes;
}

} // namespace

StartPage::StartPage(Models& models, QWidget* parent)
    : Page(parent), models_(models), continue_(new Card(std::nullopt, this)) {
    QVBoxLayout* body = makeBody({48, 39}, 0.9);
    QHBoxLayout* middle = makeRow(1.3);
    middle->addLayout(makeCards(), 19);
    middle->addWidget(makeOptions(), 9);
    legend_ = new KeyLegend(this);
    scaleFont(legend_, 0.86);
    body->addLayout(makeTitle());
    body->addWidget(continue_);
    body->addLayout(middle, 1);
    QHBoxLayout* legends = makeRow(1.5);
    legends->addWidget(legend_, 1);
    legends->addWidget(secondLegend_ = new KeyLegend(this), 1);
    scaleFont(secondLegend_, 0.86);
    body->addLayout(legends);

    connect(continue_, &Card::clicked, this, &StartPage::continueRequested);
    connect(&models.preferences, &PreferencesModel::changed, this, &StartPage::refreshIfShown);
    connect(&models.engine, &GameEngine::started, this, [this] {
        if (isVisible() && models_.engine.state() == GameEngine::State::Paused)
            refreshAndFocus();
    });
    connect(&models.scores, &ScoreBook::changed, this, &StartPage::refreshIfShown);
}

QLayout* StartPage::makeTitle() {
    auto* logo = new LogoWidget(this);
    onScale([logo](int em) { logo->setFixedSize(em * 3, em * 3); });
    QHBoxLayout* row = makeRow(0.6);
    row->addWidget(logo);
    row->addWidget(makeLabel(QStringLiteral("Linefall"), 2.2, QFont::Bold), 1);
    scaleFont(addButton(row, tr("Practice"), this, &StartPage::practiceRequested), 0.86);
    scaleFont(addButton(row, tr("High scores"), this, &StartPage::scoresRequested), 0.86);
    scaleFont(addButton(row, tr("History"), this, &StartPage::historyRequested), 0.86);
    scaleFont(addButton(row, tr("Settings"), this, &StartPage::settingsRequested), 0.86);
    return row;
}

QLayout* StartPage::makeCards() {
    auto* grid = new QGridLayout;
    auto* group = new QButtonGroup(this);
    onScale([grid](int em) { grid->setSpacing(em * 2 / 3); });
    for (const auto& [family, emblem] : kCardEmblems) {
        auto* card = new Card(emblem, this);
        card->setCheckable(true);
        group->addButton(card);
        const int index = grid->count();
        grid->addWidget(card, index / 2, index % 2);
        cards_[family] = card;
        connect(card, &Card::toggled, this, [this, chosen = family](bool checked) {
            if (checked)
                chooseFamily(chosen);
        });
        connect(card, &Card::doubleClicked, this, &StartPage::playRequested);
    }
    return grid;
}

QWidget* StartPage::makeOptions() {
    auto* panel = new QWidget(this);
    panel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QVBoxLayout* column = makeColumn(0.4);
    column->setContentsMargins({});
    panel->setLayout(column);
    const auto addTitle = [&](const QString& text) {
        QLabel* title = makeLabel(text, 0.86, QFont::Bold);
        column->addWidget(title);
        return title;
    };
    const auto addGap = [&] {
        auto* gap = new QSpacerItem(0, 0);
        onScale([gap](int em) { gap->changeSize(0, em / 2, QSizePolicy::Minimum, QSizePolicy::Maximum); });
        column->addItem(gap);
    };

    rulesTitle_ = addTitle({});
    column->addWidget(opponent_ = new OpponentPanel(models_, panel));
    connect(opponent_, &OpponentPanel::twoPlayerSettingsRequested, this, &StartPage::twoPlayerSettingsRequested);
    scaleFont(opponent_, 0.93);
    opponent_->hide();
    column->addWidget(rules_ = new Segments(panel));
    rules_->setAccessibleName(tr("Rules"));
    column->addWidget(aboutRules_ = makeLabel({}, 0.86, QFont::Normal, role::kMutedText));
    aboutRules_->setWordWrap(true);
    addGap();
    optionTitle_ = addTitle({});
    column->addWidget(options_ = new Segments(panel));
    addGap();
    levelTitle_ = addTitle({});
    column->addWidget(level_ = new QSlider(Qt::Horizontal, panel));
    level_->setAccessibleName(tr("Start level"));
    level_->setPageStep(5);
    column->addStretch();
    QPushButton* play = makeButton(tr("Play"));
    play->setDefault(true);
    scaleFont(play, 1.3, QFont::Bold);
    column->addWidget(play);

    const auto edit = [this](auto change) {
        models_.preferences.edit([&](Preferences& preferences) { change(preferences.choice); });
    };
    connect(rules_, &Segments::chosen, this,
            [edit](int index) { edit([&](GameChoice& choice) { choice.rules = idText(ruleSets()[index]->id); }); });
    connect(options_, &Segments::chosen, this, [edit](int index) {
        edit([&](GameChoice& choice) { choice.mode = idText(modesBeside(choice)[index].id); });
    });
    connect(level_, &QSlider::valueChanged, this,
            [edit](int level) { edit([&](GameChoice& choice) { choice.startLevel = level; }); });
    connect(play, &QPushButton::clicked, this, &StartPage::playRequested);
    return panel;
}

void StartPage::chooseFamily(ModeFamily family) {
    if (chosenMode(models_.preferences.value().choice).family != family)
        models_.preferences.edit([&](Preferences& edited) { edited.choice.mode = idText(modeOnCard(family).id); });
}

const RuleSet& StartPage::soloRules() const { return chosenRules({.rules = models_.preferences.value().choice.rules}); }

Mode StartPage::modeOnCard(ModeFamily family) const {
    const std::string last = lastModes_.value(family).toStdString();
    const RuleSet& rules = soloRules();
    return findMode(rules, last).value_or(usualMode(rules, family));
}

void StartPage::showEvent(QShowEvent* event) {
    if (!event->spontaneous())
        refreshAndFocus();
}

void StartPage::refreshAndFocus() {
    refresh();
    (continue_->isHidden() ? cards_[chosenMode(models_.preferences.value().choice).family] : continue_)->setFocus();
}

void StartPage::refreshIfShown() {
    if (isVisible())
        refresh();
}

void StartPage::refresh() {
    const Preferences& preferences = models_.preferences.value();
    const Mode mode = chosenMode(preferences.choice);
    lastModes_[mode.family] = idText(mode.id);
    cards_[mode.family]->setChecked(true);
    const bool hasTwoPeople = mode.roundsToWin && preferences.choice.opponent == Opponent::Kind::Person;
    legend_->setKeys(hasTwoPeople ? preferences.twoPlayers.keys[0] : preferences.keys, chosenRules(preferences.choice));
    secondLegend_->setKeys(preferences.twoPlayers.keys[1], chosenRules(preferences.choice));
    secondLegend_->setVisible(hasTwoPeople);
    refreshCards();
    refreshOptions();
    refreshContinue();
}

void StartPage::refreshCards() {
    const Preferences& preferences = models_.preferences.value();
    const QString rules = idText(soloRules().id);
    for (const auto& [family, emblem] : kCardEmblems) {
        const Mode mode = modeOnCard(family);
        const std::optional<ScoreEntry> best = models_.scores.best(rules, idText(mode.id));
        QString noBest = mode.ranking == Ranking::None ? tr("Unranked") : tr("No record yet");
        if (mode.roundsToWin)
            noBest = Names::opponent(chosenOpponent(preferences.choice, preferences));
        cards_[family]->setContent({Names::family(family), Names::aboutMode(mode),
                                    best ? tr("Best %1").arg(formatResult(*best, mode)) : noBest, best.has_value()});
        cards_[family]->setAppearance(preferences.appearance);
    }
}

void StartPage::refreshOptions() {
    const GameChoice& choice = models_.preferences.value().choice;
    const RuleSet& rules = chosenRules(choice);
    const Mode mode = chosenMode(choice);
    QStringList names = Names::ruleSets();
    rules_->setChoices(names, static_cast<int>(names.indexOf(Names::rules(rules))), 2);
    aboutRules_->setText(Names::aboutRules(rules));
    const bool isMatch = mode.roundsToWin.has_value();
    rulesTitle_->setText(isMatch ? tr("Opponent") : tr("Rules"));
    rules_->setVisible(!isMatch);
    aboutRules_->setVisible(!isMatch);
    opponent_->setVisible(isMatch);

    names.clear();
    for (const Mode& option : modesBeside(choice))
        names << Names::option(option);
    options_->setChoices(names, static_cast<int>(names.indexOf(Names::option(mode))));
    options_->setVisible(names.size() > 1);
    options_->setAccessibleName(Names::optionTitle(mode.family));
    optionTitle_->setVisible(names.size() > 1);
    optionTitle_->setText(Names::optionTitle(mode.family));

    const bool choosesLevel = mode.choosesLevel && rules.startLevels.min < rules.startLevels.max;
    const QSignalBlocker silence(level_);
    level_->setRange(rules.startLevels.min, rules.startLevels.max);
    level_->setValue(chosenLevel(choice));
    level_->setVisible(choosesLevel);
    levelTitle_->setVisible(choosesLevel);
    levelTitle_->setText(tr("Start level %1").arg(chosenLevel(choice)));
}

void StartPage::refreshContinue() {
    continue_->setVisible(models_.engine.isLive());
    if (!models_.engine.isLive())
        return;
    const BoardFrame frame = models_.engine.frame();
    const QString about = Names::game(*frame.position.rules, frame.mode) + QStringLiteral(" · ") +
                          tr("%n lines", nullptr, frame.tally.lines);
    const ScoreEntry soFar{.score = frame.tally.score, .time = std::chrono::floor<Millis>(frame.time)};
    const Match& match = models_.engine.match();
    continue_->setContent({tr("Continue"), about,
                           match.seatCount() > 1 ? formatRounds(match.roundsWon(0), match.roundsWon(1))
                                                 : formatResult(soFar, frame.mode)});
}

} // namespace linefall
