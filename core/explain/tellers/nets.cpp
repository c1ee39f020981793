#include "core/explain/tellers/nets.h"

#include "core/logic/proof.h"

#include <algorithm>

namespace pasapas {

Text NetTeller::line(const Step& inner, const std::vector<Candidate>& causes) const
{
    const auto* held = std::get_if<HousePremise>(&inner.premises.front());
    const bool stuck = inner.placements.empty();
    const Candidate subject = !stuck            ? inner.placements.front()
                              : held != nullptr ? Candidate{{}, held->digit}
                                                : Candidate{std::get<CellPremise>(inner.premises.front()).cell, {}};
    QString pattern;
    if (causes.empty() && !stuck)
        pattern = held != nullptr ? tr("{the digit} already has just one place {in house}: {forced}.")
                                  : tr("{cell} already has just one digit left: {forced}.");
    else if (held != nullptr)
        //: {causes} reads "A1 = 5 and B2 = 3".
        pattern = stuck ? tr("With {causes}, [clash|{the digit} has no place left] {in house}.")
                        : tr("With {causes}, {the digit} has one place left {in house}: {forced}.");
    else
        pattern = stuck ? tr("With {causes}, [clash|{cell} has no digit left].")
                        : tr("With {causes}, {cell} has one digit left: {forced}.");
    return say(pattern, {{"causes", causes, Role::Guess},
                         {"cell", subject.cell},
                         {"digit", subject.digit},
                         {"house", held != nullptr ? held->house : HouseId()},
                         {"forced", subject, Role::True}});
}

Explanation NetTeller::net() const
{
    const Candidate supposed = step.removals.front();
    const std::vector<Event> solve = eventsOf({lineOf(step)}, Suppositions::Unfolded);
    Explanation told = patternOpening();
    told.text =
        say(tr("Suppose that [guess|{cell} is {digit}]."), {{"cell", supposed.cell}, {"digit", supposed.digit}});
    told.conclusion = say(tr("That is a dead end, so [removed|{cell} is not {digit}]."),
                          {{"cell", supposed.cell}, {"digit", supposed.digit}});

    Trail inside(position);
    inside.follow(solve.front());
    std::vector<Candidate> placed{supposed};
    for (auto event = solve.begin() + 1; event + 1 != solve.end(); ++event) {
        const auto inner = std::optional(std::holds_alternative<Step>(*event) ? std::get<Step>(*event)
                                                                              : Step{.premises = premisesOf(*event)});
        std::vector<Candidate> causes;
        for (const Candidate option : optionsOf(position, inner->premises.front())) {
            const auto cause =
                std::ranges::find_if(placed, [&](Candidate earlier) { return rules.clash(earlier, option); });
            if (cause == placed.end())
                continue;
            if (std::ranges::count(causes, *cause) == 0) {
                causes.push_back(*cause);
                const bool forces = !inner->placements.empty();
                told.highlights.arrows.push_back({*cause, forces ? inner->placements.front() : option, forces});
            }
            if (inner->placements.empty())
                mark(told.highlights, {option.cell}, {option.digit}, Role::False);
        }
        View view{line(*inner, causes), explain(*event, inside, voice).highlights};
        for (const Candidate earlier : placed)
            view.highlights.digits.push_back({earlier, Role::Guess});
        told.links.push_back(std::move(view));
        inside.follow(*event);
        for (const Candidate forced : inner->placements) {
            mark(told.highlights, {forced.cell}, {forced.digit}, Role::True);
            placed.push_back(forced);
        }
    }
    if (told.links.size() == 1) {
        // One line needs no stepping through, and its own picture says most.
        told.text += told.links.front().text;
        told.highlights = told.links.front().highlights;
        told.links.clear();
    } else if (const auto* held = std::get_if<HousePremise>(&step.premises.back()))
        told.highlights.houses = {held->house};
    else
        told.highlights.frames = {{{std::get<CellPremise>(step.premises.back()).cell}, Role::Clash}};
    return told;
}

} // namespace pasapas
