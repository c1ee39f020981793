#include "ui/tools/palette.h"

#include "core/game/mistakes.h"

namespace pasapas {

Palette::Palette(Tools& tools, const Session& session, const Settings& settings, QWidget* page,
                 PaletteBox::Row commands)
    : tools_(tools),
      session_(session),
      settings_(settings),
      digits_(new DigitPad(page)),
      write_(newButton("write")),
      note_(newButton("note")),
      corner_(newButton("corner")),
      strike_(newButton("strike")),
      mark_(newButton("mark")),
      unmark_(newButton("unmark")),
      erase_(newButton("erase")),
      draw_(newButton("draw"))
{
    using enum Tools::Tool;
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(new PaletteBox(digits_, {{write_, note_, corner_}, {mark_, unmark_}, {erase_, strike_, draw_}},
                                     std::move(commands)));

    for (const auto& [button, tool] : {std::pair(write_, Write), std::pair(note_, Note), std::pair(corner_, Corner),
                                       std::pair(strike_, Strike), std::pair(mark_, Mark), std::pair(draw_, Draw)}) {
        button->setCheckable(true);
        connect(button, &QToolButton::clicked, this, [this, chosen = tool] { tools_.setTool(chosen); });
    }
    connect(unmark_, &QToolButton::clicked, &tools, &Tools::unmark);
    connect(erase_, &QToolButton::clicked, &tools, &Tools::erase);
    connect(digits_, &DigitPad::clicked, &tools, &Tools::digitClicked);
    connect(digits_, &DigitPad::rightClicked, this, [this](Digit digit) { tools_.enter(digit, tools_.notePen()); });
    connect(digits_, &DigitPad::typed, &tools, &Tools::digitTyped);
    connect(digits_, &DigitPad::zeroTyped, &tools, &Tools::zeroTyped);
    connect(&tools, &Tools::changed, this, &Palette::refresh);
    connect(&settings, &Settings::changed, this, &Palette::render);
    for (const auto signal : {&Session::started, &Session::changed, &Session::settled})
        connect(&session, signal, this, &Palette::gameChanged);
    render();
    gameChanged();
}

void Palette::render()
{
    const auto label = [](QToolButton* button, const QString& text, const QString& tip) {
        button->setText(text);
        button->setToolTip(tip);
    };
    const bool corners = settings_.isOn(Settings::cornerNotes);
    label(write_, tr("Write"), tr("Put digits in cells"));
    if (corners)
        label(note_, tr("Centre"), tr("Jot down a cell's candidates in its centre (N, or Ctrl with a digit)"));
    else
        label(note_, tr("Note"), tr("Jot down small digits (N, or Shift with a digit)"));
    label(corner_, tr("Corner"), tr("Jot down a digit's places in the corners of cells (X, or Shift with a digit)"));
    corner_->setVisible(corners);
    label(strike_, tr("Strike"), tr("Click a note to strike it, and again to restore it (R, or the right button)"));
    label(mark_, tr("Mark the number"), tr("See where a digit can still go (M)"));
    label(unmark_, tr("Unmark"), tr("Clear the marking (Esc)"));
    label(draw_, tr("Draw"), tr("Draw lines and borders, shade and colour cells, or write letters (Q)"));
    label(erase_, tr("Erase"), tr("Empty the selected cells (Delete)"));
    refresh();
}

void Palette::setPlaying(bool playing)
{
    playing_ = playing;
    refresh();
}

void Palette::pointAt(FirstHourTeller::Control control)
{
    using Control = FirstHourTeller::Control;
    for (const auto& [button, named] :
         {std::pair(write_, Control::Write), {note_, Control::Note}, {mark_, Control::Mark}})
        if (button->property("pointed").toBool() != (named == control)) {
            button->setProperty("pointed", named == control);
            restyle(button);
        }
}

void Palette::gameChanged()
{
    const Game& game = session_.game();
    const Grid grid = game.grid();
    // Finding the wrong digits may take a search, so it waits until some digit could be ticked.
    bool anyPlaced = false;
    for (const Digit digit : game.rules().digits())
        anyPlaced =
            anyPlaced || grid.cellsWith(digit).size() * game.rules().digits().size() == game.rules().cellCount();
    digits_->display(game.rules(), grid, std::nullopt, anyPlaced ? wrongCells(game) : CellSet());
    refresh();
}

void Palette::refresh()
{
    using enum Tools::Tool;
    const Tools::Tool tool = tools_.tool();
    write_->setChecked(tool == Write);
    note_->setChecked(tool == Note);
    corner_->setChecked(tool == Corner);
    strike_->setChecked(tool == Strike);
    strike_->setVisible(tool == Strike || (playing_ && tools_.showsCandidates()));
    draw_->setChecked(tool == Draw);
    // Only a setter's own rules call for it.
    draw_->setVisible(tool == Draw || !session_.game().rules().plan().annex.empty());
    mark_->setChecked(tool == Mark || tool == Filter);
    for (QWidget* part :
         std::initializer_list<QWidget*>{digits_, write_, note_, corner_, strike_, mark_, erase_, draw_})
        part->setEnabled(playing_);
    unmark_->setEnabled(playing_ && (tools_.marked() || !tools_.filter().empty()));
    const auto chosen = tool == Mark ? tools_.marked() : tools_.inHand();
    digits_->check(tool == Filter ? tools_.filter() : chosen ? DigitSet{*chosen} : DigitSet());
}

} // namespace pasapas
