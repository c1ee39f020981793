#include "ui/play/hint_pages.h"

#include "core/explain/clues.h"

namespace pasapas {

int HintPages::clueCount() const
{
    return advice_.kind == Advice::Kind::Steps ? 2 : advice_.kind == Advice::Kind::Mistake ? 1 : 0;
}

int HintPages::count() const
{
    return clueCount() + std::max(1, static_cast<int>(advice_.steps.size()));
}

HintPages::Page HintPages::page(int index, Notation notation) const
{
    switch (advice_.kind) {
    case Advice::Kind::Steps:
        return index < clueCount() ? cluePage(index, notation) : stepPage(index - clueCount(), notation);
    case Advice::Kind::Mistake: return mistakePage(index, notation);
    case Advice::Kind::NoSolution:
        return {{.title = tr("No solution"),
                 .text = Text(tr("The givens of this puzzle cannot all be right, so no hint can help. Check them "
                                 "against the original, or watch the solver to see where they fail."))}};
    case Advice::Kind::Undecided: break;
    }
    return {{.title = tr("The puzzle does not decide"),
             .text = Text(tr("This puzzle has more than one solution, and logic has gone as far as it can. From here, "
                             "choose a digit that fits and go on."))}};
}

HintPages::Page HintPages::cluePage(int index, Notation notation) const
{
    const Step& step = advice_.steps.front();
    const Trail trail(advice_.start);
    const Clues clues(step, trail, {notation});
    const View view = index == 0 ? clues.whereToLook() : clues.whatToTry();
    Page page{.told = {.title = index == 0 ? tr("Where to look") : Names::technique(step.technique),
                       .remark = tr("hint %1 of 3").arg(index + 1),
                       .text = view.text,
                       .highlights = view.highlights},
              .more = index == 0 ? tr("Tell me more") : tr("Show the answer")};
    if (index > 0)
        page.earlier = {clues.whereToLook().text};
    return page;
}

HintPages::Page HintPages::stepPage(int index, Notation notation) const
{
    const int total = static_cast<int>(advice_.steps.size());
    Trail trail(advice_.start);
    for (int earlier = 0; earlier < index; ++earlier)
        trail.follow(advice_.steps[earlier]);
    Page page{.told = explain(advice_.steps[index], trail, {notation, GuessReason::Supposition}),
              .more = index + 1 < total ? tr("Next step") : QString(),
              .action = tr("Apply")};
    if (total > 1)
        page.told.remark = tr("step %1 of %2").arg(index + 1).arg(total);
    trail.follow(advice_.steps[index]);
    page.trail = std::move(trail);
    return page;
}

HintPages::Page HintPages::mistakePage(int index, Notation notation) const
{
    const bool written = advice_.mistake.kind == Mistake::Kind::WrongDigit;
    const auto [cell, digit] = advice_.mistake.candidate;
    const Text warning(written ? tr("One of your digits is wrong, and the puzzle cannot be finished while it stays.")
                               : tr("You have crossed out a note that was the right digit for its cell."));
    Page page{.told = {.title = tr("There is a mistake"), .titleRole = Role::Clash, .text = warning}};
    if (index == 0) {
        page.more = tr("Show me where");
        return page;
    }
    page.earlier = {warning};
    page.told.text = Composer(advice_.start.rules(), notation)
                         .sentence(written ? tr("{cell} cannot be {digit}.")
                                           : tr("{the digit} should not be crossed out in {cell}."),
                                   {{"cell", cell, Role::Clash}, {"digit", digit, Role::Clash}});
    page.told.highlights.frames = {{{cell}, Role::Clash}};
    page.action = written ? tr("Erase it") : tr("Put it back");
    return page;
}

bool HintPages::act(Game& game) const
{
    if (advice_.kind == Advice::Kind::Steps)
        return game.take(advice_.steps);
    const auto [cell, digit] = advice_.mistake.candidate;
    return advice_.mistake.kind == Mistake::Kind::WrongDigit ? game.erase({cell}) : game.toggleNote({cell}, digit);
}

} // namespace pasapas
