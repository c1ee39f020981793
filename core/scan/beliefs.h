#pragma once

#include "core/scan/vision_plugin.h"

namespace pasapas {

/// One way to read a cell. A cost is the negative logarithm of a chance, from 0 for the likeliest of its kind.
struct CellOption {
    int value = 0;
    bool given = false;
    float cost = 0;

    int givenValue() const { return given ? value : 0; }
};

/// Each cell's options, cheapest first, once the rest of the page has had its say: its copies of the same digit, its
/// symmetry, and whether anyone has written on it. A player's digit has only the value that it looks most like.
std::vector<std::vector<CellOption>> weighCells(const GridReading& reading);

} // namespace pasapas
