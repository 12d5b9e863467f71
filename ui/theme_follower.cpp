#include "ui/theme_follower.h"

#include "ui/board/board_view.h"
#include "ui/results/results_page.h"
#include "ui/theme/desktop_scheme.h"
#include "ui/theme/themes.h"

#include <QApplication>
#include <QStackedWidget>
#include <QToolTip>

#include <utility>

namespace linefall {

ThemeFollower::ThemeFollower(const PreferencesModel& preferences, const QStackedWidget& pages)
    : preferences_(preferences), pages_(pages) {
    connect(&preferences, &PreferencesModel::changed, this, &ThemeFollower::refresh);
    connect(&pages, &QStackedWidget::currentChanged, this, &ThemeFollower::refresh);
    // To change the desktop's scheme, the player has to leave the window and come back.
    connect(qApp, &QApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive)
            askDesktop();
    });
    askDesktop();
}

void ThemeFollower::askDesktop() {
    desktop_ = desktopIsLight(QProcessEnvironment::systemEnvironment()) ? ThemeChoice::Light : ThemeChoice::Dark;
    refresh();
}

void ThemeFollower::refresh() {
    NativeLook look = NativeLook::Any;
    const QWidget* page = pages_.currentWidget();
    if (const auto* board = page != nullptr ? page->findChild<BoardView*>() : nullptr) {
        connect(board, &BoardView::laidOut, this, &ThemeFollower::refresh, Qt::UniqueConnection);
        if (board->scene().rules != nullptr)
            look = board->scene().rules->look;
    } else if (const auto* results = qobject_cast<const ResultsPage*>(page)) {
        look = results->look();
    }
    const Theme theme = themeFor(preferences_.value().appearance, look, desktop_);
    if (std::exchange(appliedWindow_, theme.window.rgb()) == theme.window.rgb())
        return;
    QApplication::setPalette(theme.palette());
    QToolTip::setPalette(theme.palette());
}

} // namespace linefall
