#include "core/search/branching.h"

namespace pasapas {

Branching::Branching(const Rules& rules, bool thorough) : rules_(rules), thorough_(thorough)
{
    constexpr std::uint64_t perConstraint = 4;
    failures_.fill(1);
    if (!thorough)
        return;
    for (const Cell cell : rules.cells())
        failures_[cell.index()] += perConstraint * rules.relationsOf(cell).size();
    for (const Relation& sum : rules.consequences())
        for (const Cell cell : sum.cells)
            failures_[cell.index()] += perConstraint;
}

Cell Branching::tightestCell(const CellSet& open, const CellOptions& options) const
{
    Cell best;
    std::uint64_t bestWidth = 1;
    std::uint64_t bestFailures = 0;
    for (const Cell cell : open) {
        const auto size = static_cast<std::uint64_t>(options[cell.index()].size());
        const std::uint64_t width = thorough_ ? size : size * size;
        if (width * bestFailures < bestWidth * failures_[cell.index()]) {
            best = cell;
            bestWidth = width;
            bestFailures = failures_[cell.index()];
        }
    }
    return best;
}

Candidate Branching::next(const CellSet& open, const CellOptions& options)
{
    constexpr std::uint64_t halfLife = 1000;
    const Cell tightest = tightestCell(open, options);
    const DigitSet own = options[tightest.index()];
    Candidate best{tightest, own.first()};
    if (thorough_ && ++guesses_ % halfLife == 0)
        for (std::uint64_t& failures : failures_)
            failures = (failures + 1) / 2;
    if (!thorough_ || own.size() <= 2)
        return best;
    std::uint64_t most = failures_[tightest.index()] * 2 / own.size();
    for (const House& house : rules_.houses()) {
        const CellSet cells = house.cells & open;
        DigitSet once;
        DigitSet twice;
        DigitSet thrice;
        for (const Cell cell : cells) {
            thrice |= twice & options[cell.index()];
            twice |= once & options[cell.index()];
            once |= options[cell.index()];
        }
        for (const Cell cell : twice == thrice ? CellSet() : cells)
            if (const DigitSet paired = options[cell.index()] & (twice - thrice);
                !paired.empty() && failures_[cell.index()] > most) {
                most = failures_[cell.index()];
                best = {cell, paired.first()};
            }
    }
    return best;
}

} // namespace pasapas
