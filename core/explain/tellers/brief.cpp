#include "core/explain/tellers/brief.h"

#include <algorithm>

namespace pasapas {

Text BriefTeller::rectangle(const Rectangle& rectangle) const
{
    const CellSet helpers = premiseCells() - rectangle.corners;
    const DigitSet extras = position.candidates(rectangle.corners | helpers) - rectangle.digits;
    const std::initializer_list<Word> words{{"corners", rectangle.corners}, {"digits", rectangle.digits, Role::First},
                                            {"held", premiseDigits()},      {"houses", premiseHouses()},
                                            {"helpers", helpers},           {"extras", extras, Role::True}};
    switch (rectangle.way) {
    case Rectangle::Way::OneCorner: return say(tr("{corners} cannot hold only {the digits}."), words);
    case Rectangle::Way::OneDigit:
        return say(tr("{corners} cannot hold only {the digits}, so one of them is {extras}."), words);
    case Rectangle::Way::Subset:
        return say(tr("{corners} cannot hold only {the digits}, so with {helpers} they use up {the extras}."), words);
    case Rectangle::Way::HeldDigit: break;
    }
    return say(tr("{corners} cannot hold only {the digits}, and {in houses} {the held} fits only in them."), words);
}

Text BriefTeller::colouring(const Colours& colours) const
{
    Text text;
    for (std::size_t first = 0; first < colours.cells.size() && !colours.cells[first].empty(); first += 2)
        text += say(tr("{the digit} is in {one}, or else in {other}."),
                    {{"digit", premiseDigits()},
                     {"one", colours.cells[first], partRole(first)},
                     {"other", colours.cells[first + 1], partRole(first + 1)}});
    return text;
}

Text BriefTeller::parts() const
{
    const auto* cover = std::get_if<Cover>(&step.evidence);
    const CellSet cells = premiseCells().empty() ? premisePlaces() : premiseCells();
    const DigitSet digits = premiseCells().empty() ? premiseDigits() : position.candidates(cells);
    const std::initializer_list<Word> words{{"cells", cells, Role::True},
                                            {"digits", digits, Role::True},
                                            {"houses", premiseHouses()},
                                            {"cover", cover != nullptr ? cover->houses : std::vector<HouseId>()},
                                            {"fins", cover != nullptr ? cover->fins : CellSet(), Role::Third}};
    switch (familyOf(step.technique)) {
    case Family::LockedDigit:
    case Family::Fish:
        return say(cover->fins.empty() ? tr("{in houses}, {the digits} can only be {in cover}.")
                                       : tr("{in houses}, {the digits} can only be {in cover}, or in {or fins}."),
                   words);
    case Family::NakedSubset:
    case Family::SueDeCoq: return say(tr("{cells} use up {the digits}."), words);
    case Family::HiddenSubset: return say(tr("{in houses}, {the digits} fit only in {cells}."), words);
    case Family::RemotePair: return say(tr("{cells} take {the digits} by turns."), words);
    case Family::Rectangle: return rectangle(std::get<Rectangle>(step.evidence));
    case Family::Bug:
        return say(tr("Only {cell} has a third candidate, and only {the digit} has a third place."),
                   {{"cell", step.placements.front().cell}, {"digit", step.placements.front().digit}});
    case Family::Blossom: break;
    default: return {};
    }
    const auto& blossom = std::get<Blossom>(step.evidence);
    const Digit digit = step.removals.front().digit;
    CellSet holders = position.places(digit) & CellSet{blossom.stem};
    for (const Link& petal : blossom.petals)
        holders |= petal.to.cells;
    return say(tr("Whether {stem} is {or choices}, {the digit} is in {or holders}."),
               {{"stem", blossom.stem},
                {"choices", position.candidates(blossom.stem)},
                {"digit", digit, Role::True},
                {"holders", holders, Role::True}});
}

void BriefTeller::shortenLinks(const Chain& chain, Explanation& told) const
{
    told.text = recall(step, told.highlights);
    for (std::size_t index = 0; index < chain.links.size(); ++index) {
        const Link& link = chain.links[index];
        // An almost locked set cannot be told from the ends of its link.
        const QString pattern = link.cells.size() > 1 ? tr("Without {the from}, {set} put {the to} in {or there}.")
                                : index == 0
                                    ? tr("If {the from} is not in {nor here}, {the to} is in {or there}.")
                                    : tr("Then {the from} is not in {nor here}, and {the to} is in {or there}.");
        told.links[index].text = say(pattern, {{"set", link.cells},
                                               {"from", link.from.digit, Role::False},
                                               {"here", link.from.cells, Role::False},
                                               {"to", link.to.digit, Role::True},
                                               {"there", link.to.cells, Role::True}});
    }
    told.conclusion = (chain.loop ? say(tr("The chain closes into a loop.")) : Text()) + therefore();
    told.legend = {};
    told.lineByLine = false;
}

void BriefTeller::shorten(Explanation& told) const
{
    if (familyOf(step.technique) == Family::Chain) {
        // A joint that rests on a rule needs its sentence.
        if (std::ranges::all_of(step.premises, isChoice))
            shortenLinks(std::get<Chain>(step.evidence), told);
    } else if (const auto* colours = std::get_if<Colours>(&step.evidence)) {
        told.text = headline() + recall(step, told.highlights) + colouring(*colours);
    } else if (const Text said = parts(); !said.empty()) {
        told.text = recall(step, told.highlights) + said + (onlyDecides() ? headline() : therefore());
        told.conclusion = {};
        told.links.clear();
        told.picture.clear();
        told.highlights.numbers.clear();
        told.lineByLine = false;
    }
}

} // namespace pasapas
