#include "ui/tools/tools.h"

namespace pasapas {

Tools::Tools(Session& session, const Settings& settings, BoardWidget& board, QObject* parent)
    : QObject(parent),
      session_(session),
      settings_(settings),
      board_(board),
      pen_(new PenInput(session, board, this)),
      wasDigitFirst_(digitFirst())
{
    connect(pen_, &PenInput::moved, this, &Tools::changed);
    connect(&board, &BoardWidget::tapped, this, &Tools::cellTapped);
    connect(&board, &BoardWidget::rightTapped, this, &Tools::cellRightTapped);
    connect(&board, &BoardWidget::pressed, this, [this] {
        if (!pressHeld_)
            boardPressed();
    });
    connect(&session, &Session::started, this, &Tools::reset);
    connect(&session, &Session::changed, this, [this] { linkStart_.reset(); });
    connect(&settings, &Settings::changed, this, &Tools::settingsChanged);
}

void Tools::reset()
{
    inHand_ = marked_ = std::nullopt;
    filter_ = {};
    linkStart_.reset();
    tool_ = Tool::Write;
    asking_ = false;
    pen_->setNib(std::nullopt);
}

void Tools::setEnabled(bool enabled)
{
    if (std::exchange(enabled_, enabled) != enabled)
        pen_->setNib(enabled && tool_ == Tool::Draw ? std::optional(nib_) : std::nullopt);
}

void Tools::settingsChanged()
{
    if (std::exchange(wasDigitFirst_, digitFirst()) && !digitFirst())
        inHand_.reset();
    if (tool_ == Tool::Corner && !settings_.isOn(Settings::cornerNotes))
        tool_ = Tool::Note;
    emit changed();
}

void Tools::setTool(Tool tool)
{
    tool_ = tool;
    pen_->setNib(tool == Tool::Draw && enabled_ ? std::optional(nib_) : std::nullopt);
    asking_ = false;
    linkStart_.reset();
    const auto cursor = board_.cursorCell();
    const auto atHand = picked()  ? picked()
                        : inHand_ ? inHand_
                        : cursor  ? session_.game().grid().at(*cursor)
                                  : std::nullopt;
    if (tool == Tool::Mark) {
        marked_ = atHand;
        marking_ = Marking::Assumed;
        filter_ = {};
    } else if (tool == Tool::Filter) {
        if (filter_.empty() && atHand)
            filter_ = {*atHand};
        marked_.reset();
    }
    if (tool != Tool::Write && pen() == Pen::Digit)
        inHand_.reset();
    emit changed();
}

void Tools::setAsking(bool asking)
{
    asking_ = asking;
    inHand_.reset();
    emit changed();
}

void Tools::takeColour(int colour)
{
    if (pen_->hasColour())
        pen_->setColour(colour);
    else
        colour_ = colour;
    setTool(pen_->hasColour() ? Tool::Draw : Tool::Colour);
}

void Tools::takeNib(PenInput::Nib nib)
{
    nib_ = nib;
    setTool(Tool::Draw);
}

void Tools::toggleLinks(bool strong)
{
    const bool again = drawsLinks(strong);
    strong_ = strong;
    chaining_ = false;
    // A link that has been started may still change its kind.
    if (tool_ == Tool::Link && !again)
        emit changed();
    else
        toggleTool(Tool::Link);
}

void Tools::toggleChain()
{
    const bool again = drawsChain();
    chaining_ = true;
    setTool(again ? Tool::Write : Tool::Link);
}

void Tools::enter(Digit digit, Pen pen)
{
    if (ask(digit))
        return;
    session_.act([&, cells = board_.selection()](Game& game) {
        if (pen == Pen::Digit)
            return game.write(cells, digit);
        if (pen == Pen::Corner)
            return game.toggleCornerNote(cells, digit);
        return toggleNote(game, cells, digit);
    });
}

bool Tools::toggleNote(Game& game, const CellSet& cells, Digit digit) const
{
    const bool showsByItself =
        settings_.isOn(Settings::automaticCandidates) || (filter_.contains(digit) && !game.fullyNoted());
    return showsByItself ? game.toggleCandidate(cells, digit) : game.toggleNote(cells, digit);
}

bool Tools::strike(Cell cell, Tap tap)
{
    const DigitSet there = board_.scene().notes[cell.index()] | session_.game().marks(cell).struck;
    if (asking_ || !tap.place || !there.contains(*tap.place))
        return false;
    session_.act([&](Game& game) { return toggleNote(game, {cell}, *tap.place); });
    return true;
}

void Tools::paint(std::optional<Digit> digit)
{
    session_.act([&](Game& game) { return game.paint(board_.selection(), digit, colour_); });
}

void Tools::linkTo(Candidate end)
{
    if (!session_.game().ownPosition().allows(end)) {
        emit notACandidate(end);
        return;
    }
    const auto start = std::exchange(linkStart_, std::nullopt);
    if (start)
        session_.act([&](Game& game) { return game.toggleLink(*start, end, strong_); });
    if (chaining_)
        strong_ = !start || !strong_;
    if (!start || (chaining_ && start != end))
        linkStart_ = end;
    emit changed();
}

bool Tools::ask(Digit digit)
{
    if (!asking_)
        return false;
    if (const auto cell = board_.cursorCell()) {
        setAsking(false);
        emit asked({*cell, digit});
    }
    return true;
}

bool Tools::divert(Digit digit)
{
    if (ask(digit))
        return true;
    const auto cursor = board_.cursorCell();
    if (tool_ == Tool::Colour) {
        paint(digit);
    } else if (tool_ == Tool::Link && cursor) {
        linkTo({*cursor, digit});
    } else if (tool_ == Tool::Filter) {
        filter_ = filter_.contains(digit) ? filter_.without(digit) : filter_ | DigitSet{digit};
        emit changed();
    }
    return tool_ == Tool::Colour || tool_ == Tool::Link || tool_ == Tool::Filter;
}

void Tools::digitClicked(Digit digit)
{
    if (divert(digit))
        return;
    if (tool_ == Tool::Mark) {
        markClicked(digit);
    } else if (hasTarget() && (!digitFirst() || board_.selection().size() > 1)) {
        if (!digitFirst())
            inHand_.reset();
        enter(digit, pen());
    } else {
        inHand_ = inHand_ == digit ? std::nullopt : std::optional(digit);
    }
    emit changed();
}

void Tools::markClicked(Digit digit)
{
    const Marking was = std::exchange(marking_, Marking::Chosen);
    if (marked_ != digit || was == Marking::Assumed) {
        marked_ = digit;
    } else if (was == Marking::Chosen || (board_.selection() - session_.game().grid().filled()).empty()) {
        marked_.reset();
    } else {
        // A cell and then a digit is how one writes, and the next such pair should write too.
        enter(digit, Pen::Digit);
        unmark();
    }
}

void Tools::digitTyped(Digit digit, Qt::KeyboardModifier held)
{
    const bool asNote = held != Qt::NoModifier;
    if (!enabled_ || ((!asNote || tool_ == Tool::Colour) && divert(digit)))
        return;
    const bool onEmptyCell = !(board_.selection() - session_.game().grid().filled()).empty();
    if (asNote) {
        enter(digit, held == Qt::ShiftModifier && settings_.isOn(Settings::cornerNotes) ? Pen::Corner : Pen::Note);
    } else if (tool_ == Tool::Mark && (marked_ != digit || !onEmptyCell)) {
        marked_ = digit;
        marking_ = Marking::Chosen;
    } else if (tool_ != Tool::Mark &&
               (board_.selection().empty() || (digitFirst() && board_.selection().size() == 1))) {
        inHand_ = digit;
    } else {
        if (!digitFirst())
            inHand_.reset();
        enter(digit, pen());
    }
    emit changed();
}

void Tools::cellTapped(Cell cell, Tap tap)
{
    // The second half of a double click would take back what the first half did.
    if (!enabled_ || (tap.doubled && tapActed_))
        return;
    tapActed_ = useTool(cell, tap);
    emit changed();
}

bool Tools::useTool(Cell cell, Tap tap)
{
    const Game& game = session_.game();
    const auto there = game.grid().at(cell);
    if (!digitFirst())
        inHand_.reset();
    if (tool_ == Tool::Link && !asking_) {
        // A click beside the notes means the digit that is picked out.
        const bool onNote = tap.place == tap.note;
        const auto digit =
            !(onNote && tap.note) && picked() && game.ownPosition().allows({cell, *picked()}) ? picked() : tap.note;
        if (digit)
            linkTo({cell, *digit});
        return digit.has_value();
    }
    if (tool_ == Tool::Draw)
        return false;
    if (tool_ == Tool::Strike && !asking_)
        return strike(cell, tap);
    marking_ = there ? Marking::Chosen : Marking::CellChosen;
    if (tool_ == Tool::Mark && there && !asking_) {
        marked_ = there;
        return true;
    }
    if (!asking_ && (inHand_ || (tap.again && (tool_ == Tool::Colour || (tool_ == Tool::Mark && marked_))))) {
        boardPressed();
        return true;
    }
    const bool wanted = tap.again || (settings_.isOn(Settings::keypadAtOnce) && tool_ != Tool::Colour);
    if (wanted && game.playable().contains(cell))
        emit keypadWanted(pen(), tap.again);
    return wanted;
}

void Tools::cellRightTapped(Cell cell, Tap tap)
{
    if (!enabled_)
        return;
    if (tool_ == Tool::Colour)
        paint(tap.note);
    else if (inHand_ && digitFirst())
        enter(*inHand_, notePen());
    else if (!(showsCandidates() && strike(cell, tap)) &&
             !(board_.selection() - session_.game().grid().filled()).empty())
        emit keypadWanted(notePen(), true);
}

void Tools::boardPressed()
{
    const auto digit = inHand_ ? inHand_ : picked();
    const auto cursor = board_.cursorCell();
    if (!enabled_ || !cursor)
        return;
    if (tool_ == Tool::Colour)
        paint(std::nullopt);
    else if (tool_ == Tool::Draw)
        pen_->press();
    else if (digit && tool_ == Tool::Link)
        linkTo({*cursor, *digit});
    else if (digit && tool_ == Tool::Write && session_.game().entry(*cursor).digit == digit)
        erase();
    else if (digit)
        enter(*digit, pen());
}

void Tools::erase()
{
    session_.act([this](Game& game) { return game.erase(board_.selection()); });
}

void Tools::zeroTyped()
{
    const auto& grid = session_.game().rules().plan().annex.free;
    if (enabled_)
        grid && grid->zero ? pen_->write('0') : erase();
}

void Tools::unmark()
{
    marked_.reset();
    filter_ = {};
    setTool(tool_ == Tool::Mark || tool_ == Tool::Filter ? Tool::Write : tool_);
}

void Tools::escape()
{
    if (asking_) {
        setAsking(false);
    } else if (linkStart_) {
        setTool(Tool::Link);
    } else if (tool_ == Tool::Colour || tool_ == Tool::Link || tool_ == Tool::Strike || tool_ == Tool::Draw) {
        setTool(Tool::Write);
    } else if (marked_ || !filter_.empty() || tool_ == Tool::Mark || tool_ == Tool::Filter) {
        unmark();
    } else {
        inHand_.reset();
        emit changed();
        emit escaped();
    }
}

} // namespace pasapas
