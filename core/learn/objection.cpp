#include "core/learn/objection.h"

#include "core/explain/composer.h"
#include "core/explain/verdict.h"

#include <algorithm>

namespace pasapas {

QString Objection::toStriking(std::optional<Technique> technique)
{
    switch (technique && technique != Technique::ComplexFish ? familyOf(*technique) : Family::Chain) {
    case Family::LockedDigit:
        return tr("To rule out {the digit} in {cell}, another house would need to have all its places for it {in or "
                  "houses}. None has.");
    case Family::NakedSubset:
        return tr("To rule out {the digit} in {cell}, other cells {of or houses} would need to use it up. None do.");
    case Family::HiddenSubset:
        return tr(
            "To rule out {the digit} in {cell}, other digits {of or houses} would need to fill that cell. None do.");
    case Family::Fish:
        return tr("To rule out {the digit} in {cell}, other lines would need to use it up in its row or its column. "
                  "None do.");
    case Family::Sum: return tr("With {the digit} in {cell}, every cage can still make its total.");
    case Family::Rule:
        return tr("With {the digit} in {cell}, every rule can still be kept, as far as this technique can tell.");
    default: break;
    }
    return tr("To rule out {the digit} in {cell}, it would need to be wrong however the pattern turns out. No "
              "pattern here shows that.");
}

View Objection::to(Drill::Claim claim, const Position& position, std::optional<Technique> technique, Notation notation)
{
    const auto [cell, digit] = claim.candidate;
    if (!position.allows(claim.candidate))
        return Verdict::on(position, claim.candidate, Answer::Kind::RuledOut, notation);
    const Rules& rules = position.rules();
    const Composer composer(rules, notation);
    const std::vector<HouseId>& houses = rules.housesOf(cell);
    View view{{}, {.frames = {{{cell}, Role::Strong}}}};
    if (!claim.places) {
        view.text = composer.sentence(toStriking(technique), {{"cell", cell}, {"digit", digit}, {"houses", houses}});
        view.highlights.candidates = {{claim.candidate, Role::Plain}};
        return view;
    }
    // A digit that is wrong is never a cell's only candidate, nor in its only place.
    const HouseId house = std::ranges::min(
        houses, {}, [&](HouseId id) { return position.places(rules.house(id), claim.candidate.digit).size(); });
    const CellSet elsewhere = position.places(rules.house(house), digit).without(cell);
    view.text = composer.sentence(tr("Nothing makes {cell} {the digit}. That cell can also be {or others}, and {in "
                                     "house} {the digit} can also go "
                                     "in {or elsewhere}."),
                                  {{"cell", cell},
                                   {"digit", digit},
                                   {"others", position.candidates(cell).without(digit)},
                                   {"house", house},
                                   {"elsewhere", elsewhere}});
    view.highlights.houses = {house};
    view.highlights.notes = optionsOf(position, CellPremise{cell});
    for (const Cell other : elsewhere)
        view.highlights.candidates.push_back({{other, digit}, Role::Plain});
    return view;
}

} // namespace pasapas
