// From the lines that a player has drawn to the chain that they mean.
#include "core/logic/judge/parts.h"
#include "core/logic/techniques/locked_sets.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace pasapas {
namespace {

struct Stroke {
    Node one;
    Node other;
    bool strong = false;

    bool touches(const Node& node) const { return one == node || other == node; }
    const Node& beyond(const Node& node) const { return one == node ? other : one; }
};

/// Two links of one kind that fan out to places of a digit in a house make those places a group. Two strong links that
/// merely follow each other do not, as their three ends share no house.
std::map<Candidate, CellSet> groupsIn(const Rules& rules, const std::vector<DrawnLink>& links)
{
    std::map<Candidate, CellSet> groups;
    std::vector<DrawnLink> bothWays = links;
    for (const auto& [from, to, strong] : links) {
        bothWays.push_back({to, from, strong});
        groups[from] = {from.cell};
        groups[to] = {to.cell};
    }
    for (const DrawnLink& one : bothWays)
        for (const DrawnLink& other : bothWays) {
            CellSet together{one.to.cell, other.to.cell};
            if (one.strong)
                together.insert(one.from.cell);
            // Two weak links to a strong link's own ends close a triangle.
            const bool joined = std::ranges::any_of(
                bothWays, [&](const DrawnLink& link) { return link.from == one.to && link.to == other.to; });
            if (one.from != other.from || one.strong != other.strong || one.to.digit != other.to.digit || joined ||
                rules.houseHolding(together) == nullptr)
                continue;
            const CellSet merged = groups[one.to] | groups[other.to];
            for (const Cell cell : merged)
                groups[{cell, one.to.digit}] = merged;
        }
    return groups;
}

/// Those that hang together with the latest, oldest first, each once.
std::vector<Stroke> strokesOf(const std::vector<DrawnLink>& links, const std::map<Candidate, CellSet>& groups)
{
    std::vector<Stroke> strokes;
    for (const auto& [from, to, strong] : links) {
        const Stroke stroke{{groups.at(from), from.digit}, {groups.at(to), to.digit}, strong};
        if (std::ranges::none_of(strokes,
                                 [&](const Stroke& s) { return s.touches(stroke.one) && s.touches(stroke.other); }))
            strokes.push_back(stroke);
    }
    std::vector<Node> reached{{groups.at(links.back().from), links.back().from.digit}};
    for (std::size_t index = 0; index < reached.size(); ++index)
        for (const Stroke& stroke : strokes)
            if (stroke.touches(reached[index]) && std::ranges::count(reached, stroke.beyond(reached[index])) == 0)
                reached.push_back(stroke.beyond(reached[index]));
    std::erase_if(strokes, [&](const Stroke& stroke) { return std::ranges::count(reached, stroke.one) == 0; });
    return strokes;
}

/// The cell, or the smallest almost locked set, that has just those places for the two digits. Failing
/// that, the smallest that has more, for the judge to point them out.
CellSet setUnder(const Position& position, const Node& from, const Node& to)
{
    if (from.digit == to.digit || (from.cells == to.cells && from.cells.only()))
        return from.digit == to.digit ? CellSet() : from.cells;
    const auto holdsJust = [&](const CellSet& cells, const Node& node) {
        return (cells & position.places(node.digit)) == node.cells;
    };
    CellSet nearest;
    for (const CellGroup& set : almostLockedSets(position)) {
        if (holdsJust(set.cells, from) && holdsJust(set.cells, to))
            return set.cells;
        if (nearest.empty() && set.cells.contains(from.cells | to.cells))
            nearest = set.cells;
    }
    return nearest;
}

ClaimedChain chainFrom(const Position& position, Node at, std::vector<Stroke> strokes)
{
    ClaimedChain chain{{{at.cells, {at.digit}}}, {}};
    while (!strokes.empty()) {
        const auto next = std::ranges::find_if(strokes, [&at](const Stroke& stroke) { return stroke.touches(at); });
        const Node beyond = next->beyond(at);
        chain.joints.push_back({next->strong, next->strong ? setUnder(position, at, beyond) : CellSet()});
        chain.terms.push_back({beyond.cells, {beyond.digit}});
        at = beyond;
        strokes.erase(next);
    }
    return chain;
}

Judgement judgeStrokes(const Position& position, const std::vector<Stroke>& strokes)
{
    std::vector<Node> ends;
    std::vector<Node> all;
    for (const Stroke& stroke : strokes)
        for (const Node& node : {stroke.one, stroke.other}) {
            const auto meeting = std::ranges::count_if(strokes, [&](const Stroke& s) { return s.touches(node); });
            if (meeting > 2 || stroke.one == stroke.other)
                return {.misstep = Misstep{.kind = Misstep::Kind::Forks, .from = node, .to = node}};
            (meeting == 1 ? ends : all).push_back(node);
        }
    if (!ends.empty())
        return judgeChain(position, chainFrom(position, ends.front(), strokes));
    // A ring has no beginning, and only some beginnings keep its beat. Where none does, its links count as drawn.
    const auto merit = [](const Judgement& judged) {
        const bool offBeat = judged.misstep && judged.misstep->kind == Misstep::Kind::NotInTurn;
        return std::tuple(!judged.misstep, !offBeat, judged.step.placements.size() + judged.step.removals.size());
    };
    std::stable_partition(all.begin(), all.begin() + 2, [&](const Node& node) { return !strokes[1].touches(node); });
    std::optional<Judgement> best;
    for (const Node& start : all)
        if (Judgement judged = judgeChain(position, chainFrom(position, start, strokes));
            !best || merit(judged) > merit(*best))
            best = std::move(judged);
    return std::move(*best);
}

} // namespace

Judgement judgeDrawing(const Position& position, const std::vector<DrawnLink>& links)
{
    assert(!links.empty());
    if (links.size() > std::size_t{4} * ClaimedChain::mostLinks)
        return {.misstep = Misstep{.kind = Misstep::Kind::TooLong}};
    const std::vector<Stroke> strokes = strokesOf(links, groupsIn(position.rules(), links));
    if (std::ssize(strokes) > ClaimedChain::mostLinks)
        return {.misstep = Misstep{.kind = Misstep::Kind::TooLong}};
    Judgement grouped = judgeStrokes(position, strokes);
    if (!grouped.misstep)
        return grouped;
    // What looks like a fan may be the two weak links that point to the chain's target.
    std::map<Candidate, CellSet> apart;
    for (const DrawnLink& link : links)
        for (const Candidate end : {link.from, link.to})
            apart[end] = {end.cell};
    Judgement plain = judgeStrokes(position, strokesOf(links, apart));
    const bool forks = plain.misstep && plain.misstep->kind == Misstep::Kind::Forks;
    return forks ? grouped : plain;
}

} // namespace pasapas
