#include "core/logic/backtracking.h"

#include "core/logic/ways.h"

#include <utility>

namespace pasapas {

Cell cellToGuess(const Position& position)
{
    Cell best;
    std::pair bestKey{maxDigits + 1, 0};
    for (const Cell cell : position.emptyCells()) {
        const int candidates = position.candidates(cell).size();
        if (candidates > bestKey.first)
            continue;
        const House* box = position.rules().houseOf(cell, HouseKind::Box);
        const std::pair key{candidates, box != nullptr ? position.missing(*box).size() : 0};
        if (key < bestKey) {
            best = cell;
            bestKey = key;
        }
    }
    return best;
}

std::optional<Premise> cellWithNoDigit(const Position& position)
{
    CellSet stuck = position.emptyCells();
    for (const Digit digit : position.rules().digits())
        stuck -= position.places(digit);
    return stuck.empty() ? std::nullopt : std::optional<Premise>(CellPremise{stuck.first()});
}

std::optional<Premise> digitWithNoPlace(const Position& position, bool boxesOnly)
{
    for (const House& house : position.rules().houses())
        if (!boxesOnly || house.kind == HouseKind::Box)
            for (const Digit digit : position.missing(house))
                if (position.places(house, digit).empty())
                    return HousePremise{house.id, digit};
    return std::nullopt;
}

std::optional<Premise> ruleOutOfReach(const Position& position, bool houseSums)
{
    for (const bool stated : {true, false})
        for (const Relation& relation : stated ? position.rules().relations() : position.rules().consequences())
            if (const Premise premise = RulePremise{relation.id};
                isWorthWorkingOut(position, relation) && (stated || houseSums) && !Ways(position, premise).possible())
                return premise;
    return std::nullopt;
}

std::optional<Premise> anyDeadEnd(const Position& position)
{
    if (const auto unmet = cellWithNoDigit(position))
        return unmet;
    if (const auto unmet = digitWithNoPlace(position))
        return unmet;
    return ruleOutOfReach(position, /*houseSums=*/true);
}

} // namespace pasapas
