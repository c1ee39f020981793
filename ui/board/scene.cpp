#include "ui/board/scene.h"

namespace pasapas {

Scene::Scene(const Puzzle& puzzle)
    : rules(puzzle.rules), digits(puzzle.givens), givens(digits.filled()), clashing(clashes(*rules, digits))
{
}

Scene::Scene(const Puzzle& puzzle, const Trail& trail)
    : rules(puzzle.rules),
      digits(trail.position().grid()),
      givens(puzzle.givens.filled()),
      supposed(trail.supposed()),
      clashing(clashes(*rules, digits))
{
    for (const Trail::OpenGuess& guess : trail.guesses())
        guesses.push_back(guess.tried.cell);
}

} // namespace pasapas
