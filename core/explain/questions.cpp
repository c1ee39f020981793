#include "core/explain/questions.h"

#include "core/explain/hint_prompts.h"

namespace pasapas {

Explanation Questions::before(const Event& event) const
{
    View view;
    switch (kindOf(event)) {
    case EventKind::Step:
        view = HintPrompts(event, trail, voice).whereToLook();
        // Without what was ruled out before, the board would deny the question.
        recall(std::get<Step>(event), view.highlights);
        break;
    case EventKind::Guess: view = beforeGuess(std::get<Guess>(event).tried.cell); break;
    case EventKind::DeadEnd: view = beforeDeadEnd(std::get<DeadEnd>(event).unmet); break;
    case EventKind::Backtrack: view = {say(tr("We are at a dead end: what must we take back?"))}; break;
    }
    return {.title = tr("What comes next?"), .text = view.text, .highlights = view.highlights};
}

View Questions::beforeGuess(Cell cell) const
{
    return {say(tr("Look at {cell}: which digits could go there, and can we tell which is right?"), {{"cell", cell}}),
            {.frames = {{{cell}, Role::Extra}}}};
}

View Questions::beforeDeadEnd(const Premise& unmet) const
{
    const auto* held = std::get_if<HousePremise>(&unmet);
    if (held != nullptr)
        return {say(tr("Look at {house}: where can {the digit} go?"), {{"house", held->house}, {"digit", held->digit}}),
                {.houses = {held->house}}};
    const CellSet cells = cellsOf(rules, unmet);
    return {say(std::holds_alternative<CellPremise>(unmet) ? tr("Look at {cells}: which digit can go there?")
                : relationOf(rules, unmet).total()         ? tr("Look at the framed cells: can they make their total?")
                                                           : tr("Look at the framed cells: can they keep their rule?"),
                {{"cells", cells}}),
            {.frames = {{cells, Role::Extra}}}};
}

} // namespace pasapas
