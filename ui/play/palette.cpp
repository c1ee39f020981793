#include "ui/play/palette.h"

namespace pasapas {

Palette::Palette(Session& session, BoardWidget& board, QWidget* page)
    : session_(session),
      board_(board),
      digits_(new DigitRow(page)),
      tools_{newButton("write"), newButton("note"), newButton("mark")},
      unmark_(newButton("unmark")),
      erase_(newButton("erase"))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    layout->addWidget(digits_);
    QHBoxLayout* row = newRow({tools_[0], tools_[1], tools_[2], unmark_, erase_});
    row->setSpacing(4);
    row->insertSpacing(3, 8);
    layout->addLayout(row);

    for (const Tool tool : {Tool::Write, Tool::Note, Tool::Mark}) {
        QToolButton* button = tools_[static_cast<int>(tool)];
        button->setCheckable(true);
        connect(button, &QToolButton::clicked, this, [this, tool] { setTool(tool); });
    }
    connect(unmark_, &QToolButton::clicked, this, &Palette::unmark);
    connect(erase_, &QToolButton::clicked, this, &Palette::erase);
    connect(digits_, &DigitRow::clicked, this, &Palette::digitClicked);
    connect(digits_, &DigitRow::typed, this, &Palette::digitTyped);
    connect(digits_, &DigitRow::zeroTyped, erase_, &QToolButton::click);
    connect(&board, &BoardWidget::tapped, this, &Palette::cellTapped);
    connect(&board, &BoardWidget::pressed, this, &Palette::boardPressed);
    connect(&session, &Session::changed, this, &Palette::refresh);
    connect(&session, &Session::started, this, [this] {
        inHand_ = marked_ = std::nullopt;
        tool_ = Tool::Write;
        asking_ = false;
        colour_ = 0;
    });
    retranslateUi();
    refresh();
}

void Palette::retranslateUi()
{
    const auto label = [](QToolButton* button, const QString& text, const QString& tip) {
        button->setText(text);
        button->setToolTip(tip);
    };
    label(tools_[0], tr("Write"), tr("Put digits in cells"));
    label(tools_[1], tr("Note"), tr("Jot down small digits (N, or Shift with a digit)"));
    label(tools_[2], tr("Mark the number"), tr("See where a digit can still go (M)"));
    label(unmark_, tr("Unmark"), tr("Clear the marking (Esc)"));
    label(erase_, tr("Erase"), tr("Empty the selected cells (Delete)"));
}

void Palette::refresh()
{
    for (const Tool tool : {Tool::Write, Tool::Note, Tool::Mark})
        tools_[static_cast<int>(tool)]->setChecked(tool == tool_ && colour_ == 0);
    unmark_->setEnabled(marked_.has_value());
    digits_->display(session_.game().rules(), session_.game().grid(), tool_ == Tool::Mark ? marked_ : inHand_);
    emit changed();
}

void Palette::setTool(Tool tool)
{
    tool_ = tool;
    asking_ = false;
    colour_ = 0;
    if (tool == Tool::Mark) {
        const auto cursor = board_.cursorCell();
        if (!marked_)
            marked_ = inHand_ ? inHand_ : cursor ? session_.game().grid().at(*cursor) : std::nullopt;
        inHand_.reset();
    }
    refresh();
}

bool Palette::hasTarget() const
{
    return board_.selection().intersects(session_.game().playable());
}

void Palette::enter(Digit digit, bool asNote)
{
    const CellSet cells = board_.selection();
    session_.act([&](Game& game) { return asNote ? game.toggleNote(cells, digit) : game.write(cells, digit); });
}

void Palette::setAsking(bool asking)
{
    asking_ = asking;
    inHand_.reset();
    refresh();
}

void Palette::setColour(int colour)
{
    colour_ = colour;
    asking_ = false;
    inHand_.reset();
    refresh();
}

bool Palette::paint(std::optional<Digit> digit)
{
    if (colour_ != 0)
        session_.act([&](Game& game) { return game.paint(board_.selection(), digit, colour_); });
    return colour_ != 0;
}

bool Palette::ask(Digit digit)
{
    if (!asking_)
        return false;
    if (const auto cell = board_.cursorCell()) {
        setAsking(false);
        emit asked({*cell, digit});
    }
    return true;
}

void Palette::digitClicked(Digit digit)
{
    if (ask(digit) || paint(digit))
        return;
    if (tool_ == Tool::Mark) {
        marked_ = marked_ == digit ? std::nullopt : std::optional(digit);
    } else if (inHand_ == digit && board_.selection().size() < 2) {
        inHand_.reset();
    } else if (hasTarget() && (!inHand_ || board_.selection().size() > 1)) {
        enter(digit, tool_ == Tool::Note);
    } else {
        inHand_ = digit;
    }
    refresh();
}

void Palette::digitTyped(Digit digit, bool asNote)
{
    if (!isEnabled() || ask(digit) || paint(digit))
        return;
    const bool onEmptyCell = !(board_.selection() - session_.game().grid().filled()).empty();
    if (tool_ == Tool::Mark && !asNote && (marked_ != digit || !onEmptyCell)) {
        marked_ = digit;
    } else if (board_.selection().empty()) {
        inHand_ = tool_ == Tool::Mark ? std::nullopt : std::optional(digit);
    } else {
        if (inHand_)
            inHand_ = digit;
        enter(digit, asNote || tool_ == Tool::Note);
    }
    refresh();
}

void Palette::cellTapped(Cell cell, bool again)
{
    const auto there = session_.game().grid().at(cell);
    if (!isEnabled() || asking_ || (again ? paint(std::nullopt) : colour_ != 0))
        return;
    if (tool_ == Tool::Mark && there)
        marked_ = there;
    else if (inHand_ || (again && tool_ == Tool::Mark && marked_))
        boardPressed();
    else if (again)
        board_.select(std::nullopt);
    refresh();
}

void Palette::boardPressed()
{
    const auto digit = inHand_ ? inHand_ : marked_;
    const auto cursor = board_.cursorCell();
    if (!isEnabled() || paint(std::nullopt) || !digit || !cursor)
        return;
    if (tool_ == Tool::Write && session_.game().entry(*cursor).digit == digit)
        erase();
    else
        enter(*digit, tool_ == Tool::Note);
}

void Palette::erase()
{
    session_.act([this](Game& game) { return game.erase(board_.selection()); });
}

void Palette::unmark()
{
    marked_.reset();
    setTool(tool_ == Tool::Mark ? Tool::Write : tool_);
}

void Palette::escape()
{
    if (asking_) {
        setAsking(false);
        return;
    }
    if (colour_ != 0) {
        setColour(0);
        return;
    }
    if (marked_ || tool_ == Tool::Mark) {
        unmark();
        return;
    }
    inHand_.reset();
    refresh();
    emit escaped();
}

} // namespace pasapas
