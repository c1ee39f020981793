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
    case Advice::Kind::Answer: return verdictPage(notation);
    case Advice::Kind::Basics: return basicsPage();
    case Advice::Kind::Reminder: return reminderPage(notation);
    case Advice::Kind::Limit:
        if (advice_.partial || advice_.fogged)
            return {{.title = tr("Over to you"),
                     .text = caveat() + Text(tr("They give no short step here, and the setter probably meant you to "
                                                "use the rest. A longer search may still find a way."))}};
        return {{.title = tr("Nothing short here"),
                 .text = Text(tr("No way on has been found so far. A longer search may find one, but it will not be "
                                 "short."))}};
    case Advice::Kind::Unread:
        return {{.title = tr("No hint"),
                 .text = Text(tr("A rule that has not been read could overturn any step, so none is offered."))}};
    case Advice::Kind::NoSolution:
        return {{.title = tr("No solution"),
                 .text = Text(tr("The givens of this puzzle cannot all be right, so no hint can help. Check them "
                                 "against the original, or watch the solver to see where they fail."))}};
    default:
        if (advice_.partial || advice_.fogged)
            return {{.title = tr("Over to you"),
                     .text = caveat() + Text(advice_.partial ? tr("They go no further here. The next step needs a rule "
                                                                  "that only the setter's text gives.")
                                                             : tr("They go no further here. The next step may need a "
                                                                  "clue that the fog partly covers."))}};
        return {
            {.title = tr("The puzzle does not decide"),
             .text = Text(tr("This puzzle has more than one solution, and logic has gone as far as it can. From here, "
                             "choose a digit that fits and go on."))}};
    }
}

Text HintPages::caveat() const
{
    return Text(advice_.partial && advice_.fogged
                    ? tr("Hints use only the clues in view, and only the rules that were recognised.")
                : advice_.partial ? tr("Hints use only the rules that were recognised, and this puzzle has more.")
                : advice_.fogged  ? tr("Hints use only the clues in view.")
                                  : QString());
}

View HintPages::verdict(Notation notation) const
{
    View view = Verdict::on(advice_.start, advice_.about, advice_.verdict, notation);
    const bool mistake = advice_.kind == Advice::Kind::Mistake;
    // What the known rules leave open, the others or the setter's solution have decided.
    if (advice_.verdict == Answer::Kind::Possible && (mistake || advice_.partial || advice_.fogged))
        view.text =
            Composer(advice_.start.rules(), notation)
                .sentence(mistake ? tr("[removed|{cell} is not {digit}] in the setter's solution. The clues "
                                       "that Pas a Pas can use do not show why.")
                                  : tr("The clues that Pas a Pas can use do not settle whether {cell} is {digit}."),
                          {{"cell", advice_.about.cell}, {"digit", advice_.about.digit}});
    return view;
}

Text HintPages::apology() const
{
    return advice_.limit ? Text(tr("No short proof has been found so far.")) : Text();
}

HintPages::Page HintPages::verdictPage(Notation notation) const
{
    const View view = verdict(notation);
    return {.told = {.title = tr("Why not?"), .text = view.text + apology(), .highlights = view.highlights},
            .more = events_.empty() ? QString() : tr("Show me why")};
}

HintPages::Page HintPages::reminderPage(Notation notation) const
{
    Page page{.told = {.title = tr("Still in your notes")}, .action = tr("Strike them")};
    CellSet cells;
    for (const Candidate stale : advice_.stale) {
        cells.insert(stale.cell);
        page.told.highlights.candidates.push_back({stale, Role::Removed});
    }
    page.told.text =
        Composer(advice_.start.rules(), notation)
            .sentence(tr("An earlier hint ruled out the red candidates in {cells}. Strike them before you go on."),
                      {{"cells", cells, Role::Removed}});
    return page;
}

HintPages::Page HintPages::basicsPage() const
{
    int struck = 0;
    for (const Line& line : advice_.proof)
        struck += static_cast<int>(removalsOf(line).size());
    return {{.title = tr("Clear the basics"),
             .text = Text(events_.empty() ? tr("There is nothing basic to strike here.")
                                          : tr("%n candidate(s) struck, as one move that Undo takes back. Choose a "
                                               "step to see it.",
                                               nullptr, struck))}};
}

bool HintPages::triesCandidate(const Event& event) const
{
    const auto technique = techniqueOf(event);
    return (advice_.kind == Advice::Kind::Answer || advice_.kind == Advice::Kind::Mistake) && technique &&
           familyOf(*technique) == Family::Net && &event == &events_.back() &&
           advice_.verdict == Answer::Kind::RuledOut &&
           std::holds_alternative<Supposition>(advice_.proof.back().argument);
}

void HintPages::markIfNew(const Event& event, Page& page) const
{
    const auto* step = std::get_if<Step>(&event);
    if (step != nullptr && known_ && !known_->contains(step->technique) && !triesCandidate(event))
        page.novelty = *step;
}

HintPages::Page HintPages::cluePage(int index, Notation notation) const
{
    const Event& step = events_.front();
    const Trail trail(advice_.start);
    const HintPrompts clues(step, trail, {.notation = notation, .noted = advice_.noted});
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
        markIfNew(step, page);
    } else if (advice_.farFromDigit) {
        page.told.text = Text(tr("The next digit takes a long argument, so here is just one step.")) + page.told.text;
    }
    if (index == 0 && advice_.partial)
        page.earlier = {caveat()};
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
    if (advice_.kind == Advice::Kind::Basics)
        return {};
    const bool writes =
        advice_.kind == Advice::Kind::Steps && events_.size() > 1 && !placementsOf(advice_.proof.back()).empty();
    return writes ? tr("Write the digit") : tr("Apply");
}

HintPages::Page HintPages::stepPage(int index, Notation notation) const
{
    const Event& step = events_[index];
    const bool listed = advice_.kind == Advice::Kind::Choices || advice_.kind == Advice::Kind::Basics;
    const int total = listed ? 1 : static_cast<int>(events_.size());
    const auto technique = techniqueOf(step);
    const Voice voice{.notation = notation,
                      .guesses = GuessReason::Supposition,
                      .brief = known_ && technique && known_->contains(*technique),
                      .noted = advice_.noted};
    Trail trail = trailBefore(index);
    Page page{.told = explain(step, trail, voice),
              .more = index + 1 < total ? tr("Next step") : QString(),
              .action = action(notation)};
    markIfNew(step, page);
    if (triesCandidate(step)) {
        page.told.title = tr("Why not?");
        page.told.remark.clear();
        page.told.lesson.reset();
    }
    if (total > 1)
        page.told.remark = (tr("step %1 of %2").arg(index + 1).arg(total) + u'\n' + page.told.remark).trimmed();
    // A digit placed rules the candidate out without a word.
    if (advice_.verdict == Answer::Kind::RuledOut && index + 1 == total && !placementsOf(step).empty()) {
        page.told.conclusion +=
            Verdict::after(advice_.proof, advice_.start, advice_.about, advice_.verdict, notation).text;
        page.told.highlights.frames.push_back({{advice_.about.cell}, Role::Clash});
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
    const View view = verdict(notation);
    page.earlier = {warning};
    page.told.text = view.text;
    page.told.highlights = view.highlights;
    if (!written && advice_.verdict != Answer::Kind::Forced)
        page.told.text = Composer(advice_.start.rules(), notation)
                             .sentence(tr("{the digit} should not be crossed out in {cell}."),
                                       {{"cell", advice_.about.cell}, {"digit", advice_.about.digit}});
    page.told.text += apology();
    page.told.highlights.frames = {{{advice_.about.cell}, Role::Clash}};
    page.more = events_.empty() ? QString() : tr("Show me why");
    page.action = action(notation);
    return page;
}

std::vector<Candidate> HintPages::taught(int index) const
{
    const int number = index - leadCount();
    if (number < 0)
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

std::optional<Technique> HintPages::hardStepOn(int index) const
{
    const auto technique = techniqueOn(index);
    // A guess has no technique, and is harder than the singles that follow it.
    const auto isHarder = [&](const Event& event) {
        const auto other = techniqueOf(event);
        return other ? rankOf(*other) > rankOf(*technique) : isSingle(*technique);
    };
    return technique && std::ranges::none_of(events_, isHarder) ? technique : std::nullopt;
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
    const auto lines =
        advice_.kind == Advice::Kind::Choices ? std::span(advice_.proof).subspan(index, 1) : std::span(advice_.proof);
    // With no notes and no digit, nothing would be seen to happen.
    return advice_.noted || lines.empty() || !placementsOf(lines.back()).empty() ? game.take(lines)
                                                                                 : game.takeAndJot(lines);
}

} // namespace pasapas
