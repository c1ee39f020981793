#include "ui/create/scan_page.h"

#include "core/game/sheets.h"
#include "ui/board/digit_pad.h"
#include "ui/card/step_card.h"
#include "ui/common/busy_bar.h"
#include "ui/create/check_tool.h"
#include "ui/create/corner_picker.h"
#include "ui/create/picture_view.h"
#include "ui/create/scan_guidance.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHideEvent>
#include <QShortcut>

namespace pasapas {

ScanPage::ScanPage(Settings& settings)
    : Page(settings, "scanBoard", true),
      digits_(new DigitPad(this)),
      which_(newList("whichPuzzle")),
      guidance_(newLabel("scanGuidance")),
      view_(new PictureView),
      picker_(new CornerPicker),
      check_(new CheckTool),
      obstacle_(new StepCard("scanObstacle"))
{
    declareActions();
    makeControls();
    connect(digits_, &DigitPad::clicked, this, [this](Digit digit) { type(digit.value()); });
    connect(digits_, &DigitPad::typed, this,
            [this](Digit digit, Qt::KeyboardModifier held) { type(digit.value(), held != Qt::NoModifier); });
    connect(digits_, &DigitPad::zeroTyped, this, [this] { type(0); });
    connect(which_, &QComboBox::activated, this, &ScanPage::choose);
    connect(view_, &PictureView::chosen, this, [this](Cell cell) {
        board().select(cell);
        board().setFocus();
    });
    connect(&board(), &BoardWidget::selectionChanged, this, [this] { correct(&Corrections::lift); });
    connect(&board(), &BoardWidget::traced, this, &ScanPage::draw);
    connect(&board(), &BoardWidget::pressed, this, &ScanPage::draw);
    connect(check_, &Tool::changed, this, &ScanPage::showBoard);
    connect(check_, &Tool::pointed, &board(), &BoardWidget::point);
    connect(check_, &Tool::edited, this,
            [this](const Puzzle& mended) { correct([&mended](Corrections& read) { read.setGivens(mended.givens); }); });
    // Past the last doubt, Tab leaves the board as it does everywhere.
    for (const int step : {1, -1}) {
        const auto go = [this, step] { goTo(doubtTowards(step)); };
        tabs_[step > 0 ? 0 : 1] =
            new QShortcut(step > 0 ? QKeySequence(Qt::Key_Tab) : QKeySequence(Qt::SHIFT | Qt::Key_Tab), &board(), go,
                          Qt::WidgetShortcut);
    }
    render();
}

void ScanPage::declareActions()
{
    const auto checks = [this] { return checking(); };
    const auto hasCell = [this] { return checking() && board().cursorCell(); };
    const auto plays = [this] { return playable(); };
    const auto modeRow = [this, checks](const char* name, Mode mode, const Wording& text, const Wording& help,
                                        Qt::Key key) {
        return ActionRow{.name = name,
                         .text = text,
                         .help = help,
                         .keys = {Qt::ALT | key},
                         .checked = [this, mode] { return mode_ == mode; },
                         .enabled = checks,
                         .run =
                             [this, mode] {
                                 mode_ = mode;
                                 correct(&Corrections::lift);
                             }};
    };
    // From the corners, the way out is back to the reading and its corrections.
    const auto hasReading = [this] { return picking_ && !scans_.empty(); };
    ActionRow leaving = closeRow("closeScan");
    leaving.text = [hasReading, close = leaving.text] { return hasReading() ? tr("Cancel") : close(); };
    leaving.run = [this, hasReading, close = leaving.run] {
        if (hasReading()) {
            keepCorners();
        } else if (std::ranges::none_of(scans_, &Corrections::canUndo) ||
                   confirm(this, tr("Your corrections will be lost with the picture. Close it?"), tr("Close"))) {
            scans_.clear();
            close();
        }
    };
    const std::initializer_list<ActionRow> rows{
        {.name = "playScan",
         .text = [] { return tr("Play it"); },
         .help = [] { return tr("Play the puzzle of a picture"); },
         .keys = {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter},
         .enabled = plays,
         .run = [this] { leaveBy(&ScanPage::playRequested); }},
        {.name = "hintScan",
         .text = [] { return tr("Hint"); },
         .help = [] { return tr("Play the puzzle of a picture, and get a hint"); },
         .keys = {Qt::Key_H},
         .repeats = false,
         .enabled = plays,
         .run = [this] { leaveBy(&ScanPage::hintRequested); }},
        {.name = "watchScan",
         .text = [] { return tr("Watch it"); },
         .enabled = plays,
         .run = [this] { leaveBy(&ScanPage::watchRequested); }},
        {.name = "traceScan",
         .text = [] { return tr("Trace more rules"); },
         .help = [] { return tr("Open the puzzle in Create, over its picture"); },
         .enabled = checks,
         // Leaving the page drops its scans.
         .run =
             [this] {
                 taken_ = true;
                 emit traceRequested(Corrections(chosen()));
             }},
        modeRow(
            "correctDigits", Mode::Digits, [] { return tr("Digits"); },
            [] { return tr("Correct the digits of a picture"); }, Qt::Key_1),
        modeRow(
            "correctCages", Mode::Cages, [] { return tr("Cages"); },
            [] { return tr("Correct the cages of a picture"); }, Qt::Key_2),
        modeRow(
            "correctRegions", Mode::Regions, [] { return tr("Regions"); },
            [] { return tr("Correct the regions of a picture"); }, Qt::Key_3),
        {.name = "scanDiagonals",
         .text = [] { return tr("Diagonals"); },
         .checked =
             [this] {
                 return checking() && std::ranges::any_of(draft().plan().constraints(), [](const Constraint& rule) {
                            return rule.kind->layout == Layout::Board;
                        });
             },
         .enabled = checks,
         .run = [this] { correct(&Corrections::switchDiagonals); }},
        {.help = [] { return tr("Go to the next doubtful cell of a picture"); },
         .keysText = [] { return QKeySequence(Qt::Key_Tab).toString(QKeySequence::NativeText); }},
        {.name = "switchKind",
         .text = [] { return tr("Given or mine"); },
         .help = [] { return tr("Switch a digit of a picture between a given and your own"); },
         .keys = {Qt::Key_G, Qt::Key_Plus},
         .enabled = [this, hasCell] { return hasCell() && mode_ == Mode::Digits; },
         .run = [this] { switchKind(); }},
        {.name = "eraseScanned",
         .text = [] { return tr("Erase"); },
         .keys = {Qt::Key_Delete, Qt::Key_Backspace},
         .enabled = [this, hasCell] { return hasCell() && mode_ != Mode::Regions; },
         .run = [this] { erase(); }},
        {.name = "undoScanned",
         .text = [] { return tr("&Undo"); },
         .keys = standardKeys(QKeySequence::Undo),
         .section = MenuSection::History,
         .enabled = [this] { return checking() && chosen().canUndo(); },
         .run = [this] { correct(&Corrections::undo); }},
        {.name = "pickCorners",
         .text = [] { return tr("Move the corners"); },
         .enabled = checks,
         .run = [this] { pickCorners(); }},
        {.name = "readWithin",
         .text = [] { return tr("Read it"); },
         .help = [] { return tr("Read the grid within the corners"); },
         .keys = {Qt::Key_Return, Qt::Key_Enter},
         .enabled = [this] { return picking_; },
         .run = [this] { readWithinCorners(); }},
        leaving,
    };
    actionTable().addAll(HelpTopic::Creating, rows);
}

void ScanPage::makeControls()
{
    const auto part = [this](QWidget* widget, bool checks = true) { return parts_.emplace_back(widget, checks).first; };
    const auto button = [&](const char* name) { return part(newButton(action(name))); };
    // The picture needs the height that a block of digits would take.
    foot().addWidget(part(digits_));
    switchKind_ = newButton(action("switchKind"));
    zero_ = newButton("scanZero");
    zero_->setText(QStringLiteral("0"));
    connect(zero_, &QToolButton::clicked, this, [this] { type(0); });
    trace_ = newButton(action("traceScan"));
    foot().addLayout(newRow({button("correctDigits"), button("correctCages"), button("correctRegions"),
                             part(newCheckBox("diagonalsBox", action("scanDiagonals"))), nullptr, part(trace_)}));
    foot().addLayout(
        newRow({switchKind_, zero_, button("eraseScanned"), button("undoScanned"), nullptr, button("pickCorners")}));
    controls().addLayout(newRow({part(newButton(action("playScan"), Look::Primary)), button("hintScan"),
                                 button("watchScan"), part(newButton(action("readWithin"), Look::Primary), false),
                                 nullptr, which_, newButton(action("closeScan"))}));
    addMessage(new BusyBar(job_, [] { return tr("Reading…"); }));
    cards().addWidget(guidance_);
    cards().addWidget(part(view_), 6);
    cards().addWidget(part(picker_, false), 3);
    cards().addWidget(check_);
    cards().addWidget(obstacle_);
}

QString ScanPage::status() const
{
    return checking() ? tr("%n given(s)", nullptr, shownSheet().puzzle.givens.filled().size()) : QString();
}

Wording ScanPage::whyNoPuzzle() const
{
    if (!checking())
        return [] { return tr("The picture has not been read yet."); };
    if (draft().lacksRules())
        return Scanner::unreadMarks;
    return draft().plan().flaw() ? [] { return tr("Mend the regions or the cages first."); } : Wording();
}

Game ScanPage::shownGame() const
{
    return gameOf(shownSheet());
}

void ScanPage::load(const Scanner::Result& scanned)
{
    job_.cancel();
    notice().hide();
    scans_ = std::vector<Corrections>(scanned.scans.begin(), scanned.scans.end());
    picture_ = scanned.picture;
    taken_ = false;
    choose(0);
    if (scans_.empty())
        pickCorners();
}

std::vector<Corrections> ScanPage::unfinished() const
{
    std::vector<Corrections> corrected;
    for (const Corrections& read : scans_)
        if (read.canUndo() && (!taken_ || &read != &chosen()))
            corrected.push_back(read);
    return corrected;
}

void ScanPage::hideEvent(QHideEvent* event)
{
    Page::hideEvent(event);
    // The picture is not kept.
    if (!event->spontaneous()) {
        job_.cancel();
        scans_.clear();
        picture_ = {};
        picker_->display({}, {});
        view_->display({}, {}, {});
    }
}

void ScanPage::choose(int index)
{
    chosen_ = index;
    picking_ = false;
    mode_ = Mode::Digits;
    // The board takes its size first.
    showBoard();
    goTo(checking() && !chosen().doubts().empty() ? std::optional(chosen().doubts().first()) : std::nullopt);
    board().setFocus();
    render();
}

void ScanPage::goTo(std::optional<Cell> doubt)
{
    // In a killer, what is in doubt in an empty cell is its cage.
    if (checking() && mode_ != Mode::Regions && draft().plan().has(kinds::cage))
        mode_ = draft().sheet().grid().filled().intersects(doubt ? CellSet{*doubt} : draft().plan().cells())
                    ? Mode::Digits
                    : Mode::Cages;
    board().select(doubt);
}

void ScanPage::leaveBy(void (ScanPage::*request)())
{
    if (!findSolutionsQuickly(draft().puzzle().start()).none() ||
        confirm(this, tr("As it has been read, the puzzle has no solution. Leave the picture without correcting it?"),
                tr("Leave it"))) {
        taken_ = true;
        emit(this->*request)();
    }
}

void ScanPage::pickCorners()
{
    if (!scans_.empty())
        picture_ = chosen().scan().picture;
    picker_->display(picture_, scans_.empty() ? QPolygonF() : chosen().scan().reading.corners);
    picking_ = true;
    render();
    picker_->setFocus();
}

void ScanPage::keepCorners()
{
    job_.cancel();
    picking_ = false;
    board().setFocus();
    render();
}

void ScanPage::readWithinCorners()
{
    job_.start([picture = picture_, corners = picker_->corners()](
                   const std::stop_token& stop) { return Scanner::read(picture, corners, stop); },
               [this](const Scanner::Result& result) {
                   notice().report(result.problem);
                   if (result.scans.empty())
                       return;
                   if (scans_.empty())
                       scans_.emplace_back(result.scans.front());
                   else
                       scans_[chosen_].replace(result.scans.front());
                   choose(chosen_);
               });
}

void ScanPage::correct(const std::function<void(Corrections&)>& change)
{
    if (checking())
        change(scans_[chosen_]);
    render();
}

void ScanPage::type(int figure, bool players)
{
    if (const auto cell = board().cursorCell())
        correct([&](Corrections& read) {
            const bool given = !players && std::ranges::count(draft().sheet().entries, *cell, &Candidate::cell) == 0;
            if (mode_ == Mode::Digits)
                read.write(*cell, figure > 0 ? std::optional(Digit(figure)) : std::nullopt, given);
            else if (mode_ == Mode::Cages)
                read.typeTotal(board().trace(), figure);
            else if (figure > 0)
                read.setRegion(board().selection(), figure - 1);
        });
}

void ScanPage::erase()
{
    if (mode_ == Mode::Digits)
        type(0);
    else
        correct([this](Corrections& read) { read.eraseCages(board().selection()); });
}

void ScanPage::draw()
{
    if (const Pen::Trace trace = board().trace(); trace.size() > 1)
        correct([&](Corrections& read) {
            if (mode_ == Mode::Cages)
                read.drawCage(trace);
            else if (mode_ == Mode::Regions)
                read.setRegion(CellSet::of(trace), read.draft().regionNumbers()[trace.front()].index());
        });
}

void ScanPage::switchKind()
{
    const Cell cell = *board().cursorCell();
    if (const auto digit = draft().sheet().grid().at(cell))
        correct([&](Corrections& read) { read.write(cell, digit, !draft().puzzle().givens.at(cell)); });
}

std::optional<Cell> ScanPage::doubtTowards(int step) const
{
    const auto cursor = board().cursorCell();
    for (int index = cursor ? cursor->index() + step : 0;
         checking() && index >= 0 && index < chosen().scan().reading.cellCount(); index += step)
        if (chosen().doubts().contains(Cell(index)))
            return Cell(index);
    return std::nullopt;
}

QString ScanPage::guidance() const
{
    if (picking_)
        return scans_.empty() ? Scanner::noPuzzle() + u' ' + ScanGuidance::corners() : ScanGuidance::corners();
    return scans_.empty() ? QString() : ScanGuidance::of(chosen(), mode_);
}

void ScanPage::showBoard()
{
    const Sheet sheet = checking() ? shownSheet() : Sheet();
    Scene scene(sheet.puzzle, sheet.grid());
    // While the picture is here, the player can tell a misreading from a mistake.
    scene.clashing = clashes(*scene.rules, scene.digits);
    for (const auto [cell, digit] : sheet.notes)
        if (!scene.digits.at(cell) && mode_ != Mode::Regions)
            scene.notes[cell.index()].insert(digit);
    if (checking()) {
        scene.draft = draft().plan();
        if (mode_ == Mode::Regions) {
            scene.givens = scene.clashing = {};
            scene.digits = draft().regionNumbers();
        } else if (playable()) {
            check_->decorate(scene);
        }
        if (const auto flaw = draft().plan().flaw())
            scene.marks.tints.push_back({flaw->cells, Role::Clash});
        scene.marks.tints.push_back({chosen().doubts(), Role::Extra});
        scene.marks.frames.push_back({chosen().doubts() - board().selection(), Role::Extra});
        view_->display(chosen().scan().reading, chosen().doubts(), board().selection());
    }
    display(std::move(scene));
}

void ScanPage::render()
{
    actionTable().refresh();
    const Sheet sheet = shownSheet();
    check_->setVisible(playable());
    check_->setInstructions(Text(sheet.puzzle.rules->plan().has(kinds::cage)
                                     ? tr("A cage, a total or a printed digit may be missing.")
                                     : tr("A printed digit may be missing, or may have been taken for one of yours.")),
                            {});
    check_->setSeen(sheet.grid());
    check_->setPuzzle(sheet.puzzle, settings().notation());
    const auto obstacle = checking() ? draft().obstacle(settings().notation()) : std::nullopt;
    obstacle_->setVisible(obstacle.has_value());
    if (obstacle)
        obstacle_->display(*obstacle, *sheet.puzzle.rules);
    setPrimary(trace_, checking() && draft().lacksRules());
    switchKind_->setVisible(checking() && mode_ == Mode::Digits);
    zero_->setVisible(checking() && mode_ == Mode::Cages);
    for (const auto& [widget, checks] : parts_)
        widget->setVisible(checks != picking_);
    which_->clear();
    for (std::size_t index = 0; index < scans_.size(); ++index)
        which_->addItem(tr("Puzzle %1 of %2").arg(index + 1).arg(scans_.size()));
    which_->setCurrentIndex(chosen_);
    which_->setVisible(scans_.size() > 1);
    which_->setAccessibleName(tr("The puzzles in the picture"));
    view_->setAccessibleName(tr("The picture, straightened"));
    picker_->setAccessibleName(tr("The corners of the grid"));
    guidance_->setText(guidance());
    digits_->displayFigures(mode_ == Mode::Cages ? *Rules::classic() : *sheet.puzzle.rules);
    tabs_[0]->setEnabled(doubtTowards(1).has_value());
    tabs_[1]->setEnabled(doubtTowards(-1).has_value());
    showBoard();
    emit statusChanged();
}

} // namespace pasapas
