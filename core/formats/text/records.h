#pragma once

#include "core/formats/text/block.h"

#include <deque>

namespace pasapas {

/// Makes records of grids and lines in their order. A classic grid may be added to by what follows it: the player's
/// digits, its candidates, its solution, or moves.
class Records {
public:
    enum class Section : std::uint8_t { Puzzle, State, Other };

    void add(const Block& block);
    /// What a line holds that is a record by itself.
    void add(Reading reading);
    /// Simple Sudoku's moves on the latest grid. No digit takes the player's out.
    void enter(Cell cell, std::optional<Digit> digit);
    void strike(Candidate candidate);

    void begin(Section section);
    /// For the next puzzle.
    void setTitle(const QString& title) { title_ = title; }
    void setAuthor(const QString& author) { author_ = author; }

    /// Nothing more will be added to the grids so far.
    void release();
    std::optional<Reading> take();

private:
    enum class Layout : std::uint8_t { Line, Grid };

    /// Nine rows: a digit, several candidates or nothing in each cell.
    struct Marks {
        std::array<DigitSet, maxCells> cells{};
        CellSet entered; ///< Marked as the player's, as in `.sdx`.
        bool hasCandidates = false;

        /// The cells with one digit that is not marked as the player's.
        Grid singles() const;
    };

    static std::variant<Marks, ReadError> marksOf(const Block& block);
    static std::optional<Puzzle> sukakuOf(const Marks& marks);
    void addMarks(const Marks& marks);
    void adoptState(const Grid& state);
    void deliver(Reading reading, Layout layout);

    std::optional<Sheet> held_;   ///< A grid that what follows may add to.
    std::optional<Sheet> second_; ///< Its givens and more: the player's digits if candidates follow, else a puzzle.
    std::optional<std::pair<Puzzle, Layout>> last_;
    Section section_ = Section::Puzzle;
    QString title_;
    QString author_;
    std::deque<Reading> ready_;
};

} // namespace pasapas
