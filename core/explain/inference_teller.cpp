#include "core/explain/inference_teller.h"

#include "core/explain/kinds.h"
#include "core/logic/techniques/links.h"

namespace pasapas {

Text InferenceTeller::leaves(const Premise& premise, const Node& left, const std::vector<Text>& causes) const
{
    const auto* held = std::get_if<HousePremise>(&premise);
    //: {causes} reads "A1 = 5 and B2 = 3".
    const QString pattern =
        causes.empty() ? (held != nullptr ? tr("{house} has only {or cells} left for its {digit}.")
                                          : tr("{cells} has only {the digit} left."))
                       : (held != nullptr ? tr("With {causes}, {house} has only {or cells} left for its {digit}.")
                                          : tr("With {causes}, {cells} has only {the digit} left."));
    return say(pattern, {{"causes", causes},
                         {"house", held != nullptr ? held->house : HouseId()},
                         {"cells", left.cells, Role::True},
                         {"digit", left.digit, Role::True}});
}

Text InferenceTeller::leavesNothing(const Premise& premise) const
{
    if (const auto* held = std::get_if<HousePremise>(&premise))
        return say(tr("{house} has [clash|no place left for its {digit}]."),
                   {{"house", held->house}, {"digit", held->digit}});
    return say(tr("[clash|{cell} has no digit left]."), {{"cell", std::get<CellPremise>(premise).cell}});
}

Text InferenceTeller::claimOf(const Premise& rule) const
{
    return Kinds::claim(rules, relationOf(rules, rule), composer);
}

Text InferenceTeller::rulesOut(const Node& cause, const Node& struck, bool named) const
{
    if (const auto rule = ruleBetween(position, cause, struck))
        return claimOf(*rule) + say(tr("Then {cells} is not {digit}."),
                                    {{"cells", struck.cells, Role::False}, {"digit", struck.digit, Role::False}});
    const bool sameCell = cause.digit != struck.digit;
    //: {common} reads "in column 2", and {cause} "A1 = 5".
    const QString pattern = sameCell
                                ? tr("Then {cells} is not {digit}.")
                                : (named ? tr("{cause} rules out {the digit} in {cells}, as it cannot repeat {common}.")
                                         : tr("{the digit} cannot repeat {common}, so it is not in {nor cells}."));
    return say(pattern, {{"cause", Candidate{cause.cells.first(), cause.digit}, Role::Guess},
                         {"digit", struck.digit, Role::False},
                         {"cells", struck.cells, Role::False},
                         {"common", inCommon(struck.cells, cause.cells)}});
}

Text InferenceTeller::inOneOf(const Node& holders, const CellSet& targets) const
{
    return say(tr("So {the digit} is in {or cells}."), {{"digit", holders.digit}, {"cells", holders.cells}}) +
           seenBy(holders.cells, {holders.digit}, targets);
}

} // namespace pasapas
