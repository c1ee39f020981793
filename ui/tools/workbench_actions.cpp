#include "ui/common/icons.h"
#include "ui/tools/chain_box.h"
#include "ui/tools/workbench.h"

namespace pasapas {

std::function<void()> Workbench::plays(bool (Game::*move)())
{
    return [this, move] { session_.act(move); };
}

void Workbench::declareEntryActions()
{
    const auto atWork = [this] { return playing(); };
    const auto hasMoves = [this] { return place_.awake() && session_.canUndo(); };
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
        {.help = [] { return tr("With every candidate showing: strike or restore one"); },
         .keysText = [] { return tr("The right button, on a note"); }},
        {.name = "writeTool",
         .help = [] { return tr("Take the Write tool"); },
         .keys = {Qt::Key_Z},
         .enabled = atWork,
         .run = [this] { tools_->setTool(Tools::Tool::Write); }},
        {.name = "noteTool",
         .help = [] { return tr("Switch the Note tool"); },
         .keys = {Qt::Key_N},
         .enabled = atWork,
         .run = [this] { tools_->toggleTool(Tools::Tool::Note); }},
        {.name = "strikeTool",
         .help = [] { return tr("Switch the Strike tool, with which a click strikes or restores a note"); },
         .keys = {Qt::Key_R},
         .enabled = atWork,
         .run = [this] { tools_->toggleTool(Tools::Tool::Strike); }},
        {.name = "markTool",
         .help = [] { return tr("Switch the Mark tool"); },
         .keys = {Qt::Key_M},
         .enabled = atWork,
         .run = [this] { tools_->toggleTool(Tools::Tool::Mark); }},
        {.name = "escape",
         .help = [] { return tr("Unmark, close the hint, or select nothing"); },
         .keys = {Qt::Key_Escape},
         .enabled = atWork,
         .run = [this] { escape(); }},
        {.name = "eraseCells",
         .help = [] { return tr("Erase"); },
         .keys = {Qt::Key_Delete, Qt::Key_Backspace},
         .keysText = [] { return tr("Delete, Backspace or 0"); },
         .enabled = atWork,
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
         .enabled = [this] { return place_.awake() && session_.game().canRedo(); },
         .run = plays(&Game::redo)},
    };
    place_.actions.addAll(HelpTopic::Playing, rows);
}

void Workbench::declareNoteActions()
{
    const auto atWork = [this] { return playing(); };
    const auto jotting = [this] { return playing() && !settings_.isOn(Settings::automaticCandidates); };
    const auto takeCorners = [this] {
        settings_.set(Settings::cornerNotes, true);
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
         .run =
             [this] {
                 session_.act(&Game::fillNotes);
                 emit notesFilled();
             }},
        {.name = "completeNotes",
         .text = [] { return tr("Complete them too"); },
         .enabled = jotting,
         .run = plays(&Game::completeNotes)},
        {.name = "clearNotes",
         .text = [] { return tr("C&lear notes"); },
         .section = MenuSection::Notes,
         .enabled = atWork,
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
         .enabled = atWork,
         .run = takeCorners},
        {.help = [] { return tr("With corner notes on: a corner note; a centre note"); },
         .keysText = [] { return tr("Shift with a digit; Ctrl with a digit"); }},
    };
    place_.actions.addAll(HelpTopic::Playing, rows);
}

void Workbench::declareMarkActions()
{
    const auto atWork = [this] { return playing(); };
    const std::initializer_list<ActionRow> rows{
        {.name = "filter",
         .text = [] { return tr("Fil&ter candidates"); },
         .help = [] { return tr("Show where one digit or several are candidates"); },
         .keys = {Qt::Key_F},
         .section = MenuSection::Marks,
         .inMore = true,
         .enabled = atWork,
         .run = [this] { tools_->toggleTool(Tools::Tool::Filter); }},
        {.name = "colour",
         .text = [] { return tr("C&olour cells and notes"); },
         .help = [] { return tr("Take a colour, or the next"); },
         .keys = {Qt::Key_C},
         .section = MenuSection::Marks,
         .inMore = true,
         .enabled = atWork,
         .run = [this] { tools_->takeColour(tools_->colour() % colourCount + 1); }},
        {.help = [] { return tr("Take that colour"); }, .keysText = [] { return tr("Alt with 1 to 8"); }},
        {.name = "strongLinks",
         .text = [] { return tr("&Draw strong links"); },
         .keys = {Qt::Key_S},
         .section = MenuSection::Marks,
         .inMore = true,
         .enabled = atWork,
         .run = [this] { tools_->toggleLinks(true); }},
        {.name = "weakLinks",
         .text = [] { return tr("Draw &weak links"); },
         .keys = {Qt::SHIFT | Qt::Key_S},
         .section = MenuSection::Marks,
         .inMore = true,
         .enabled = atWork,
         .run = [this] { tools_->toggleLinks(false); }},
        {.name = "chainLinks",
         .help = [] { return tr("Draw a whole chain, strong and weak by turns"); },
         .keys = {Qt::Key_G},
         .enabled = atWork,
         .run = [this] { tools_->toggleChain(); }},
        {.name = "clearColours",
         .text = [] { return tr("Cl&ear colours and links"); },
         .keys = {Qt::SHIFT | Qt::Key_C},
         .section = MenuSection::Marks,
         .enabled = atWork,
         .run = plays(&Game::clearDrawing)},
        {.name = "bookmark",
         .text = [this] { return session_.game().bookmark() ? tr("Remove the &bookmark") : tr("Set a &bookmark"); },
         .help = [] { return tr("Set or remove the bookmark"); },
         .keys = {Qt::Key_B},
         .section = MenuSection::Marks,
         .inMore = true,
         .enabled = atWork,
         .run =
             [this] {
                 session_.amend([](Game& game) {
                     game.setBookmark(game.bookmark() ? std::nullopt : std::optional(game.cursor()));
                 });
             }},
        {.name = "toBookmark",
         .text = [] { return tr("Bac&k to the bookmark"); },
         .keys = {Qt::SHIFT | Qt::Key_B},
         .section = MenuSection::Marks,
         .inMore = true,
         .enabled = [this] { return playing() && session_.game().bookmark(); },
         .run = plays(&Game::returnToBookmark)},
    };
    place_.actions.addAll(HelpTopic::Stuck, rows);
    for (int colour = 1; colour <= colourCount; ++colour)
        place_.actions.add(HelpTopic::Stuck, {.name = QStringLiteral("takeColour%1").arg(colour),
                                              .keys = {Qt::ALT | static_cast<Qt::Key>(Qt::Key_0 + colour)},
                                              .enabled = atWork,
                                              .run = [this, colour] { tools_->takeColour(colour); }});
}

void Workbench::declarePenActions()
{
    using enum PenInput::Nib;
    const auto atWork = [this] { return playing(); };
    const Wording title = [] { return tr("Draw o&ver the board"); };
    const auto nibbed = [&](const char* name, PenInput::Nib nib, const QKeySequence& key, Wording text) {
        return ActionRow{.name = QLatin1String(name),
                         .text = std::move(text),
                         .keys = {key},
                         .section = MenuSection::Marks,
                         .submenu = title,
                         .enabled = atWork,
                         .run = [this, nib] { tools_->toggleNib(nib); }};
    };
    const std::initializer_list<ActionRow> rows{
        nibbed("drawLines", Line, Qt::Key_Q, [] { return tr("Draw &lines"); }),
        nibbed("drawBorders", Border, Qt::SHIFT | Qt::Key_Q, [] { return tr("Draw &borders"); }),
        nibbed("shadeCells", Shade, Qt::Key_O, [] { return tr("&Shade cells"); }),
        nibbed("circleCells", Circle, Qt::SHIFT | Qt::Key_O, [] { return tr("C&ircle cells"); }),
        nibbed("writeLetters", Letter, Qt::Key_Y, [] { return tr("&Write letters"); }),
        nibbed("mixColours", Colour, Qt::SHIFT | Qt::Key_Y, [] { return tr("&Mix colours"); }),
        {.name = "clearPen",
         .text = [] { return tr("&Clear lines and shading"); },
         .section = MenuSection::Marks,
         .submenu = title,
         .enabled = atWork,
         .run = plays(&Game::clearPen)},
    };
    place_.actions.addAll(HelpTopic::Playing, rows);
}

void Workbench::declareReasoningActions()
{
    const auto atWork = [this] { return playing(); };
    const std::initializer_list<ActionRow> rows{
        {.name = "judge",
         .text = [] { return tr("C&heck my reasoning"); },
         .help =
             [] {
                 return tr("Judge the chain that you have drawn, your colouring, or the selected cells as a pattern");
             },
         .keys = {Qt::Key_J},
         .section = MenuSection::Reasoning,
         .inMore = true,
         .repeats = false,
         .enabled = atWork,
         .run = [this] { offerReasoning(); }},
        {.name = "typeChain",
         .text = [] { return tr("T&ype a chain…"); },
         .help = [] { return tr("Have a chain in Eureka notation judged"); },
         .keys = {Qt::SHIFT | Qt::Key_J},
         .section = MenuSection::Reasoning,
         .inMore = true,
         .enabled = atWork,
         .run = [this] { chainBox().open(); }},
    };
    place_.actions.addAll(HelpTopic::Stuck, rows);
}

} // namespace pasapas
