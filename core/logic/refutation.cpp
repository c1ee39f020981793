#include "core/logic/refutation.h"

#include "core/logic/backtracking.h"
#include "core/logic/techniques/nets.h"
#include "core/logic/trim.h"

namespace pasapas {

namespace {

std::optional<Premise> anyDeadEnd(const Position& position)
{
    if (const auto unmet = cellWithNoDigit(position))
        return unmet;
    if (const auto unmet = sumOutOfReach(position, true))
        return unmet;
    return digitWithNoPlace(position);
}

} // namespace

Line refute(const Position& position, Candidate wrong, const std::stop_token& stop)
{
    Position now = supposing(position, wrong);
    if (const auto net = anyDeadEnd(now) ? std::nullopt : netAgainst(position, wrong))
        return trimmed(position, {lineOf(*net)}).front();
    Supposition supposition{wrong, {}, CellPremise{wrong.cell}};
    while (!anyDeadEnd(now) && !stop.stop_requested()) {
        const auto step = findFirst(now, allTechniques(), stop);
        const Cell cell = cellToGuess(now);
        apply(supposition.inside.emplace_back(step ? lineOf(*step)
                                                   : refute(now, {cell, now.candidates(cell).first()}, stop)),
              now);
    }
    supposition.deadEnd = anyDeadEnd(now).value_or(supposition.deadEnd);
    return trimmed(position, {{std::move(supposition)}}).front();
}

} // namespace pasapas
