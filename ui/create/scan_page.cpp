#include "ui/create/scan_page.h"

#include "core/game/sheets.h"
#include "ui/board/digit_pad.h"
#include "ui/common/busy_bar.h"
#include "ui/create/check_tool.h"
#include "ui/create/corner_picker.h"
#include "ui/create/picture_view.h"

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
      check_(new CheckTool)
{
    declareActions();
    makeControls();
    connect(digits_, &DigitPad::clicked, this, [this](Digit digit) { type(digit); });
    connect(digits_, &DigitPad::typed, this,
            [this](Digit digit, Qt::KeyboardModifier held) { type(digit, held != Qt::NoModifier); });
    connect(digits_, &DigitPad::zeroTyped, this, [this] { type(std::nullopt); });
    connect(which_, &QComboBox::activated, this, &ScanPage::choose);
    connect(view_, &PictureView::chosen, this, [this](Cell cell) {
        board().select(cell);
        board().setFocus();
    });
    connect(&board(), &BoardWidget::selectionChanged, this, &ScanPage::render);
    connect(check_, &Tool::changed, this, &ScanPage::showBoard);
    connect(check_, &Tool::pointed, &board(), &BoardWidget::point);
    connect(check_, &Tool::edited, this, [this](const Puzzle& mended) {
        earlier_.push_back(scans_[chosen_]);
        Sheet& sheet = scans_[chosen_].sheet;
        scans_[chosen_].doubts -=
            differences(sheet.puzzle.givens, mended.givens) | differences(mended.givens, sheet.puzzle.givens);
        sheet.puzzle = mended;
        std::erase_if(sheet.entries, [&mended](Candidate entry) { return mended.givens.at(entry.cell).has_value(); });
        render();
    });
    // Past the last doubt, Tab leaves the board as it does everywhere.
    for (const int step : {1, -1}) {
        const auto go = [this, step] { board().select(doubtTowards(step)); };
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
    // From the corners, the way out is back to the reading and its corrections.
    const auto hasReading = [this] { return picking_ && !scans_.empty(); };
    ActionRow leaving = closeRow("closeScan");
    leaving.text = [hasReading, close = leaving.text] { return hasReading() ? tr("Cancel") : close(); };
    leaving.run = [this, hasReading, close = leaving.run] { hasReading() ? keepCorners() : close(); };
    const std::initializer_list<ActionRow> rows{
        {.name = "playScan",
         .text = [] { return tr("Play it"); },
         .help = [] { return tr("Play the puzzle of a picture"); },
         .keys = {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter},
         .enabled = checks,
         .run = [this] { emit playRequested(); }},
        {.name = "hintScan",
         .text = [] { return tr("Hint"); },
         .help = [] { return tr("Play the puzzle of a picture, and get a hint"); },
         .keys = {Qt::Key_H},
         .repeats = false,
         .enabled = checks,
         .run = [this] { emit hintRequested(); }},
        {.name = "watchScan",
         .text = [] { return tr("Watch it"); },
         .enabled = checks,
         .run = [this] { emit watchRequested(); }},
        {.help = [] { return tr("Go to the next doubtful cell of a picture"); },
         .keysText = [] { return QKeySequence(Qt::Key_Tab).toString(QKeySequence::NativeText); }},
        {.name = "switchKind",
         .text = [] { return tr("Given or mine"); },
         .help = [] { return tr("Switch a digit of a picture between a given and your own"); },
         .keys = {Qt::Key_G, Qt::Key_Plus},
         .enabled = hasCell,
         .run = [this] { switchKind(); }},
        {.name = "eraseScanned",
         .text = [] { return tr("Erase"); },
         .keys = {Qt::Key_Delete, Qt::Key_Backspace},
         .enabled = hasCell,
         .run = [this] { type(std::nullopt); }},
        {.name = "undoScanned",
         .text = [] { return tr("&Undo"); },
         .keys = standardKeys(QKeySequence::Undo),
         .section = MenuSection::History,
         .enabled = [this] { return checking() && !earlier_.empty(); },
         .run = [this] { undo(); }},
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
    foot().addLayout(
        newRow({button("switchKind"), button("eraseScanned"), button("undoScanned"), nullptr, button("pickCorners")}));
    controls().addLayout(newRow({part(newButton(action("playScan"), Look::Primary)), button("hintScan"),
                                 button("watchScan"), part(newButton(action("readWithin"), Look::Primary), false),
                                 nullptr, which_, newButton(action("closeScan"))}));
    addMessage(new BusyBar(job_, [] { return tr("Reading…"); }));
    cards().addWidget(guidance_);
    cards().addWidget(part(view_), 6);
    cards().addWidget(part(picker_, false), 3);
    cards().addWidget(part(check_));
}

QString ScanPage::status() const
{
    return checking() ? tr("%n given(s)", nullptr, shownSheet().puzzle.givens.filled().size()) : QString();
}

Wording ScanPage::whyNoPuzzle() const
{
    return checking() ? Wording() : [] { return tr("The picture has not been read yet."); };
}

Game ScanPage::shownGame() const
{
    return gameOf(shownSheet());
}

void ScanPage::load(const Scanner::Result& scanned)
{
    job_.cancel();
    notice().hide();
    scans_ = scanned.scans;
    picture_ = scanned.picture;
    choose(0);
    if (scans_.empty())
        pickCorners();
}

void ScanPage::hideEvent(QHideEvent* event)
{
    Page::hideEvent(event);
    // The picture is not kept.
    if (!event->spontaneous()) {
        job_.cancel();
        scans_.clear();
        earlier_.clear();
        picture_ = {};
        picker_->display({}, {});
        view_->display({}, {}, {});
    }
}

void ScanPage::choose(int index)
{
    chosen_ = index;
    earlier_.clear();
    picking_ = false;
    board().select(checking() && !scans_[index].doubts.empty() ? std::optional(scans_[index].doubts.first())
                                                               : std::nullopt);
    board().setFocus();
    render();
}

void ScanPage::pickCorners()
{
    if (!scans_.empty())
        picture_ = scans_[chosen_].picture;
    picker_->display(picture_, scans_.empty() ? QPolygonF() : scans_[chosen_].reading.corners);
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
                   (scans_.empty() ? scans_.emplace_back() : scans_[chosen_]) = result.scans.front();
                   choose(chosen_);
               });
}

void ScanPage::write(std::optional<Digit> digit, bool given)
{
    const Cell cell = *board().cursorCell();
    Scan& scan = scans_[chosen_];
    earlier_.push_back(scan);
    const auto inCell = [cell](Candidate some) { return some.cell == cell; };
    // As in the game, erasing a digit gives back the notes under it.
    if (!digit && !scan.sheet.grid().at(cell))
        std::erase_if(scan.sheet.notes, inCell);
    std::erase_if(scan.sheet.entries, inCell);
    scan.sheet.puzzle.givens.set(cell, given ? digit : std::nullopt);
    if (digit && !given)
        scan.sheet.entries.push_back({cell, *digit});
    scan.doubts -= {cell};
    render();
}

void ScanPage::type(std::optional<Digit> digit, bool players)
{
    if (const auto cell = board().cursorCell(); cell && checking())
        write(digit, !players && std::ranges::count(scans_[chosen_].sheet.entries, *cell, &Candidate::cell) == 0);
}

void ScanPage::switchKind()
{
    const Cell cell = *board().cursorCell();
    const Sheet& sheet = scans_[chosen_].sheet;
    if (const auto digit = sheet.grid().at(cell))
        write(digit, !sheet.puzzle.givens.at(cell));
}

void ScanPage::undo()
{
    scans_[chosen_] = std::move(earlier_.back());
    earlier_.pop_back();
    render();
}

std::optional<Cell> ScanPage::doubtTowards(int step) const
{
    const auto cursor = board().cursorCell();
    for (int index = cursor ? cursor->index() + step : 0; checking() && index >= 0 && index < GridReading::cellCount;
         index += step)
        if (scans_[chosen_].doubts.contains(Cell(index)))
            return Cell(index);
    return std::nullopt;
}

QString ScanPage::guidance() const
{
    const QString dragging = tr("Drag the four circles onto the corners of the grid, and choose Read it. With the "
                                "keys, Space takes the next circle and the arrows move it.");
    if (picking_)
        return scans_.empty() ? Scanner::noPuzzle() + u' ' + dragging : dragging;
    if (scans_.empty())
        return {};
    const Scan& scan = scans_[chosen_];
    QStringList sentences{scan.doubts.empty()
                              ? tr("Compare the board with the picture.")
                              : tr("Check the %n framed cell(s); Tab goes to the next.", nullptr, scan.doubts.size()),
                          tr("Printed digits are bold, and yours blue. Type to correct one, or press G if it is of the "
                             "wrong kind.")};
    if (scan.reading.medium == Medium::Paper && !scan.sheet.entries.empty())
        sentences << tr("Notes written by hand are not read.");
    return sentences.join(u' ');
}

void ScanPage::showBoard()
{
    const Sheet sheet = checking() ? shownSheet() : Sheet();
    Scene scene(sheet.puzzle, sheet.grid());
    // While the picture is here, the player can tell a misreading from a mistake.
    scene.clashing = clashes(*scene.rules, scene.digits);
    for (const auto [cell, digit] : sheet.notes)
        if (!scene.digits.at(cell))
            scene.notes[cell.index()].insert(digit);
    if (checking()) {
        const Scan& scan = scans_[chosen_];
        check_->decorate(scene);
        scene.marks.tints.push_back({scan.doubts, Role::Extra});
        scene.marks.frames.push_back({scan.doubts - board().selection(), Role::Extra});
        view_->display(scan.reading, scan.doubts, board().selection());
    }
    display(std::move(scene));
}

void ScanPage::render()
{
    actionTable().refresh();
    const Sheet sheet = shownSheet();
    check_->setInstructions(Text(tr("A printed digit may be missing, or may have been taken for one of yours.")), {});
    check_->setSeen(sheet.grid());
    check_->setPuzzle(sheet.puzzle, settings().notation());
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
    digits_->displayFigures();
    tabs_[0]->setEnabled(doubtTowards(1).has_value());
    tabs_[1]->setEnabled(doubtTowards(-1).has_value());
    showBoard();
    emit statusChanged();
}

} // namespace pasapas
