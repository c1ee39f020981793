#include "ui/common/icons.h"
#include "ui/common/known_dialog.h"
#include "ui/play/play_page.h"

namespace pasapas {

void PlayPage::declareGameActions()
{
    const auto playing = [this] { return isPlaying(); };
    const auto hasMoves = [this] { return isAwake() && session_.canUndo(); };
    const std::initializer_list<ActionRow> rows{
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
         .run = [this] { session_.act(&Game::restart); }},
        {.name = "review",
         .text = [] { return tr("Re&view my game"); },
         .section = MenuSection::Game,
         .enabled = hasMoves,
         .run = [this] { emit reviewRequested(); }},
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
         .help =
             [] {
                 return tr("Apply every pointing, claiming and subset, and strike what each clue forbids, as one move");
             },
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
        {.name = "showCell",
         .text = [] { return tr("Show this cell's &digit"); },
         .help = [] { return tr("Write what the solution has in the selected cell"); },
         .section = MenuSection::Hints,
         .inMore = true,
         .enabled = [this] { return isPlaying() && session_.game().hasAnswer(); },
         .run = [this] { checks_->showCell(board().cursorCell()); }},
        {.name = "tellMeaning",
         .text = [] { return tr("Say what a drawing means…"); },
         .inMore = true,
         .enabled =
             [this] {
                 const Annex& annex = session_.game().rules().plan().annex;
                 return isPlaying() && !annex.empty() && !annex.free;
             },
         .run = [this] { askMeaning(); }},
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

} // namespace pasapas
