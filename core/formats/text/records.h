#pragma once

#include "core/formats/text/block.h"

#include <deque>

namespace pasapas {

/// Makes records of blocks in their order. A grid may be added to by what follows it: the player's digits, its
/// candidates, or moves. A solution or a mask that goes with a puzzle is not another.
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

    /// These are for the next puzzle.
    void setTitle(const QString& title) { title_ = title; }
    void setAuthor(const QString& author) { author_ = author; }
    void setHeading(const QString& heading) { heading_ = heading; }

    /// Nothing more will be added to the grids so far.
    void release();
    /// Nor will there be any more.
    void finish();
    std::optional<Reading> take();

private:
    enum class Form : std::uint8_t { Line, Grid };

    void addGrid(Sheet sheet, const WrittenCells& cells);
    void deliver(Reading reading, Form form);

    std::optional<Sheet> held_;   ///< A grid that what follows may add to.
    std::optional<Sheet> second_; ///< Its givens and more: the player's digits if candidates follow, else a puzzle.
    std::optional<Sheet> answer_; ///< One that is called a solution, before any puzzle. It is read if none follows.
    std::optional<std::pair<Puzzle, Form>> last_;
    Section section_ = Section::Puzzle;
    QString title_;
    QString author_;
    QString heading_;
    bool anyPuzzle_ = false;
    bool amongAnswers_ = false; ///< Full grids that follow the word “solution”.
    std::deque<Reading> ready_;
};

} // namespace pasapas
