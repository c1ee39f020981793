#include "ui/common/icons.h"
#include "ui/common/known_dialog.h"
#include "ui/play/play_page.h"

namespace pasapas {

std::function<void()> PlayPage::plays(bool (Game::*move)())
{
    return [this, move] { session_.act(move); };
}

void PlayPage::declareEntryActions()
{
    const auto playing = [this] { return isPlaying(); };
    const auto hasMoves = [this] { return isAwake() && session_.game().canUndo(); };
    const std::initializer_list<ActionRow> rows{
        {.help = [] { return tr("Move; select several cells"); }, .keysText = [] { return tr("Arrows; with Shift"); }},
        {.help = [] { return tr("Write a digit or, with no cell selected, take it in hand"); },
         .keysText = [] { return QStringLiteral("1–9"); }},
        {.help = [] { return tr("Write a digit from 10 to 16"); }, .keysText = [] { return tr("1, then 0 to 6"); }},
        {.help = [] { return tr("Write the digit in hand, or the marked one"); },
         .keysText = [] { return tr("Enter or Space"); }},
        {.help = [] { return tr("Mark or unmark a note"); },
         .keysText = [] { return tr("Shift or Ctrl with a digit"); }},
        {.help = [] { return tr("Open a keypad at the cell; one for notes"); },
         .keysText = [] { return tr("A second click; the right button"); }},
        {.name = "writeTool",
         .help = [] { return tr("Take the Write tool"); },
         .keys = {Qt::Key_Z},
         .enabled = playing,
         .run = [this] { tools_->setTool(Tools::Tool::Write); }},
        {.name = "noteTool",
         .help = [] { return tr("Switch the Note tool"); },
         .keys = {Qt::Key_N},
         .enabled = playing,
         .run = [this] { tools_->toggleTool(Tools::Tool::Note); }},
        {.name = "markTool",
         .help = [] { return tr("Switch the Mark tool"); },
         .keys = {Qt::Key_M},
         .enabled = playing,
         .run = [this] { tools_->toggleTool(Tools::Tool::Mark); }},
        {.name = "escape",
         .help = [] { return tr("Unmark, close the hint, or select nothing"); },
         .keys = {Qt::Key_Escape},
         .enabled = playing,
         .run =
             [this] {
                 if (!closeKeypad())
                     tools_->escape();
             }},
        {.name = "eraseCells",
         .help = [] { return tr("Erase"); },
         .keys = {Qt::Key_Delete, Qt::Key_Backspace},
         .keysText = [] { return tr("Delete, Backspace or 0"); },
         .enabled = playing,
         .run = [this] { tools_->erase(); }},
        {.name = "undo",
         .text = [] { return tr("&Undo"); },
         .keys = standardKeys(QKeySequence::Undo),
         .icon = [] { return iconOf(Glyph::Undo); },
         .section = MenuSection::History,
         .enabled = hasMoves,
         .run = plays(&Game::undo)},
        {.name = "redo",
         .text = [] { return tr("&Redo"); },
         .keys = standardKeys(QKeySequence::Redo),
         .icon = [] { return iconOf(Glyph::Redo); },
         .section = MenuSection::History,
         .enabled = [this] { return isAwake() && session_.game().canRedo(); },
         .run = plays(&Game::redo)},
        {.name = "pause",
         .text = [this] { return paused_ ? tr("Re&sume") : tr("Pau&se"); },
         .keys = {Qt::Key_P},
         .icon = [this] { return iconOf(paused_ ? Glyph::Play : Glyph::Pause); },
         .section = MenuSection::Game,
         .enabled = [this] { return session_.hasGame() && !session_.game().solved(); },
         .run = [this] { setPaused(!paused_); }},
        {.name = "restart",
         .text = [] { return tr("&Restart"); },
         .section = MenuSection::Game,
         .enabled = hasMoves,
         .run = plays(&Game::restart)},
        {.name = "replay",
         .text = [] { return tr("Repla&y my solve"); },
         .section = MenuSection::Game,
         .enabled = hasMoves,
         .run = [this] { emit replayRequested(); }},
    };
    actionTable().addAll(HelpTopic::Playing, rows);
}

void PlayPage::declareNoteActions()
{
    const auto playing = [this] { return isPlaying(); };
    const auto jotting = [this] { return isPlaying() && !settings().isOn(Settings::automaticCandidates); };
    const auto takeCorners = [this] {
        settings().set(Settings::cornerNotes, true);
        tools_->toggleTool(Tools::Tool::Corner);
    };
    const std::initializer_list<ActionRow> rows{
        {.text = [] { return tr("Di&git first"); },
         .help = [] { return tr("Choose a digit first, and then click the cells that take it"); },
         .keys = {Qt::Key_D},
         .section = MenuSection::Notes,
         .setting = Settings::digitFirst},
        {.name = "fillNotes",
         .text = [] { return tr("&Fill in notes"); },
         .keys = {Qt::SHIFT | Qt::Key_N},
         .section = MenuSection::Notes,
         .enabled = jotting,
         .run = [this] { fillNotes(); }},
        {.name = "completeNotes",
         .text = [] { return tr("Complete them too"); },
         .enabled = jotting,
         .run = plays(&Game::completeNotes)},
        {.name = "clearNotes",
         .text = [] { return tr("C&lear notes"); },
         .section = MenuSection::Notes,
         .enabled = playing,
         .run = plays(&Game::clearNotes)},
        {.text = [] { return tr("Auto&matic candidates"); },
         .help = [] { return tr("Show every candidate that you have not struck"); },
         .keys = {Qt::Key_A},
         .section = MenuSection::Notes,
         .inMore = true,
         .setting = Settings::automaticCandidates},
        {.text = [] { return tr("Corner and centre &notes"); },
         .section = MenuSection::Notes,
         .inMore = true,
         .setting = Settings::cornerNotes},
        {.name = "cornerTool",
         .help = [] { return tr("Switch the Corner tool"); },
         .keys = {Qt::Key_X},
         .enabled = playing,
         .run = takeCorners},
        {.help = [] { return tr("With corner notes on: a corner note; a centre note"); },
         .keysText = [] { return tr("Shift with a digit; Ctrl with a digit"); }},
        {.name = "fillSingles",
         .text = [] { return tr("Fill in all &singles"); },
         .help = [] { return tr("Write every digit that has just one cell, or that is a cell's only candidate"); },
         .keys = {Qt::SHIFT | Qt::Key_F},
         .section = MenuSection::Notes,
         .inMore = true,
         .enabled = playing,
         .run = [this] { fillSingles(); }},
        {.name = "clearBasics",
         .text = [] { return tr("Clear the bas&ics"); },
         .help = [] { return tr("Apply every pointing, claiming and subset, as one move"); },
         .keys = {Qt::SHIFT | Qt::Key_E},
         .section = MenuSection::Notes,
         .inMore = true,
         .enabled = playing,
         .run = [this] { hints_->ask({Question::Kind::Basics}); }},
    };
    actionTable().addAll(HelpTopic::Playing, rows);
}

void PlayPage::declareViewActions()
{
    const std::initializer_list<ActionRow> rows{
        {.text = [] { return tr("&Shade the selected cell's row, column and box"); },
         .section = MenuSection::Shown,
         .setting = Settings::shadeHouses},
        {.text = [] { return tr("Open the &keypad at the first click"); },
         .section = MenuSection::Shown,
         .setting = Settings::keypadAtOnce},
        {.text = [] { return tr("Show the combinations of ca&ges"); },
         .section = MenuSection::Shown,
         .setting = Settings::showCageSums},
        {.text = [] { return tr("Show the &timer"); }, .section = MenuSection::Shown, .setting = Settings::showTimer},
        {.text = [] { return tr("Always show &wrong digits"); },
         .section = MenuSection::Shown,
         .setting = Settings::showWrongDigits},
        {.text = [] { return tr("Show a marked number's &only places"); },
         .section = MenuSection::Shown,
         .setting = Settings::showOnlyPlaces},
    };
    actionTable().addAll(HelpTopic::Playing, rows);
}

void PlayPage::declareHintActions()
{
    const auto playing = [this] { return isPlaying(); };
    const std::initializer_list<ActionRow> rows{
        {.name = "hint",
         .text = [] { return tr("&Hint"); },
         .help = [] { return tr("Get a hint; again for more, and at the end to apply it"); },
         .keys = {Qt::Key_H},
         .section = MenuSection::Hints,
         .repeats = false,
         .enabled = playing,
         .run = [this] { hints_->advance(); }},
        {.name = "thisCell",
         .text = [] { return tr("What about this c&ell?"); },
         .help = [] { return tr("Get a hint about the selected cell"); },
         .keys = {Qt::SHIFT | Qt::Key_H},
         .section = MenuSection::Hints,
         .inMore = true,
         .enabled = playing,
         .run = [this] { askAboutCell(); }},
        {.name = "whyNot",
         .text = [] { return tr("&Why not?"); },
         .help = [] { return tr("Ask why a digit cannot go in a cell"); },
         .keys = {Qt::Key_W},
         .keysText = [] { return tr("W, then a digit"); },
         .section = MenuSection::Hints,
         .enabled = playing,
         .run = [this] { askWhyNot(); }},
        {.name = "everything",
         .text = [] { return tr("What else &is there?"); },
         .help = [] { return tr("List every step available"); },
         .keys = {Qt::Key_E},
         .section = MenuSection::Hints,
         .inMore = true,
         .enabled = playing,
         .run = [this] { hints_->ask({Question::Kind::Everything}); }},
        {.name = "checkCell",
         .text = [] { return tr("Chec&k cell"); },
         .help = [] { return tr("Find out whether the selected cell is right"); },
         .keys = {Qt::Key_K},
         .section = MenuSection::Hints,
         .inMore = true,
         .enabled = playing,
         .run =
             [this] {
                 checks_->checkCell(board().cursorCell());
                 render();
             }},
        {.name = "checkAll",
         .text = [] { return tr("Check &all digits"); },
         .keys = {Qt::SHIFT | Qt::Key_K},
         .section = MenuSection::Hints,
         .inMore = true,
         .enabled = playing,
         .run =
             [this] {
                 checks_->checkAll();
                 render();
             }},
        {.name = "pairs",
         .text = [] { return tr("Show cells with &two candidates"); },
         .keys = {Qt::Key_T},
         .section = MenuSection::Hints,
         .inMore = true,
         .setting = Settings::showPairs},
        {.name = "watchThis", .text = [] { return tr("Watch the solver"); }, .run = [this] { emit watchRequested(); }},
        {.name = "findTypo", .text = [] { return tr("Find the typo"); }, .run = [this] { emit mendRequested(); }},
        {.help = [] { return tr("Follow a chain one line at a time"); },
         .keysText = [] { return tr("Page Down, Page Up"); }},
        {.help = [] { return tr("Show every line"); }, .keysText = [] { return tr("Shift with Page Down"); }},
        {.help = [] { return tr("Choose, fold or unfold a part; go there"); },
         .keysText = [] { return tr("In an outline: arrows; Enter"); }},
        {.help = [] { return tr("Open the lesson on the technique being shown"); }, .keys = {Qt::Key_L}},
    };
    actionTable().addAll(HelpTopic::Stuck, rows);
}

void PlayPage::declareTutorActions()
{
    using enum Settings::HintSize;
    const Wording title = [] { return tr("Hints that fit &you"); };
    const auto sized = [this, &title](const char* name, Settings::HintSize size, Wording text) {
        return ActionRow{.name = QLatin1String(name),
                         .text = std::move(text),
                         .section = MenuSection::Hints,
                         .submenu = title,
                         .apart = size == Automatic,
                         .choice = true,
                         .checked = [this, size] { return settings().hintSize() == size; },
                         .run = [this, size] { settings().setHintSize(size); }};
    };
    const std::initializer_list<ActionRow> rows{
        {.name = "knownTechniques",
         .text = [] { return tr("Techniques that I &know…"); },
         .section = MenuSection::Hints,
         .submenu = title,
         .run = [this] { (new KnownDialog(tracker_, this))->open(); }},
        {.text = [] { return tr("Always the &easiest technique, known or not"); },
         .section = MenuSection::Hints,
         .submenu = title,
         .setting = Settings::easiestFirst},
        sized("hintsByPlay", Automatic, [] { return tr("Automatic: a step with full &notes, and a digit without"); }),
        sized("hintsByDigit", Digit, [] { return tr("Always the next &digit"); }),
        sized("hintsByStep", Step, [] { return tr("Always the next &step"); }),
    };
    actionTable().addAll(HelpTopic::Stuck, rows);
}

void PlayPage::declareMarkActions()
{
    const auto playing = [this] { return isPlaying(); };
    const std::initializer_list<ActionRow> rows{
        {.name = "filter",
         .text = [] { return tr("Fil&ter candidates"); },
         .help = [] { return tr("Show where one digit or several are candidates"); },
         .keys = {Qt::Key_F},
         .section = MenuSection::Marks,
         .inMore = true,
         .enabled = playing,
         .run = [this] { tools_->toggleTool(Tools::Tool::Filter); }},
        {.name = "colour",
         .text = [] { return tr("C&olour cells and notes"); },
         .help = [] { return tr("Take a colour, or the next"); },
         .keys = {Qt::Key_C},
         .section = MenuSection::Marks,
         .inMore = true,
         .enabled = playing,
         .run = [this] { tools_->takeColour(tools_->colour() % colourCount + 1); }},
        {.help = [] { return tr("Take that colour"); }, .keysText = [] { return tr("Alt with 1 to 8"); }},
        {.name = "strongLinks",
         .text = [] { return tr("&Draw strong links"); },
         .keys = {Qt::Key_S},
         .section = MenuSection::Marks,
         .inMore = true,
         .enabled = playing,
         .run = [this] { tools_->toggleLinks(true); }},
        {.name = "weakLinks",
         .text = [] { return tr("Draw &weak links"); },
         .keys = {Qt::SHIFT | Qt::Key_S},
         .section = MenuSection::Marks,
         .inMore = true,
         .enabled = playing,
         .run = [this] { tools_->toggleLinks(false); }},
        {.name = "clearColours",
         .text = [] { return tr("Cl&ear colours and links"); },
         .keys = {Qt::SHIFT | Qt::Key_C},
         .section = MenuSection::Marks,
         .enabled = playing,
         .run = plays(&Game::clearDrawing)},
        {.name = "bookmark",
         .text = [this] { return session_.game().bookmark() ? tr("Remove the &bookmark") : tr("Set a &bookmark"); },
         .help = [] { return tr("Set or remove the bookmark"); },
         .keys = {Qt::Key_B},
         .section = MenuSection::Marks,
         .inMore = true,
         .enabled = playing,
         .run = [this] { toggleBookmark(); }},
        {.name = "toBookmark",
         .text = [] { return tr("Bac&k to the bookmark"); },
         .keys = {Qt::SHIFT | Qt::Key_B},
         .section = MenuSection::Marks,
         .inMore = true,
         .enabled = [this] { return isPlaying() && session_.game().bookmark(); },
         .run = plays(&Game::returnToBookmark)},
    };
    actionTable().addAll(HelpTopic::Stuck, rows);
    for (int colour = 1; colour <= colourCount; ++colour)
        actionTable().add(HelpTopic::Stuck, {.name = QStringLiteral("takeColour%1").arg(colour),
                                             .keys = {Qt::ALT | static_cast<Qt::Key>(Qt::Key_0 + colour)},
                                             .enabled = playing,
                                             .run = [this, colour] { tools_->takeColour(colour); }});
}

} // namespace pasapas
