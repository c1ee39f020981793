#pragma once

#include "ui/paint/geometry.h"
#include "ui/paint/scene.h"

namespace pasapas {

/// Which small digits each cell of a scene shows, and where.
class NoteLayout {
public:
    NoteLayout(const BoardGeometry& geometry, const Scene& scene);

    bool empty() const;
    /// Whether the notes keep clear of dotted outlines and their totals.
    bool caged() const { return caged_; }
    /// The cells with no digit drawn full size.
    const CellSet& bare() const { return bare_; }
    /// The notes, and the candidates that something else needs in view. Corner notes are apart.
    DigitSet shown(Cell cell) const { return shown_[cell.index()]; }
    /// Where a colour or a link finds a candidate: among the notes or, failing that, in its corner.
    QRectF rect(Candidate candidate) const;
    QRectF cornerRect(Candidate note) const;
    /// The height in pixels of the type that fits one of those rectangles.
    double typeSize(const QRectF& rect) const;
    /// The small digit of a cell that is nearest to a point.
    std::optional<Digit> nearest(Cell cell, QPointF point) const;
    /// The digit whose place the point is in. Where each has its own place, it need not be showing.
    std::optional<Digit> placeAt(Cell cell, QPointF point) const;

private:
    bool centred(Cell cell) const { return scene_.centred || !scene_.corner[cell.index()].empty(); }
    /// A cage takes the rim of the cell for its outline, and the top for its total.
    QRectF roomIn(Cell cell) const;
    double cornerRim() const;
    double cornerHeight() const;
    QRectF fixedRect(Candidate candidate) const;
    QRectF centreRect(Candidate candidate) const;

    const BoardGeometry& geometry_;
    const Scene& scene_;
    bool caged_;
    bool twoFigures_; ///< The digits go beyond 9.
    std::array<DigitSet, maxCells> shown_;
    CellSet bare_;
};

} // namespace pasapas
