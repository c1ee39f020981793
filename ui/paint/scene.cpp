#include "ui/paint/scene.h"

namespace pasapas {

Scene::Scene(const Puzzle& puzzle, const Grid& grid)
    : rules(puzzle.rules), digits(grid), givens(puzzle.givens.filled()), clashing(clashes(*rules, digits))
{
}

Scene::Scene(const Puzzle& puzzle) : Scene(puzzle, puzzle.givens)
{
    if (!puzzle.excluded.empty())
        showCandidates(puzzle.start());
}

Scene::Scene(const Puzzle& puzzle, const Trail& trail) : Scene(puzzle, trail.position().grid())
{
    // A guess that has filled the grid is in doubt no longer.
    if (trail.position().full() && clashing.empty())
        return;
    supposed = trail.supposed();
    for (const Trail::OpenGuess& guess : trail.guesses())
        guesses.push_back(guess.tried.cell);
    if (!puzzle.excluded.empty())
        showCandidates(trail.position());
}

Scene::Scene(const Game& game) : Scene(game.puzzle(), game.grid())
{
    const Position plain(rules, digits);
    if (game.hidesRules())
        clashing = {};
    supposed = game.supposed();
    links = game.links();
    for (const Cell cell : game.playable()) {
        const Entry& entry = game.entry(cell);
        notes[cell.index()] = entry.marks.notes;
        corner[cell.index()] = entry.marks.corner;
        if (entry.marks.colour != 0)
            colours[entry.marks.colour - 1].insert(cell);
        for (int colour = 0; colour < colourCount; ++colour)
            for (const Digit digit : (entry.marks.coloured[colour] & plain.candidates(cell)) - entry.marks.struck)
                colouredNotes[{cell, digit}] = colour;
    }
}

void Scene::showCandidates(const Position& position)
{
    for (const Cell cell : position.emptyCells())
        notes[cell.index()] = position.candidates(cell);
}

} // namespace pasapas
