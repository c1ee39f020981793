#pragma once

#include "core/board/plan.h"

// A setter publishes a drawing and a text, and names almost no rule in a way that a program could read. Recognising
// finds the rules again, after a reader has put the drawing in a plan's annex:
//
//     drawings -> Motifs ---+
//                           +-> Meanings that the text names -> those that the solution keeps -> constraints
//     text -> Mentions -----+
//
// Key words misread, and drawings mislead, so neither is believed alone. A meaning must hold for every drawing of its
// motif. Where a file has no solution the constraints are a guess, which counts only if they give just one.

namespace pasapas {

/// Adds the rules that the annex states. First it takes off those that the setter's solution breaks, which stay as
/// drawings, and makes a free grid of a board that is no sudoku. The givens are 0 for a blank.
void recognise(Plan& plan, std::vector<int>& givens);

/// For a given that is no digit of the board. The plan must have a free grid.
void printGiven(Plan& plan, Cell cell, std::string text);

} // namespace pasapas
