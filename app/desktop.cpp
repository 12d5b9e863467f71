#include "app/desktop.h"

#include "app/storage/game_store.h"
#include "app/storage/mistake_store.h"
#include "engine/platform/clock.h"
#include "engine/platform/font_warm_up.h"
#include "engine/platform/quit_signals.h"
#include "ui/language/translations.h"
#include "ui/main_window.h"
#include "ui/page_stack.h"
#include "ui/theme/app_style.h"
#include "ui/theme/logo.h"
#include "ui/theme_follower.h"

#ifdef LINEFALL_HAS_SDL
#include "app/devices/sdl/devices.h"
#endif

#include <QApplication>

namespace linefall {

int runDesktop(int& argc, char** argv, const LaunchOptions& options) {
    std::jthread fonts = warmUpFonts();
    const QApplication application(argc, argv);
    QApplication::setApplicationName(QStringLiteral("Linefall"));
    QApplication::setApplicationVersion(QStringLiteral(LINEFALL_VERSION));
    QApplication::setDesktopFileName(QStringLiteral("org.linefall.Linefall"));
    QApplication::setStyle(new AppStyle);
    QApplication::setWindowIcon(applicationIcon());

    const SystemClock clock;
    Models models(clock);
    SettingsStore settings(SettingsStore::defaultPath(), models.preferences, models.scores);
    const Translations translations(models.preferences);
    GameStore games(DataFolder::standard(), models, settings);
    fonts = {};
    MistakeStore mistakes(DataFolder::standard(), models.mistakes);
    MainWindow window(models);
    const ThemeFollower theme(models.preferences, window.pages());
#ifdef LINEFALL_HAS_SDL
    Devices devices(models, *window.windowHandle());
#endif
    const QuitSignals quitSignals;
    QObject::connect(&settings, &SettingsStore::trouble, &window, &MainWindow::notify);
    QObject::connect(&games, &GameStore::trouble, &window, &MainWindow::notify);
    QObject::connect(&mistakes, &MistakeStore::trouble, &window, &MainWindow::notify);
    QObject::connect(&window.pages(), &PageStack::refreshRequested, &settings, &SettingsStore::refresh);
    // Another copy may have set a record meanwhile.
    QObject::connect(&application, &QApplication::applicationStateChanged, &settings,
                     [&settings, hasBeenAway = false](Qt::ApplicationState state) mutable {
                         if (std::exchange(hasBeenAway, state != Qt::ApplicationActive) && !hasBeenAway)
                             settings.refresh();
                     });
    QObject::connect(&quitSignals, &QuitSignals::received, &window, [&window] {
        window.close();
        QApplication::exit();
    });

    if (options.rules && options.mode) {
        GameChoice choice = models.preferences.value().choice;
        choice.rules = *options.rules;
        choice.mode = *options.mode;
        choice.startLevel = options.level.value_or(0);
        models.preferences.edit([&](Preferences& edited) { edited.choice = choice; });
        models.session.start(choice, options.seed);
    }
    window.show();
    if (!options.file.isEmpty())
        window.pages().openFile(options.file);
    games.recover();
    return QApplication::exec();
}

} // namespace linefall
