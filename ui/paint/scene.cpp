#include "ui/paint/scene.h"

#include "core/board/fog.h"

namespace pasapas {

Scene::Scene(const Puzzle& puzzle, const Grid& grid) : rules(puzzle.rules), digits(grid), givens(puzzle.givens.filled())
{
    if (rules->plan().annex.fog) {
        rules = litPart(puzzle, litCells(puzzle, grid)).rules;
        for (const Cell cell : givens & rules->plan().annex.covered)
            digits.set(cell, std::nullopt);
        givens -= rules->plan().annex.covered;
    }
    clashing = clashes(*rules, digits);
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

Scene::Scene(const Game& game) : Scene(game.known(), game.grid())
{
    const Position plain(rules, digits);
    if (!game.trustsRules())
        clashing = game.plainRepeats();
    supposed = game.supposed();
    links = game.links();
    showPen(game);
    for (const Cell cell : rules->cells())
        for (int colour = 0; colour < colourCount; ++colour)
            if (game.marks(cell).colours[colour])
                colours[colour].insert(cell);
    for (const Cell cell : game.playable()) {
        const Entry& entry = game.entry(cell);
        notes[cell.index()] = entry.marks.notes;
        corner[cell.index()] = entry.marks.corner;
        for (int colour = 0; colour < colourCount; ++colour)
            for (const Digit digit : (entry.marks.coloured[colour] & plain.candidates(cell)) - entry.marks.struck)
                colouredNotes[{cell, digit}] = colour;
    }
}

void Scene::showPen(const Game& game)
{
    for (const Cell cell : rules->cells()) {
        const Marks& own = game.marks(cell);
        pen.insert(pen.end(), own.pen.begin(), own.pen.end());
        if (own.shade != Shade::None)
            (own.shade == Shade::Shaded ? shaded : unshaded).insert(cell);
        if (!own.letters.empty())
            letters[cell] = own.letters;
    }
}

void Scene::showCandidates(const Position& position)
{
    for (const Cell cell : position.emptyCells())
        notes[cell.index()] = position.candidates(cell);
}

} // namespace pasapas
