#pragma once

#include "core/vision/lattice.h"

// How well the cells of a lattice are ruled, and so which of them are a grid.
namespace pasapas::vision {

inline constexpr int classicSize = 9;
inline constexpr int classicBox = 3;

/// The mean presence of each sort of line in a square of cells. Only a 9×9 is expected to have boxes.
struct Ruling {
    Ruling(const Lattice& lattice, const cv::Rect& cells);

    float score() const;

    float thin = 0;
    float boxes = 0;
    float border = 0;
    float emphasis = 0; ///< How much stronger the lines of the boxes are than the rest, as a logarithm.
};

/// What weighs grids of two sizes: the lines that are there less those that are not, and how common the size is.
float evidenceOf(int size, float score);
/// Empty if there is none. A glare or the picture's edge may hide a row or two, and a caption may pass for one.
cv::Rect bestRuledSquare(const Lattice& lattice);

/// Part of a larger grid looks like a whole one, but its lines go on both across and down.
bool goesOn(const Lattice& lattice, const cv::Rect& cells);
/// So do its boxes, but they have lines within them.
bool hasFinerLines(const Lattice& lattice, const cv::Rect& cells);
/// A quick look at a new lattice, for whether its lines are about where it has them.
bool isEvenlyDivided(const Lattice& lattice);

} // namespace pasapas::vision
