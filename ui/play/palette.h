#pragma once

#include "core/game/session.h"
#include "ui/board/board_widget.h"
#include "ui/board/digit_row.h"

namespace pasapas {

/// The digits and the tools under the board, and what they and the board's taps do to the game.
///
/// With a cell selected, a digit goes into it. With none, the digit is taken in hand, and goes into each cell tapped.
class Palette final : public Panel {
    Q_OBJECT

public:
    enum class Tool : std::uint8_t { Write, Note, Mark };

    Palette(Session& session, BoardWidget& board, QWidget* page);

    Tool tool() const { return tool_; }
    std::optional<Digit> inHand() const { return inHand_; }
    std::optional<Digit> marked() const { return marked_; }

    /// While on, the next digit chosen is a question, not a move.
    void setAsking(bool asking);
    bool asking() const { return asking_; }
    /// While it is not 0, digits colour candidates, and Enter or a second click colours cells.
    void setColour(int colour);
    int colour() const { return colour_; }

    /// Takes a tool, or goes back to Write if it is the one in use.
    void toggleTool(Tool tool) { setTool(tool_ == tool ? Tool::Write : tool); }
    void erase();
    /// Puts away one thing: the question, the colour, the marking, or the digit in hand.
    void escape();

signals:
    void asked(pasapas::Candidate candidate);
    void changed();
    /// Esc, with no marking to clear.
    void escaped();

private:
    void retranslateUi() override;
    void refresh();
    void setTool(Tool tool);

    void digitClicked(Digit digit);
    void digitTyped(Digit digit, bool asNote);
    void cellTapped(Cell cell, bool again);
    void boardPressed();
    void unmark();
    /// Returns whether the digit was taken as a question.
    bool ask(Digit digit);
    void enter(Digit digit, bool asNote);
    /// Returns whether the palette is colouring.
    bool paint(std::optional<Digit> digit);
    /// Whether the selection has a cell that a digit could go into.
    bool hasTarget() const;

    Session& session_;
    BoardWidget& board_;
    DigitRow* digits_;
    std::array<QToolButton*, 3> tools_;
    QToolButton* unmark_;
    QToolButton* erase_;
    bool asking_ = false;
    int colour_ = 0;
    Tool tool_ = Tool::Write;
    std::optional<Digit> inHand_;
    std::optional<Digit> marked_;
};

} // namespace pasapas
