#include "ui/shell/menus.h"

#include "core/explain/language.h"
#include "ui/play/play_page.h"
#include "ui/shell/exporter.h"
#include "ui/shell/pages.h"
#include "ui/watch/watch_page.h"

#include <QEvent>

namespace pasapas {
namespace {

/// The platform's keys, or the usual ones where it has none.
QList<QKeySequence> keysFor(QKeySequence::StandardKey standard, QKeyCombination usual)
{
    const QList<QKeySequence> keys = QKeySequence::keyBindings(standard);
    return keys.contains(usual) ? keys : QList<QKeySequence>{usual} + keys;
}

/// A null stands for a separator.
void fill(QMenu* menu, std::initializer_list<QAction*> actions)
{
    for (QAction* action : actions) {
        if (action != nullptr)
            menu->addAction(action);
        else
            menu->addSeparator();
    }
}

} // namespace

WindowActions::WindowActions(QWidget* window)
    : newGame(newAction(window, "newGame", QKeySequence::keyBindings(QKeySequence::New))),
      typePuzzle(newAction(window, "typePuzzle")),
      open(newAction(window, "open", QKeySequence::keyBindings(QKeySequence::Open))),
      myGames(newAction(window, "myGames", {Qt::CTRL | Qt::Key_G})),
      collection(newAction(window, "collection", {Qt::CTRL | Qt::Key_L})),
      save(newAction(window, "save", QKeySequence::keyBindings(QKeySequence::Save))),
      exportPng(newAction(window, "exportPng")),
      exportSvg(newAction(window, "exportSvg")),
      print(newAction(window, "print", QKeySequence::keyBindings(QKeySequence::Print))),
      paste(newAction(window, "paste", QKeySequence::keyBindings(QKeySequence::Paste))),
      copy(newAction(window, "copy", QKeySequence::keyBindings(QKeySequence::Copy))),
      copyPicture(newAction(window, "copyPicture")),
      quit(newAction(window, "quit", keysFor(QKeySequence::Quit, Qt::CTRL | Qt::Key_Q))),
      fullScreen(newAction(window, "fullScreen", keysFor(QKeySequence::FullScreen, Qt::Key_F11))),
      guide(newAction(window, "guide", keysFor(QKeySequence::HelpContents, Qt::Key_F1))),
      keys(newAction(window, "keys", {Qt::Key_F2})),
      about(newAction(window, "about")),
      pages{newAction(window, "playPage", {Qt::Key_F5}), newAction(window, "watchPage", {Qt::Key_F6}),
            newAction(window, "learnPage", {Qt::Key_F7}), newAction(window, "createPage", {Qt::Key_F8})}
{
    for (const Grade grade : allGrades) {
        newOfGrade.emplace_back(grade, newAction(window, ("new-" + std::string(keyOf(grade))).c_str()));
        dailyOfGrade.emplace_back(grade, newAction(window, ("daily-" + std::string(keyOf(grade))).c_str()));
    }
    for (const Format format : writtenFormats()) {
        exportAs.emplace_back(format, newAction(window, ("export-" + std::string(keyOf(format))).c_str()));
        copyAs.emplace_back(format, newAction(window, ("copy-" + std::string(keyOf(format))).c_str()));
    }
    collection->setVisible(false);
    quit->setMenuRole(QAction::QuitRole);
    about->setMenuRole(QAction::AboutRole);
    auto* group = new QActionGroup(window);
    for (QAction* page : {pages[0], pages[1], pages[2], pages[3], myGames, collection})
        group->addAction(page)->setCheckable(true);
}

Menus::Menus(const WindowActions& actions, Pages& pages, Settings& settings) : settings_(settings)
{
    addGameMenu(actions, pages.play());
    addEditMenu(actions, pages.play());
    addViewMenu(actions);
    addSolverMenu(pages);
    fill(addMenuTo(this, [] { return tr("&Help"); }),
         {worded(actions.guide, [] { return tr("&Guide"); }), worded(actions.keys, [] { return tr("&Keys"); }),
          worded(actions.about, [] { return tr("&About Pas a Pas"); })});
}

void Menus::addGameMenu(const WindowActions& actions, const PlayPage& play)
{
    QMenu* menu = addMenuTo(this, [] { return tr("&Game"); });
    menu->addAction(worded(actions.newGame, [] { return tr("&New game…"); }));
    QMenu* grades = addMenuTo(menu, [] { return tr("New classic &game"); });
    for (const auto& [grade, action] : actions.newOfGrade)
        grades->addAction(worded(action, [named = grade] { return Names::grade(named); }));
    fill(grades, {nullptr, switchFor(Settings::symmetricGivens, [] { return tr("&Symmetric givens"); })});
    QMenu* dailies = addMenuTo(menu, [] { return tr("&Daily puzzle"); });
    for (const auto& [grade, action] : actions.dailyOfGrade)
        dailies->addAction(worded(action, [named = grade] { return Names::grade(named); }));
    fill(menu,
         {worded(actions.typePuzzle, [] { return tr("&Type a puzzle in"); }),
          worded(actions.open, [] { return tr("&Open…"); }), worded(actions.myGames, [] { return tr("&My games"); }),
          worded(actions.collection, [] { return tr("&Collection"); }), nullptr, play.pageActions().pause,
          play.pageActions().restart, play.pageActions().replay, nullptr,
          worded(actions.save, [] { return tr("Save &a copy…"); })});
    QMenu* exports = addFormatMenu(menu, actions.exportAs, [] { return tr("&Export"); });
    fill(exports, {worded(actions.exportPng, [] { return tr("Picture (PNG)"); }),
                   worded(actions.exportSvg, [] { return tr("Picture (SVG)"); })});
    fill(menu, {worded(actions.print, [] { return tr("&Print…"); }), nullptr,
                worded(actions.quit, [] { return tr("&Quit"); })});
}

void Menus::addEditMenu(const WindowActions& actions, const PlayPage& play)
{
    QMenu* menu = addMenuTo(this, [] { return tr("&Edit"); });
    fill(menu, {play.pageActions().undo, play.pageActions().redo, nullptr,
                worded(actions.copy, [] { return tr("&Copy the puzzle"); })});
    addFormatMenu(menu, actions.copyAs, [] {
        return tr("Copy &as");
    })->addAction(worded(actions.copyPicture, [] { return tr("Picture"); }));
    fill(menu, {worded(actions.paste, [] { return tr("&Paste a puzzle"); }), nullptr, play.pageActions().fillNotes,
                play.pageActions().clearNotes, nullptr, play.pageActions().colour, play.pageActions().clearColours,
                play.pageActions().bookmark, play.pageActions().toBookmark});
}

QMenu* Menus::addFormatMenu(QMenu* parent, const std::vector<std::pair<Format, QAction*>>& actions, Wording title)
{
    QMenu* menu = addMenuTo(parent, std::move(title));
    for (const auto& [format, action] : actions)
        menu->addAction(worded(action, [named = format] { return rowOf(named).shownName(); }));
    menu->addSeparator();
    return menu;
}

void Menus::addViewMenu(const WindowActions& actions)
{
    QMenu* menu = addMenuTo(this, [] { return tr("&View"); });
    fill(menu, {worded(actions.pages[0], [] { return tr("Play", "the page"); }),
                worded(actions.pages[1], [] { return tr("Watch", "the page"); }),
                worded(actions.pages[2], [] { return tr("Learn", "the page"); }),
                worded(actions.pages[3], [] { return tr("Create", "the page"); }), nullptr,
                switchFor(Settings::showTimer, [] { return tr("Show the &timer"); }),
                switchFor(Settings::showWrongDigits, [] { return tr("Always show &wrong digits"); }),
                switchFor(Settings::showOnlyPlaces, [] { return tr("Show a marked number's &only places"); }),
                switchFor(Settings::rowColumnNames, [] { return tr("&Name cells like r2c9"); }),
                switchFor(Settings::animate, [] { return tr("&Animate"); }), nullptr});

    QMenu* tongues = addMenuTo(menu, [] { return tr("&Language"); });
    const auto addLanguage = [&](const QString& code, Wording words) {
        addChoice(tongues, QStringLiteral("language-") + code, std::move(words), settings_.language() == code,
                  [this, code] { settings_.setLanguage(code); });
    };
    addLanguage({}, [] { return tr("As the system"); });
    for (const Language& language : languages)
        addLanguage(QLatin1String(language.code), [language] { return QString::fromUtf8(language.ownName); });

    QMenu* themes = addMenuTo(menu, [] { return tr("T&heme"); });
    const auto addTheme = [&](const char* name, ThemeChoice choice, Wording words) {
        addChoice(themes, QLatin1String(name), std::move(words), settings_.theme() == choice,
                  [this, choice] { settings_.setTheme(choice); });
    };
    addTheme("systemTheme", ThemeChoice::System, [] { return tr("As the system"); });
    addTheme("lightTheme", ThemeChoice::Light, [] { return tr("Light"); });
    addTheme("darkTheme", ThemeChoice::Dark, [] { return tr("Dark"); });
    menu->addAction(worded(actions.fullScreen, [] { return tr("&Full screen"); }));
}

void Menus::addSolverMenu(Pages& pages)
{
    const PlayPage::Actions& help = pages.play().pageActions();
    QMenu* menu = addMenuTo(this, [] { return tr("&Solver"); });
    fill(menu,
         {help.hint, help.thisCell, help.whyNot, help.everything, help.checkCell, help.checkAll, help.pairs,
          switchFor(Settings::easiestFirst, [] { return tr("Hints take the easiest techni&que first"); }), nullptr});
    QAction* line = menu->addSeparator();
    fill(menu, {switchFor(Settings::randomGuesses, [] { return tr("Guess in &random order"); }),
                switchFor(Settings::showCandidates, [] { return tr("Show the solver's &candidates"); })});
    // The Watch page, which has these actions, may not have been made yet.
    connect(
        menu, &QMenu::aboutToShow, this,
        [menu, line, &pages] {
            const Transport::Actions& steps = pages.watch().pageActions();
            menu->insertActions(line, {steps.play, steps.next, steps.back, steps.nextGuess, steps.first, steps.last});
        },
        Qt::SingleShotConnection);
}

QAction* Menus::worded(QAction* action, Wording words)
{
    describe(action, words());
    worded_.emplace_back(action, std::move(words));
    return action;
}

QMenu* Menus::addMenuTo(QWidget* parent, Wording title)
{
    auto* menu = new QMenu(parent);
    parent->addAction(worded(menu->menuAction(), std::move(title)));
    return menu;
}

QAction* Menus::switchFor(Settings::Switch which, Wording words)
{
    QAction* action = worded(newAction(this, which.key), std::move(words));
    action->setCheckable(true);
    action->setChecked(settings_.isOn(which));
    connect(action, &QAction::toggled, this, [this, which](bool on) { settings_.set(which, on); });
    return action;
}

void Menus::addChoice(QMenu* menu, const QString& name, Wording words, bool chosen, const std::function<void()>& choose)
{
    QActionGroup* group = menu->isEmpty() ? new QActionGroup(menu) : menu->actions().constFirst()->actionGroup();
    QAction* action = group->addAction(worded(newAction(this, qPrintable(name)), std::move(words)));
    action->setCheckable(true);
    action->setChecked(chosen);
    menu->addAction(action);
    connect(action, &QAction::triggered, this, choose);
}

void Menus::changeEvent(QEvent* event)
{
    QMenuBar::changeEvent(event);
    if (event->type() == QEvent::LanguageChange)
        for (const auto& [action, words] : worded_)
            describe(action, words());
}

} // namespace pasapas
