#include "ui/print/worked_solution.h"

#include "core/explain/composer.h"
#include "core/logic/grading.h"
#include "core/logic/hint.h"

#include <set>

namespace pasapas {

/// Goes from hint to hint, so that no step is idle. A single is notable the first time that its kind is used, and when
/// a harder step has led to it.
std::vector<WorkedStep> WorkedSolution::of(const Puzzle& puzzle, Notation notation, const std::stop_token& stop)
{
    constexpr std::size_t stepLimit = 300;
    const Composer composer(*puzzle.rules, notation);
    std::vector<WorkedStep> worked;
    std::vector<Candidate> routine;
    std::set<Technique> seen;
    for (Position position = properStart(puzzle); !position.full() && !stop.stop_requested();) {
        const std::vector<Event> hint = eventsOf(findHint(position, {}, {stop}));
        if (worked.size() + hint.size() > stepLimit) {
            worked.push_back(
                {Scene(puzzle, position.grid()),
                 {.title = tr("Too long for paper"),
                  .text =
                      Text(tr("From here the puzzle needs more than %1 steps in all. Watch the solver for the rest.")
                               .arg(stepLimit))}});
            break;
        }
        // The steps go unnumbered on the trail, since on paper they are numbered otherwise.
        Trail trail(position);
        for (const Event& step : hint) {
            const Trail before = trail;
            trail.follow(step, 0);
            if (const auto technique = techniqueOf(step);
                hint.size() == 1 && isSingle(*technique) && !seen.insert(*technique).second) {
                routine.push_back(placementsOf(step).front());
                worked.back().routine = composer.sentence(tr("Then, each as the only choice left: {digits}."),
                                                          {{"digits", routine, Role::Placed}});
                continue;
            }
            routine.clear();
            worked.push_back({Scene(puzzle, trail), explain(step, before, {notation, GuessReason::Supposition})});
            worked.back().told.nameBoxes(*puzzle.rules);
            worked.back().scene.marks = worked.back().told.highlights;
            worked.back().scene.notation = notation;
        }
        position = trail.position();
    }
    return worked;
}

} // namespace pasapas
