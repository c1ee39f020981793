#include "core/logic/tutor/whole_sums.h"

#include "core/logic/fillings.h"
#include "core/logic/trim.h"
#include "core/logic/verifier.h"

#include <algorithm>

namespace pasapas {

namespace {

void widen(const Position& start, const Position& before, Step& step)
{
    Position seen = start;
    const Reliance reliance = relianceOf(start, before, lineOf(step));
    for (const Candidate placed : reliance.placed)
        seen.place(placed);
    for (const Candidate gone : reliance.gone)
        seen.remove(gone);
    const Fillings ways = Fillings::of(seen, step);
    const bool within = ways.open.contains(step.removals.front().cell);
    CellSet cells = within ? ways.open : CellSet();
    for (const Candidate removed : step.removals)
        cells.insert(removed.cell);
    for (const Cell cell : cells)
        for (const Digit digit : before.candidates(cell))
            if (ways.rulesOut(seen, {cell, digit}) && !ways.needsTrial({cell, digit}))
                addRemovals(step, before, {cell}, {digit});
}

} // namespace

Proof withWholeSums(const Position& start, const Proof& proof)
{
    Proof wider = proof;
    Position position = start;
    for (std::size_t index = 0; index + 1 < proof.size(); ++index) {
        if (auto* step = std::get_if<Step>(&wider[index].argument);
            step != nullptr && usesSums(step->technique) && !step->removals.empty())
            widen(start, position, *step);
        apply(proof[index], position);
    }
    if (wider == proof)
        return proof;
    wider = trimmed(start, std::move(wider), Keep::LastLine, Removals::All);
    // A removal more may spoil a later pattern, or make the last line's for it.
    const bool concludes = std::ranges::equal(removalsOf(wider.back()), removalsOf(proof.back()));
    return concludes && proves(start, wider) ? wider : proof;
}

} // namespace pasapas
