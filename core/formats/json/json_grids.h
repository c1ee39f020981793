#pragma once

#include "core/formats/json/json_text.h"

#include <QJsonArray>

namespace pasapas {

/// What its key says that a grid is.
enum class GridRole : std::uint8_t {
    Unnamed,
    Givens,
    Board, ///< The puzzle, unless the givens stand beside it.
    Progress,
    Notes,
    Solution,
    GivenFlags, ///< Set where a cell is given.
    OpenFlags,  ///< Set where it is not.
    Mask,       ///< One or the other.
};

/// `flags` if the grid has nothing but noughts and ones, or true and false.
GridRole roleOfKey(const QString& key, bool flags);

struct JsonGrid {
    Reading reading;    ///< A size with no usual boxes is a Latin square for now.
    bool flags = false; ///< True and false, as ones and blanks.
};

/// Rows or a flat list of cells. Any list may be as long as a small board's, so that needs to be `expected`.
std::optional<JsonGrid> gridOfArray(const QJsonArray& array, bool expected);

/// A grid with an object for each cell, as a grid for each of their keys. Empty if it is not one.
std::vector<JsonMember> gridsOfCellObjects(const QJsonArray& array);

/// Parts a grid into the givens and the player's digits. What is not given of a full grid is its solution.
/// False if the flags could mean two things, or nothing.
bool applyFlags(Sheet& sheet, const Puzzle& flags, GridRole role);

} // namespace pasapas
