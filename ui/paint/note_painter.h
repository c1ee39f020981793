#pragma once

#include "ui/paint/easel.h"

#include <map>

namespace pasapas {

/// Paints the notes, the candidates that a step picks out, and the arrows between them.
class NotePainter : Easel {
public:
    explicit NotePainter(const Easel& easel);

    bool empty() const { return std::ranges::all_of(shown_, &DigitSet::empty); }
    QRectF noteRect(Candidate note) const { return geometry_.rect(note, shown_[note.cell.index()]); }
    /// False where a digit is drawn full size.
    bool showsNotes(Cell cell) const { return bare_.contains(cell); }
    /// Where the figures of the notes are, for other marks to keep clear of.
    std::vector<QRectF> figures() const;
    void paint();

private:
    void useNoteFont(const QRectF& rect, bool bold);
    void paintArrows();
    void paintNotes();
    void paintGone();
    QRectF goneRect(Candidate gone) const;

    std::array<DigitSet, maxCells> shown_;
    std::array<DigitSet, maxCells> gone_{};
    std::map<Candidate, Role> roles_;
    CellSet bare_; ///< The cells with no digit drawn full size.
};

} // namespace pasapas
