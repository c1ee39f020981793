#pragma once

#include "core/formats/reading.h"
#include "core/formats/written_cell.h"

// Files hold grids that are not puzzles: solutions, masks, regions, the player's progress. Text and JSON alike tell
// them here, by their cells and by what they are called.

namespace pasapas {

/// What its name says that a grid is. Of two that go together, the later of these is the puzzle.
enum class GridRole : std::uint8_t {
    Flags,      ///< Noughts and ones, of no known meaning.
    Mask,       ///< Set where a cell is given, or where it is not.
    OpenFlags,  ///< Set where it is not.
    GivenFlags, ///< Set where it is.
    Regions,
    Notes, ///< Or anything else that a program keeps for each cell.
    Solution,
    Progress,
    Unnamed,
    Board, ///< The puzzle, unless the givens stand beside it.
    Givens,
};

/// In lower case, without spaces, dashes or underscores.
QString plainKey(const QString& key);
GridRole roleOfName(const QString& name, bool flags = false);

bool isFull(const Puzzle& grid);
/// Whether a grid has every given of a puzzle that has some, on the same board.
bool isStageOf(const Puzzle& grid, const Puzzle& puzzle);

/// Whether its digits in those cells leave just one solution.
bool areProperGivens(const Puzzle& grid, const CellSet& cells);

/// A grid under a key, a label or a heading.
struct NamedGrid {
    Reading reading;
    QString name{};
    bool truths = false; ///< It was written as true and false.

    Sheet* sheet() { return std::get_if<Sheet>(&reading); }
    const Sheet* sheet() const { return std::get_if<Sheet>(&reading); }
    bool full() const { return sheet() != nullptr && isFull(sheet()->puzzle); }
    bool flags() const;
    /// Flags that nobody could have typed as a faulty puzzle.
    bool onlyFlags() const { return flags() && (truths || sheet()->puzzle.givens.filled().size() > maxDigits); }
    /// By its cells, or else its name.
    GridRole role() const;

    /// Takes in another grid, if it is only something about the same puzzle, or this one is. `together` if the two
    /// stand in one record, which is then proof enough.
    bool join(const NamedGrid& other, bool together);
    /// Only these are given. The other digits are the player's, or of a full grid its solution.
    void keepOnly(const CellSet& givens);
    /// Where some of its cells are stressed, those or the others may be a puzzle by themselves, and then are its
    /// givens.
    void partByStress(const WrittenCells& cells);

private:
    bool takeIn(const NamedGrid& other, bool together);
};

} // namespace pasapas
