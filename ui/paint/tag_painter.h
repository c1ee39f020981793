#pragma once

#include "ui/paint/note_painter.h"

#include <QCoreApplication>

namespace pasapas {

/// Paints the small numbers that tie a board to its sentences: those of an argument's lines, and those of its boxes.
/// Each goes where it hides least.
class TagPainter : LayerPainter {
    Q_DECLARE_TR_FUNCTIONS(TagPainter)

public:
    /// `taken` is what else must stay in view, besides the notes.
    TagPainter(const LayerPainter& layer, const NotePainter& notes, std::vector<QRectF> taken)
        : LayerPainter(layer), notes_(notes), taken_(std::move(taken))
    {
    }

    void paint();

private:
    void paintLineNumber(Highlights::Number number);
    void paintBoxName(const House& box);
    /// Takes the best of some centres, of which the earlier are preferred.
    QRectF claim(const std::vector<QPointF>& centres, QSizeF size, const QRectF& home);

    const NotePainter& notes_;
    std::vector<QRectF> taken_;
};

} // namespace pasapas
