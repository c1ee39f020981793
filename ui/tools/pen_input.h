#pragma once

#include "core/game/session.h"
#include "ui/board/board_widget.h"

namespace pasapas {

/// What the pointer and the keys do on the board while the Draw tool is in use.
class PenInput final : public QObject {
    Q_OBJECT

public:
    enum class Nib : std::uint8_t { Line, Border, Shade, Circle, Letter, Colour };

    PenInput(Session& session, BoardWidget& board, QObject* parent);

    /// Nothing while another tool is in use.
    std::optional<Nib> nib() const { return nib_; }
    void setNib(std::optional<Nib> nib);
    bool hasColour() const { return nib_ == Nib::Line || nib_ == Nib::Border || nib_ == Nib::Colour; }
    int colour() const { return colour_; }
    void setColour(int colour) { colour_ = colour; }
    /// What is being drawn, and will be one move when the button is let go.
    const std::vector<PenStroke>& pending() const { return pending_; }

    /// Uses the nib on the selected cells: a line through them, a border round them, their shading or a colour.
    void press();
    void write(char letter);

signals:
    void moved();

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    /// These two return whether the event was the pen's.
    bool takeKey(QEvent* event);
    bool takePointer(QEvent* event);
    /// The middle of a cell or, for a border, the corner that is nearest.
    Point nodeNear(Point place) const;
    void dragTo(Point place);
    void lift(Point place);
    const Plan& plan() const { return session_.game().rules().plan(); }

    Session& session_;
    BoardWidget& board_;
    std::optional<Nib> nib_;
    int colour_ = 1;
    std::optional<Point> node_; ///< Where the pen is, while it is down.
    std::vector<PenStroke> pending_;
};

} // namespace pasapas
