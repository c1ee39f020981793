#pragma once

#include "core/logic/judge/judge.h"

namespace pasapas::test {

/// The cells that a player would select to show a step.
inline CellSet cellsToShow(const Position& position, const Step& step)
{
    CellSet cells;
    for (const Premise& premise : step.premises)
        for (const Candidate option : optionsOf(position, premise))
            cells.insert(option.cell);
    return cells;
}

/// The lines that a player would draw for a chain: from each note of a node to each note of the next.
inline std::vector<DrawnLink> drawingOf(const Chain& chain)
{
    std::vector<DrawnLink> drawn;
    const auto draw = [&drawn](const Node& one, const Node& other, bool strong) {
        for (const Cell from : one.cells)
            for (const Cell to : other.cells) {
                const std::array ends{Candidate{from, one.digit}, Candidate{to, other.digit}};
                drawn.push_back({std::ranges::min(ends), std::ranges::max(ends), strong});
            }
    };
    for (std::size_t index = 0; index < chain.links.size(); ++index) {
        if (index > 0)
            draw(chain.links[index - 1].to, chain.links[index].from, false);
        draw(chain.links[index].from, chain.links[index].to, true);
    }
    return drawn;
}

} // namespace pasapas::test
