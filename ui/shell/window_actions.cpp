#include "ui/board/page.h"
#include "ui/shell/help.h"
#include "ui/shell/main_window.h"
#include "ui/shell/manual_window.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>

namespace pasapas {

ActionRow MainWindow::newGameRow()
{
    return {.name = "newGame",
            .text = [] { return tr("&New game…"); },
            .keys = standardKeys(QKeySequence::New),
            .section = MenuSection::Start,
            .run = [this] { askForGame(); }};
}

ActionRow MainWindow::pageRow(Pages::Section section, ActionRow row)
{
    row.choice = true;
    row.checked = [this, section] { return pages_->section() == section; };
    row.run = [this, section] { pages_->open(section); };
    return row;
}

void MainWindow::declareGameActions()
{
    const auto addGrades = [this](const char* prefix, const Wording& submenu, const std::function<void(Grade)>& start) {
        for (const Grade grade : allGrades)
            actions_.add(HelpTopic::Window, {.name = QString::fromStdString(prefix + std::string(keyOf(grade))),
                                             .text = [grade] { return Names::grade(grade); },
                                             .section = MenuSection::Start,
                                             .submenu = submenu,
                                             .run = [start, grade] { start(grade); }});
    };
    const Wording classic = [] { return tr("New classic &game"); };
    addGrades("new-", classic, [this](Grade grade) { newGame({grade, settings_.spec().symmetry}); });
    addGrades(
        "daily-", [] { return tr("&Daily puzzle"); }, [this](Grade grade) { playDaily(grade); });
    const std::initializer_list<ActionRow> rows{
        {.text = [] { return tr("&Symmetric givens"); },
         .section = MenuSection::Start,
         .submenu = classic,
         .apart = true,
         .setting = Settings::symmetricGivens},
        {.name = "typePuzzle",
         .text = [] { return tr("&Type a puzzle in"); },
         .section = MenuSection::Start,
         .run = [this] { pages_->typeIn(); }},
        {.name = "open",
         .text = [] { return tr("&Open…"); },
         .keys = standardKeys(QKeySequence::Open),
         .section = MenuSection::Start,
         .run = [this] { importer_.chooseFile(); }},
        pageRow(Pages::Section::Games, {.name = "myGames",
                                        .text = [] { return tr("&My games"); },
                                        .keys = {Qt::CTRL | Qt::Key_G},
                                        .section = MenuSection::Start}),
        pageRow(Pages::Section::Collection, {.name = "collection",
                                             .text = [] { return tr("&Collection"); },
                                             .keys = {Qt::CTRL | Qt::Key_L},
                                             .section = MenuSection::Start}),
    };
    actions_.addAll(HelpTopic::Window, rows);
    actions_["collection"]->setVisible(false);
}

void MainWindow::declareViewActions()
{
    const std::initializer_list<ActionRow> rows{
        pageRow(Pages::Section::Play, {.name = "playPage",
                                       .text = [] { return tr("Play", "the page"); },
                                       .keys = {Qt::Key_F5},
                                       .section = MenuSection::Pages}),
        pageRow(Pages::Section::Watch, {.name = "watchPage",
                                        .text = [] { return tr("Watch", "the page"); },
                                        .keys = {Qt::Key_F6},
                                        .section = MenuSection::Pages}),
        pageRow(Pages::Section::Learn, {.name = "learnPage",
                                        .text = [] { return tr("Learn", "the page"); },
                                        .keys = {Qt::Key_F7},
                                        .section = MenuSection::Pages}),
        pageRow(Pages::Section::Create, {.name = "createPage",
                                         .text = [] { return tr("Create", "the page"); },
                                         .keys = {Qt::Key_F8},
                                         .section = MenuSection::Pages}),
        {.text = [] { return tr("&Name cells like r2c9"); },
         .section = MenuSection::Shown,
         .setting = Settings::rowColumnNames},
        {.text = [] { return tr("&Animate"); }, .section = MenuSection::Shown, .setting = Settings::animate},
        {.text = [] { return tr("Guess in &random order"); },
         .section = MenuSection::Solver,
         .setting = Settings::randomGuesses},
        {.text = [] { return tr("Show the solver's &candidates"); },
         .section = MenuSection::Solver,
         .setting = Settings::showCandidates},
    };
    actions_.addAll(HelpTopic::Window, rows);

    const auto addLanguage = [this](const QString& code, const Wording& text) {
        actions_.add(HelpTopic::Window, {.name = QStringLiteral("language-") + code,
                                         .text = text,
                                         .section = MenuSection::Appearance,
                                         .submenu = [] { return tr("&Language"); },
                                         .choice = true,
                                         .checked = [this, code] { return settings_.language() == code; },
                                         .run = [this, code] { settings_.setLanguage(code); }});
    };
    addLanguage({}, [] { return tr("As the system"); });
    for (const Language& language : languages)
        addLanguage(QLatin1String(language.code), [language] { return QString::fromUtf8(language.ownName); });

    const auto addTheme = [this](const char* name, ThemeChoice theme, const Wording& text) {
        actions_.add(HelpTopic::Window, {.name = name,
                                         .text = text,
                                         .section = MenuSection::Appearance,
                                         .submenu = [] { return tr("T&heme"); },
                                         .choice = true,
                                         .checked = [this, theme] { return settings_.theme() == theme; },
                                         .run = [this, theme] { settings_.setTheme(theme); }});
    };
    addTheme("systemTheme", ThemeChoice::System, [] { return tr("As the system"); });
    addTheme("lightTheme", ThemeChoice::Light, [] { return tr("Light"); });
    addTheme("darkTheme", ThemeChoice::Dark, [] { return tr("Dark"); });
}

void MainWindow::declareZoomActions()
{
    const Wording zoom = [] { return tr("&Zoom"); };
    const std::initializer_list<ActionRow> rows{
        {.name = "larger",
         .text = [] { return tr("Zoom &in"); },
         .help = [] { return tr("Make text and controls larger"); },
         // On many keyboards the plus sign needs Shift, and this is the same key without it.
         .keys = {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
         .section = MenuSection::Appearance,
         .submenu = zoom,
         .run = [this] { zoom_.zoomIn(); }},
        {.name = "smaller",
         .text = [] { return tr("Zoom &out"); },
         .help = [] { return tr("Make text and controls smaller"); },
         .keys = {Qt::CTRL | Qt::Key_Minus},
         .section = MenuSection::Appearance,
         .submenu = zoom,
         .run = [this] { zoom_.zoomOut(); }},
        // Ctrl+0 is taken: it ends the note 10 on a large board.
        {.name = "normalSize",
         .text = [] { return tr("&Normal size"); },
         .section = MenuSection::Appearance,
         .submenu = zoom,
         .run = [this] { zoom_.reset(); }},
    };
    actions_.addAll(HelpTopic::Window, rows);
}

void MainWindow::declareOtherActions()
{
    const auto paste = [this] {
        const QMimeData* data = QApplication::clipboard()->mimeData();
        if (data == nullptr)
            importer_.openText({});
        else if (!pages_->current().takeChain(data->text()))
            importer_.open(*data);
    };
    const std::initializer_list<ActionRow> rows{
        {.name = "paste",
         .text = [] { return tr("&Paste a puzzle"); },
         .keys = standardKeys(QKeySequence::Paste),
         .section = MenuSection::Clipboard,
         .run = paste},
        {.name = "fullScreen",
         .text = [] { return tr("&Full screen"); },
         .keys = standardKeys(QKeySequence::FullScreen, Qt::Key_F11),
         .section = MenuSection::Appearance,
         .run = [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); }},
        {.name = "guide",
         .text = [] { return tr("&Manual"); },
         .keys = standardKeys(QKeySequence::HelpContents, Qt::Key_F1),
         .section = MenuSection::Help,
         .run =
             [this] {
                 ManualWindow::openFor(this, *pages_, {actions_["larger"], actions_["smaller"]});
             }},
        {.name = "firstHour",
         .text = [] { return tr("Guided &first game"); },
         .section = MenuSection::Help,
         .run = [this] { pages_->openFirstHour(); }},
        {.name = "keys",
         .text = [] { return tr("&Keys"); },
         .keys = {Qt::Key_F2},
         .section = MenuSection::Help,
         .run = [this] { Help::showKeys(this, allActions()); }},
        {.name = "about",
         .text = [] { return tr("&About Pas a Pas"); },
         .section = MenuSection::Help,
         .run = [this] { Help::showAbout(this); }},
        {.name = "quit",
         .text = [] { return tr("&Quit"); },
         .keys = standardKeys(QKeySequence::Quit, Qt::CTRL | Qt::Key_Q),
         .section = MenuSection::Quit,
         .run = [this] { close(); }},
        {.help = [] { return tr("Go to the next control; open that menu"); },
         .keysText = [] { return tr("Tab; Alt with a menu's letter"); }},
    };
    actions_.addAll(HelpTopic::Window, rows);
    actions_["quit"]->setMenuRole(QAction::QuitRole);
    actions_["about"]->setMenuRole(QAction::AboutRole);
}

void MainWindow::declareFetchActions()
{
    const auto add = [this](const char* name, Settings::Fetching fetching, const Wording& text) {
        actions_.add(HelpTopic::Window, {.name = name,
                                         .text = text,
                                         .section = MenuSection::Start,
                                         .submenu = [] { return tr("Short lin&ks of SudokuPad"); },
                                         .choice = true,
                                         .checked = [this, fetching] { return settings_.fetching() == fetching; },
                                         .run = [this, fetching] { settings_.setFetching(fetching); }});
    };
    add("askToFetch", Settings::Fetching::Ask, [] { return tr("Ask before fetching"); });
    add("alwaysFetch", Settings::Fetching::Always, [] { return tr("Always fetch"); });
    add("neverFetch", Settings::Fetching::Never, [] { return tr("Never fetch"); });
}

ActionTable::Entries MainWindow::allActions()
{
    const auto any = [](const ActionTable::Entry& /*entry*/) { return true; };
    ActionTable::Entries entries = actions_.where(any);
    for (const Page* page : pages_->withKeys())
        std::ranges::copy(page->actionTable().where(any), std::back_inserter(entries));
    return entries;
}

} // namespace pasapas
