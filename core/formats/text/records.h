#pragma once

#include "core/formats/roles.h"
#include "core/formats/rule_names.h"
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
    /// Words that are no puzzle's. They may name the next grid, the columns of a list, or a rule of the puzzles around.
    void hear(const QString& words);
    void hearRules(const QString& words);

    /// Nothing more will be added to the grids so far.
    void release();
    std::optional<Reading> take();

private:
    enum class Form : std::uint8_t { Line, Grid };

    /// Rows of letters are no figures, but may be a map of regions. True once they are.
    bool hearLetters(const QString& words);
    /// What the heading of a list calls each of a block's grids, or nothing.
    QStringList namesOf(const Block& block) const;
    bool solvesEarlier(const NamedGrid& grid) const;
    /// Whether it is the solution of a puzzle so far, by its digits or by a heading.
    bool isAnswer(const NamedGrid& grid);
    void addGrid(NamedGrid grid, const WrittenCells& cells, Form form);
    void deliver(Reading reading, Form form);
    Sheet* heldSheet() { return held_ ? held_->sheet() : nullptr; }

    std::optional<NamedGrid> held_; ///< A grid that what follows may add to.
    Form heldForm_ = Form::Grid;
    std::optional<Sheet> second_; ///< Its givens and more: the player's digits if candidates follow, else a puzzle.
    std::optional<std::pair<Puzzle, Form>> last_;
    std::vector<Puzzle> earlier_; ///< The first grids, whose answers may come at the end with no heading.
    Section section_ = Section::Puzzle;
    QString title_;
    QString author_;
    QString heading_;
    QString letters_;
    QStringList header_;  ///< The columns of a list.
    QStringList columns_; ///< Those whose name could be a grid's.
    RuleNames named_;
    bool anyPuzzle_ = false;
    bool amongSolutions_ = false; ///< Full grids that follow that word.
    bool paired_ = false;         ///< Its lines have a puzzle and its solution.
    std::deque<Reading> ready_;
};

} // namespace pasapas
