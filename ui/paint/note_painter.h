#pragma once

#include "ui/paint/layer_painter.h"
#include "ui/paint/note_layout.h"
#include "ui/paint/shapes.h"

#include <map>

namespace pasapas {

/// Paints the notes, the candidates that a step or the player picks out, and the lines between them.
class NotePainter : LayerPainter {
public:
    explicit NotePainter(const LayerPainter& layer);

    bool empty() const { return layout_.empty(); }
    QRectF noteRect(Candidate note) const { return layout_.rect(note); }
    /// False where a digit is drawn full size.
    bool showsNotes(Cell cell) const { return layout_.bare().contains(cell); }
    /// Where the figures of the notes are, for other marks to keep clear of.
    std::vector<QRectF> figures() const;
    void paint();

private:
    /// How a candidate that is picked out looks.
    struct Badge {
        Theme::Pair colours;
        std::optional<Shape> shape{}; ///< With none it is only bold.
        bool removed = false;
    };

    void useNoteFont(const QRectF& rect, bool bold);
    QColor useLinkPen(bool strong);
    void paintLinks();
    void paintArrows();
    void paintBadges();
    void paintNotes();
    void paintGone();
    QRectF goneRect(Candidate gone) const;

    NoteLayout layout_;
    std::array<DigitSet, maxCells> gone_{};
    std::map<Candidate, Badge> badges_;
};

} // namespace pasapas
