#include "core/logic/judge/parts.h"
#include "core/logic/techniques/links.h"
#include "core/logic/techniques/medusa.h"

#include <algorithm>
#include <map>

namespace pasapas {
namespace {

/// A Medusa of one digit is plain colouring.
Step namedColouring(Step step)
{
    const Medusa medusa = std::get<Medusa>(step.evidence);
    step.technique = Technique::Medusa;
    if (medusa.way == Medusa::Way::Empties ||
        !std::ranges::all_of(medusa.links, [](const Link& link) { return link.house.has_value(); }))
        return step;
    Colours colours{{}, medusa.way == Medusa::Way::Trap ? Colours::Way::Trap : Colours::Way::Wrap};
    for (const int colour : {0, 1})
        for (const Candidate own : medusa.colours[colour])
            colours.cells[colour].insert(own.cell);
    step.technique = Technique::Colouring;
    step.evidence = colours;
    return step;
}

} // namespace

Judgement judgeColouring(const Position& position, const ClaimedColours& colours)
{
    using enum Misstep::Kind;
    const auto fail = [](Misstep misstep) { return Judgement{Judgement::Subject::Colouring, std::move(misstep)}; };
    if (colours.size() != 2)
        return fail({.kind = NotTwoColours});
    std::map<Candidate, int> colourOf;
    for (const int colour : {0, 1})
        for (const Candidate own : colours[colour]) {
            if (!position.allows(own))
                return fail({.kind = Absent, .from = Node::of(own), .to = Node::of(own)});
            colourOf[own] = colour;
        }
    std::vector<Link> links = strongLinks(position, false);
    std::erase_if(links, [&](const Link& link) {
        return !colourOf.contains(link.from.candidate()) || !colourOf.contains(link.to.candidate());
    });
    std::vector<Link> tree;
    for (const Link& link : links) {
        if (colourOf[link.from.candidate()] == colourOf[link.to.candidate()])
            return fail({.kind = SameColour,
                         .from = link.from,
                         .to = link.to,
                         .premises = {link.house ? Premise(HousePremise{*link.house, link.to.digit})
                                                 : CellPremise{link.cells.first()}}});
        if (tree.size() + 1 < colourOf.size())
            if (std::vector<Link> grown = treeOf(link.from.candidate(), links); grown.size() > tree.size())
                tree = std::move(grown);
    }
    if (tree.size() + 1 == colourOf.size())
        return {.subject = Judgement::Subject::Colouring,
                .step = namedColouring(medusaStep(position, std::move(tree)))};

    std::vector<Candidate> tied{tree.empty() ? colourOf.begin()->first : tree.front().from.candidate()};
    for (const Link& link : tree)
        tied.push_back(link.to.candidate());
    std::optional<Misstep> nearest;
    Candidate loose;
    for (const auto& [own, colour] : colourOf) {
        if (std::ranges::count(tied, own) > 0)
            continue;
        loose = own;
        // The link that the player took for a strong one is the one that comes nearest to it.
        for (const Candidate other : tied)
            if (colourOf[other] != colour && position.rules().clash(own, other)) {
                const Misstep misstep =
                    std::get<Misstep>(strongLinkOf(position, Node::of(other), Node::of(own), {own.cell}));
                if (misstep.kind == MoreOptions && (!nearest || misstep.extras.size() < nearest->extras.size()))
                    nearest = misstep;
            }
    }
    return fail(nearest.value_or(Misstep{.kind = Untied, .from = Node::of(loose), .to = Node::of(loose)}));
}

} // namespace pasapas
