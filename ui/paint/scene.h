#pragma once

#include "core/board/puzzle.h"
#include "core/explain/highlights.h"
#include "core/explain/names.h"
#include "core/game/game.h"
#include "core/logic/trail.h"

#include <QImage>

namespace pasapas {

/// All that a board shows, on a screen or anywhere else.
struct Scene {
    explicit Scene(const Puzzle& puzzle = {});
    /// A solve in progress, with its guesses and what depends on them.
    Scene(const Puzzle& puzzle, const Trail& trail);
    /// The player's digits and notes.
    explicit Scene(const Game& game);
    /// Fog covers what those digits have not cleared.
    Scene(const Puzzle& puzzle, const Grid& grid);

    /// The lines, shading and letters of a game.
    void showPen(const Game& game);
    /// Shows every candidate of a position as notes.
    void showCandidates(const Position& position);

    RulesPtr rules;
    std::optional<Plan> draft; ///< Regions and cages being drawn, to show in place of those of the rules.
    QImage traced;             ///< A picture to draw rules over, with a margin of one cell.
    Grid digits;
    CellSet givens;
    std::array<DigitSet, maxCells> notes{};
    std::array<DigitSet, maxCells> corner{};
    bool centred = false;      ///< Notes gather in the middle of each cell, as they always do beside corner notes.
    std::vector<Cell> guesses; ///< Outermost first.
    CellSet supposed;
    std::array<CellSet, colourCount> colours{}; ///< The player's own, on cells
    std::map<Candidate, int> colouredNotes;     ///< and, from 0, on candidates.
    std::vector<DrawnLink> links;
    std::vector<PenStroke> pen;
    CellSet shaded; ///< These two by the player.
    CellSet unshaded;
    std::map<Cell, std::string> letters;
    CellSet clashing;
    CellSet wrong;
    Highlights marks;
    Notation notation = Notation::Letters;
    bool largeLabels = false; ///< To be read from afar, or on a small figure.

    CellSet selected;
    std::optional<Cell> cursor;
    bool shadesHouses = false;          ///< Those of the one selected cell.
    std::optional<Candidate> linkStart; ///< Of a link that is being drawn.
    std::optional<Digit> inHand;        ///< Its copies and notes stand out a little.
    CellSet pointed;                    ///< Lit by pointing at a word.
    std::vector<Cell> origins;          ///< For each cell, where its digit is sliding from; or empty.
    double slide = 1;                   ///< How far those have come, from 0 to 1.
    bool covered = false;               ///< A paused game shows no digits.
    double fade = 1;                    ///< How far the fading digits have gone, from 0 to 1.
    double wave = 0;                    ///< How far the finishing wave has crossed, from 0 to 1.
};

} // namespace pasapas
