#include "core/logic/techniques/links.h"

#include "core/logic/ways.h"

#include <algorithm>
#include <iterator>

namespace pasapas {
namespace {

/// Removes what each of the nodes would rule out, given that one of them is true.
void removeSeenByBoth(Step& step, const Position& position, const Node& a, const Node& b)
{
    const Rules& rules = position.rules();
    if (a.digit == b.digit) {
        addRemovals(step, position, rules.commonPeers(a.cells | b.cells), {a.digit});
    } else if (a.cells == b.cells && a.cells.only()) {
        addRemovals(step, position, a.cells, rules.digits() - DigitSet{a.digit, b.digit});
    } else {
        if (b.cells.only())
            addRemovals(step, position, b.cells & rules.commonPeers(a.cells), {a.digit});
        if (a.cells.only())
            addRemovals(step, position, a.cells & rules.commonPeers(b.cells), {b.digit});
    }
}

/// In a loop exactly one end of every link is true, so each joint is as good as the two ends, and each set of cells
/// keeps all of its other digits.
void removeAroundLoop(Step& step, const Position& position, const std::vector<Link>& links)
{
    for (std::size_t index = 0; index < links.size(); ++index) {
        const Link& link = links[index];
        removeSeenByBoth(step, position, link.to, links[(index + 1) % links.size()].from);
        for (const Digit kept : position.candidates(link.cells) - DigitSet{link.from.digit, link.to.digit})
            addRemovals(step, position, position.rules().commonPeers(link.cells & position.places(kept)), {kept});
    }
}

} // namespace

Link linkThrough(const Position& position, const CellSet& cells, Digit from, Digit to)
{
    return {.from = {cells & position.places(from), from}, .to = {cells & position.places(to), to}, .cells = cells};
}

std::vector<Link> cellLinks(const Position& position, const CellSet& among)
{
    std::vector<Link> links;
    for (const Cell cell : position.cellsWithCandidates(2) & among) {
        const DigitSet digits = position.candidates(cell);
        links.push_back(linkThrough(position, {cell}, digits.first(), digits.last()));
    }
    return links;
}

std::vector<Link> pairLinks(const Position& position, Digit digit)
{
    std::vector<Link> links;
    if (position.places(digit).empty())
        return links;
    links.reserve(position.rules().size());
    for (const House& house : position.rules().houses())
        if (const CellSet places = position.places(house, digit); places.size() == 2)
            links.push_back({{{places.first()}, digit}, {places.without(places.first()), digit}, house.id});
    return links;
}

std::vector<Link> groupLinks(const Position& position, Digit digit, bool boxesOnly)
{
    const Rules& rules = position.rules();
    std::vector<Link> links;
    for (const House& house : rules.houses()) {
        const CellSet places = position.places(house, digit);
        if ((boxesOnly && house.isLine()) || places.size() < 3)
            continue;
        const auto withinAnother = [&](const CellSet& cells) {
            return std::ranges::any_of(rules.housesOf(cells.first()), [&](HouseId id) {
                return id != house.id && rules.house(id).cells.contains(cells);
            });
        };
        // Only a house that holds two of the places can hold a group.
        std::uint64_t once = 0;
        std::uint64_t twice = 0;
        for (const Cell cell : places)
            for (const HouseId id : rules.housesOf(cell)) {
                const std::uint64_t bit = std::uint64_t{1} << static_cast<unsigned>(id);
                twice |= once & bit;
                once |= bit;
            }
        for (; twice != 0; twice &= twice - 1) {
            const CellSet inside = places & rules.houses()[std::countr_zero(twice)].cells;
            if (inside != places && withinAnother(places - inside))
                links.push_back({{inside, digit}, {places - inside, digit}, house.id});
        }
    }
    return links;
}

std::vector<Link> strongLinks(const Position& position, bool grouped)
{
    std::vector<Link> links = cellLinks(position, position.emptyCells());
    for (const Digit digit : position.rules().digits()) {
        std::ranges::copy(pairLinks(position, digit), std::back_inserter(links));
        if (grouped)
            std::ranges::copy(groupLinks(position, digit), std::back_inserter(links));
    }
    return links;
}

bool excludes(const Rules& rules, const Node& a, const Node& b)
{
    return a.digit == b.digit
               ? rules.peers(a.cells.first()).contains(b.cells) && rules.commonPeers(a.cells).contains(b.cells)
               : a.cells == b.cells && a.cells.only();
}

std::optional<Premise> ruleBetween(const Position& position, const Node& a, const Node& b)
{
    const Rules& rules = position.rules();
    if (!rules.hasArithmetic() || !a.cells.only() || !b.cells.only() || a.cells == b.cells || excludes(rules, a, b))
        return std::nullopt;
    if (const Relation* pair = rules.pairAgainst(a.candidate(), b.candidate()))
        return RulePremise{pair->id};
    Position supposed = position;
    supposed.place(a.candidate());

    for (const RelationId id : rules.relationsOf(a.cells.first()))
        if (rules.relation(id).area.contains(b.cells) && Ways(supposed, RulePremise{id}).rulesOut(b.candidate()))
            return RulePremise{id};
    return std::nullopt;
}

bool linksWeakly(const Position& position, const Node& a, const Node& b)
{
    return excludes(position.rules(), a, b) || ruleBetween(position, a, b);
}

std::vector<std::pair<Node, Node>> otherEnds(const Position& position, const std::vector<Link>& links)
{
    const Link& first = links.front();
    const Link& last = links.back();
    std::vector<std::pair<Node, Node>> ends;
    if (links.size() < 2)
        return ends;
    for (const Digit digit : (position.candidates(first.cells) & position.candidates(last.cells)) -
                                 DigitSet{first.from.digit, first.to.digit, last.from.digit})
        ends.emplace_back(Node{first.cells & position.places(digit), digit},
                          Node{last.cells & position.places(digit), digit});
    return ends;
}

void citeLink(Step& step, const Link& link)
{
    if (link.house)
        cite(step, HousePremise{*link.house, link.from.digit});
    citeCells(step, link.cells);
}

void citeChain(Step& step, const Position& position, Chain chain)
{
    for (const Link& link : chain.links)
        citeLink(step, link);
    for (std::size_t index = 1; index < chain.links.size(); ++index)
        if (const auto rule = ruleBetween(position, chain.links[index - 1].to, chain.links[index].from))
            cite(step, *rule);
    step.evidence = std::move(chain);
}

Step chainStep(const Position& position, std::vector<Link> links, bool mayLoop)
{
    Step step;
    const Node& first = links.front().from;
    const Node& last = links.back().to;
    bool loop = false;
    if (const auto cell = first.cells.only(); cell && first == last) {
        step.placements = {{*cell, first.digit}};
    } else {
        removeSeenByBoth(step, position, first, last);
        const std::size_t fromEnds = step.removals.size();
        if (mayLoop && excludes(position.rules(), last, first))
            removeAroundLoop(step, position, links);
        loop = step.removals.size() > fromEnds;
        for (const auto& [one, other] : otherEnds(position, links))
            removeSeenByBoth(step, position, one, other);
    }
    if (!step.placements.empty() || !step.removals.empty())
        citeChain(step, position, {std::move(links), loop});
    return step;
}

} // namespace pasapas
