#pragma once

#include "core/game/session.h"
#include "ui/board/board_widget.h"
#include "ui/common/settings.h"
#include "ui/tools/pen_input.h"

namespace pasapas {

/// The tool in use, and what a digit or a tap does to the game with it.
///
/// A click selects, and a digit goes into the selection. Only with Digit first switched on does a click write, and only
/// with the Strike tool, or the right button, does it strike a note.
class Tools final : public QObject {
    Q_OBJECT

public:
    enum class Tool : std::uint8_t { Write, Note, Corner, Strike, Mark, Filter, Colour, Link, Draw };
    /// How a digit goes into a cell.
    enum class Pen : std::uint8_t { Digit, Note, Corner };

    Tools(Session& session, const Settings& settings, BoardWidget& board, QObject* parent);

    /// Off while the game is paused or solved.
    void setEnabled(bool enabled);

    /// While it is, Enter and Space belong to the page.
    void setPressHeld(bool held) { pressHeld_ = held; }

    Tool tool() const { return tool_; }
    void setTool(Tool tool);
    /// Takes a tool, or goes back to Write if it is the one in use.
    void toggleTool(Tool tool) { setTool(tool_ == tool ? Tool::Write : tool); }
    Pen pen() const
    {
        return tool_ == Tool::Note || tool_ == Tool::Strike ? Pen::Note
               : tool_ == Tool::Corner                      ? Pen::Corner
                                                            : Pen::Digit;
    }

    /// Its copies stand out, and Enter writes it.
    std::optional<Digit> inHand() const { return inHand_; }
    /// These two outlast their tools, and at most one of them is set.
    std::optional<Digit> marked() const { return marked_; }
    DigitSet filter() const { return filter_; }
    /// The one digit that is marked or filtered, if there is just one.
    std::optional<Digit> picked() const { return marked_ ? marked_ : filter_.only(); }
    /// Whether the board shows every candidate, as notes or by themselves.
    bool showsCandidates() const
    {
        return settings_.isOn(Settings::automaticCandidates) || session_.game().fullyNoted();
    }

    /// While on, the next digit chosen is a question, not a move.
    void setAsking(bool asking);
    bool asking() const { return asking_; }

    /// From 1, or 0 with another tool.
    int colour() const { return tool_ == Tool::Colour ? colour_ : pen_->hasColour() ? pen_->colour() : 0; }
    /// For the pen while that has a colour, and otherwise with the Colour tool.
    void takeColour(int colour);
    PenInput& penInput() const { return *pen_; }
    void takeNib(PenInput::Nib nib);
    /// Takes the Draw tool with that nib, or puts it away.
    void toggleNib(PenInput::Nib nib) { pen_->nib() == nib ? setTool(Tool::Write) : takeNib(nib); }
    bool drawsLinks(bool strong) const { return tool_ == Tool::Link && !chaining_ && strong_ == strong; }
    /// Each link then starts where the last ended, and is of the other kind.
    bool drawsChain() const { return tool_ == Tool::Link && chaining_; }
    void toggleChain();
    /// Takes the tool for that kind of link, or puts it away.
    void toggleLinks(bool strong);
    std::optional<Candidate> linkStart() const { return linkStart_; }

    void digitClicked(Digit digit);
    void digitTyped(Digit digit, Qt::KeyboardModifier held);
    /// Puts a digit in the selection whatever the tool, unless it is asked about.
    void enter(Digit digit, Pen pen);
    /// The pen of the right button.
    Pen notePen() const { return tool_ == Tool::Corner ? Pen::Corner : Pen::Note; }
    void erase();
    /// It erases, but on a board that has a 0.
    void zeroTyped();
    void unmark();
    /// Puts away one thing: the question, a half-drawn link, the drawing tool, the marking, or the digit in hand.
    void escape();

signals:
    void changed();
    void asked(pasapas::Candidate candidate);
    void keypadWanted(pasapas::Tools::Pen pen, bool toggle);
    /// A link cannot end there.
    void notACandidate(pasapas::Candidate candidate);
    /// Esc, with nothing more to put away.
    void escaped();

private:
    void reset();
    void settingsChanged();
    bool digitFirst() const { return settings_.isOn(Settings::digitFirst); }
    /// Whether the selection has a cell that a digit could go into.
    bool hasTarget() const { return board_.selection().intersects(session_.game().playable()); }

    void markClicked(Digit digit);
    void cellTapped(Cell cell, Tap tap);
    /// Returns whether the tap did anything but select.
    bool useTool(Cell cell, Tap tap);
    void cellRightTapped(Cell cell, Tap tap);
    /// Strikes the note that was hit, or restores the struck one whose place it is. Returns whether there was either.
    bool strike(Cell cell, Tap tap);
    bool toggleNote(Game& game, const CellSet& cells, Digit digit) const;
    void boardPressed();
    /// Returns whether the digit went to a question, a colour, a link or the filter.
    bool divert(Digit digit);
    bool ask(Digit digit);
    void paint(std::optional<Digit> digit);
    void linkTo(Candidate end);

    Session& session_;
    const Settings& settings_;
    BoardWidget& board_;
    PenInput* pen_;
    PenInput::Nib nib_ = PenInput::Nib::Line; ///< The last one used.
    bool enabled_ = true;
    bool pressHeld_ = false;
    bool asking_ = false;
    bool tapActed_ = false;
    /// How the marked digit came to be so, which decides what a click on it does.
    enum class Marking : std::uint8_t { Assumed, Chosen, CellChosen } marking_ = Marking::Chosen;
    bool wasDigitFirst_;
    Tool tool_ = Tool::Write;
    int colour_ = 1;
    bool strong_ = true;
    bool chaining_ = false;
    std::optional<Digit> inHand_;
    std::optional<Digit> marked_;
    DigitSet filter_;
    std::optional<Candidate> linkStart_;
};

} // namespace pasapas
