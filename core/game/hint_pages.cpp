#include "core/game/hint_pages.h"

#include "core/explain/hint_prompts.h"
#include "core/explain/verdict.h"

namespace pasapas {

int HintPages::leadCount() const
{
    switch (advice_.kind) {
    case Advice::Kind::Steps:
    case Advice::Kind::Mistake: return 2;
    case Advice::Kind::Choices: return 0;
    default: return 1;
    }
}

HintPages::Page HintPages::page(int index, Notation notation) const
{
    return index < leadCount() ? leadPage(index, notation) : stepPage(index - leadCount(), notation);
}

HintPages::Page HintPages::leadPage(int index, Notation notation) const
{
    switch (advice_.kind) {
    case Advice::Kind::Steps: return cluePage(index, notation);
    case Advice::Kind::Mistake: return mistakePage(index, notation);
    case Advice::Kind::Answer: {
        const View view = Verdict::on(advice_.start, advice_.about, advice_.verdict, notation);
        return {.told = {.title = tr("Why not?"), .text = view.text, .highlights = view.highlights},
                .more = events_.empty() ? QString() : tr("Show me why")};
    }
    case Advice::Kind::Unread:
        return {{.title = tr("No hint"),
                 .text = Text(tr("A rule that has not been read could overturn any step, so none is offered."))}};
    case Advice::Kind::NoSolution:
        return {{.title = tr("No solution"),
                 .text = Text(tr("The givens of this puzzle cannot all be right, so no hint can help. Check them "
                                 "against the original, or watch the solver to see where they fail."))}};
    default:
        return {
            {.title = tr("The puzzle does not decide"),
             .text = Text(tr("This puzzle has more than one solution, and logic has gone as far as it can. From here, "
                             "choose a digit that fits and go on."))}};
    }
}

HintPages::Page HintPages::cluePage(int index, Notation notation) const
{
    const Event& step = events_.front();
    const Trail trail(advice_.start);
    const HintPrompts clues(step, trail, {notation});
    const View view = index == 0 ? clues.whereToLook() : clues.whatToTry();
    Page page{.told = {.title = index == 0 ? tr("Where to look")
                                           : Names::event(kindOf(step), techniqueOf(step).value_or(Technique())),
                       .remark = tr("hint %1 of 3").arg(index + 1),
                       .text = view.text,
                       .highlights = view.highlights},
              .more = index == 0 ? tr("Tell me more") : tr("Show the answer")};
    if (index > 0) {
        page.earlier = {clues.whereToLook().text};
        page.told.lesson = Topic{techniqueOf(step)};
    }
    return page;
}

Trail HintPages::trailBefore(int step) const
{
    Trail trail(advice_.start);
    for (int earlier = 0; earlier < step && advice_.kind != Advice::Kind::Choices; ++earlier)
        trail.follow(events_[earlier]);
    return trail;
}

QString HintPages::action(Notation notation) const
{
    // It names its cell, because the steps that show why may be about other cells.
    if (advice_.kind == Advice::Kind::Mistake)
        return Composer(advice_.start.rules(), notation)
            .sentence(advice_.mistake.kind == Mistake::Kind::WrongDigit ? tr("Erase {the digit} from {cell}")
                                                                        : tr("Put {the digit} back in {cell}"),
                      {{"cell", advice_.mistake.candidate.cell}, {"digit", advice_.mistake.candidate.digit}})
            .plain();
    const bool writes = advice_.kind == Advice::Kind::Steps && events_.size() > 1;
    return writes ? tr("Write the digit") : tr("Apply");
}

HintPages::Page HintPages::stepPage(int index, Notation notation) const
{
    const Event& step = events_[index];
    const int total = advice_.kind == Advice::Kind::Choices ? 1 : static_cast<int>(events_.size());
    Trail trail = trailBefore(index);
    Page page{.told = explain(step, trail, {notation, GuessReason::Supposition}),
              .more = index + 1 < total ? tr("Next step") : QString(),
              .action = action(notation)};
    if (total > 1) {
        page.told.remark = (tr("step %1 of %2").arg(index + 1).arg(total) + u'\n' + page.told.remark).trimmed();
    } else if (advice_.kind != Advice::Kind::Choices &&
               std::holds_alternative<Supposition>(advice_.proof.front().argument)) {
        page.told.title = tr("Why not?");
        page.told.remark.clear();
        page.told.lesson.reset();
    }
    std::vector<Candidate> supposed;
    supposed.reserve(trail.guesses().size());
    for (const Trail::OpenGuess& guess : trail.guesses())
        supposed.push_back(guess.tried);
    if (!supposed.empty())
        //: {supposed} reads "D2 = 4".
        page.earlier = {Composer(advice_.start.rules(), notation)
                            .sentence(tr("We are supposing {supposed}."), {{"supposed", supposed, Role::Guess}})};
    page.before = trail;
    trail.follow(step);
    page.trail = std::move(trail);
    return page;
}

HintPages::Page HintPages::mistakePage(int index, Notation notation) const
{
    const bool written = advice_.mistake.kind == Mistake::Kind::WrongDigit;
    const Text warning(written ? tr("One of your digits is wrong, and the puzzle cannot be finished while it stays.")
                               : tr("You have crossed out a note that was the right digit for its cell."));
    Page page{.told = {.title = tr("There is a mistake"), .titleRole = Role::Clash, .text = warning}};
    if (index == 0) {
        page.more = tr("Show me where");
        return page;
    }
    const View verdict = Verdict::on(advice_.start, advice_.about, advice_.verdict, notation);
    page.earlier = {warning};
    page.told.text = verdict.text;
    page.told.highlights = verdict.highlights;
    if (!written && advice_.verdict != Answer::Kind::Forced)
        page.told.text = Composer(advice_.start.rules(), notation)
                             .sentence(tr("{the digit} should not be crossed out in {cell}."),
                                       {{"cell", advice_.about.cell}, {"digit", advice_.about.digit}});
    page.told.highlights.frames = {{{advice_.about.cell}, Role::Clash}};
    page.more = events_.empty() ? QString() : tr("Show me why");
    page.action = action(notation);
    return page;
}

std::vector<Candidate> HintPages::taught(int index) const
{
    const int number = index - leadCount();
    if (number < 0 || advice_.kind == Advice::Kind::Mistake)
        return {};
    Trail trail = trailBefore(number);
    trail.follow(events_[number]);
    const auto removals = trail.depth() == 0 ? removalsOf(events_[number]) : std::span<const Candidate>();
    return {removals.begin(), removals.end()};
}

std::optional<Technique> HintPages::techniqueOn(int index) const
{
    if (index >= leadCount())
        return techniqueOf(events_[index - leadCount()]);
    return advice_.kind == Advice::Kind::Steps && index == 1 ? techniqueOf(events_.front()) : std::nullopt;
}

std::optional<Position> HintPages::positionOn(int index) const
{
    const Trail trail = trailBefore(index - leadCount());
    return trail.depth() == 0 ? std::optional(trail.position()) : std::nullopt;
}

bool HintPages::act(int index, Game& game) const
{
    if (advice_.kind == Advice::Kind::Mistake)
        return mend(game, advice_.mistake);
    return game.take(advice_.kind == Advice::Kind::Choices ? std::span(advice_.proof).subspan(index, 1)
                                                           : std::span(advice_.proof));
}

} // namespace pasapas
