#include "core/logic/finder.h"
#include "core/logic/judge/parts.h"
#include "core/logic/techniques/links.h"

#include <algorithm>

namespace pasapas {
namespace {

Node nodeOf(const Position& position, const ClaimedChain::Term& term, Digit digit)
{
    // On the forums a group often names a whole trio, of which some cells lack the digit.
    const CellSet cells = term.cells & position.places(digit);
    return {cells.empty() ? term.cells : cells, digit};
}

/// A term that lists several digits means the one that its neighbour takes up or, at an end, that the other end has.
std::vector<Node> nodesOf(const Position& position, const ClaimedChain& chain)
{
    std::vector<Node> nodes;
    const std::size_t last = chain.terms.size() - 1;
    for (std::size_t index = 0; index <= last; ++index) {
        const ClaimedChain::Term& term = chain.terms[index];
        const bool endsSet = index > 0 && !chain.joints[index - 1].set.empty();
        const std::size_t facing = endsSet ? (index == last ? 0 : index + 1) : (index == 0 ? last : index - 1);
        const ClaimedChain::Term& other = chain.terms[facing];
        const DigitSet shared = facing < index && term.digits.contains(nodes[facing].digit)
                                    ? DigitSet{nodes[facing].digit}
                                    : term.digits & other.digits;
        Node node = nodeOf(position, term, (shared.empty() ? term.digits : shared).first());
        for (const Digit digit : shared)
            if (excludes(position.rules(), nodeOf(position, term, digit), nodeOf(position, other, digit)))
                node = nodeOf(position, term, digit);
        nodes.push_back(node);
    }
    return nodes;
}

Technique kindOfChain(const std::vector<Link>& links)
{
    using enum Technique;
    const auto all = [&links](auto test) { return std::ranges::all_of(links, test); };
    if (all([&](const Link& link) { return link.house && link.to.digit == links.front().to.digit; }))
        return XChain;
    if (all([](const Link& link) { return link.cells.only().has_value(); }))
        return XyChain;
    if (links.size() > 1 && all([](const Link& link) { return !link.house; }))
        return links.size() == 2 ? AlsXz : links.size() == 3 ? AlsXyWing : AlsChain;
    return all([](const Link& link) { return link.cells.size() <= 1; }) ? Aic : AlsAic;
}

/// The finders stop at what both ends see, but an end may also rule a candidate out through a dot or a sum.
void addRemovalsByRules(const Position& position, const std::vector<Link>& links, Step& step)
{
    const std::array ends{links.front().from, links.back().to};
    if (!position.rules().hasArithmetic() || !step.placements.empty())
        return;
    for (const Cell cell : position.emptyCells())
        for (const Digit digit : position.candidates(cell)) {
            const Node target = Node::of({cell, digit});
            if (std::ranges::count(step.removals, target.candidate()) > 0 ||
                !std::ranges::all_of(ends, [&](const Node& end) { return linksWeakly(position, end, target); }))
                continue;
            if (step.premises.empty())
                citeChain(step, position, {links});
            step.removals.push_back({cell, digit});
            for (const Node& end : ends)
                if (const auto rule = ruleBetween(position, end, target))
                    cite(step, *rule);
        }
}

std::vector<Candidate> unfoundedIn(const ClaimedChain& chain, const Position& position, const Step& step)
{
    Position after = position;
    apply(step, after);
    if (step.placements.empty())
        for (const Candidate decided : decidedBy(position, step))
            after.place(decided);
    std::vector<Candidate> unfounded;
    for (const Candidate removed : chain.removals)
        if (after.allows(removed) || after.grid().holds(removed))
            unfounded.push_back(removed);
    // A digit that the removals leave as a single is a fair thing to write after the arrow.
    for (const Candidate placed : chain.placements) {
        const auto isOnlyPlace = [&](HouseId id) {
            return after.places(after.rules().house(id), placed.digit).only() == placed.cell;
        };
        if (after.options(placed.cell).only() != placed.digit &&
            std::ranges::none_of(after.rules().housesOf(placed.cell), isOnlyPlace))
            unfounded.push_back(placed);
    }
    return unfounded;
}

} // namespace

std::variant<Link, Misstep> strongLinkOf(const Position& position, const Node& from, Node to, const CellSet& set)
{
    const Rules& rules = position.rules();
    Misstep misstep{.kind = Misstep::Kind::NoTie, .from = from, .to = to, .cells = set & position.emptyCells()};
    if (from.digit == to.digit) {
        to.cells -= from.cells;
        const CellSet both = from.cells | to.cells;
        // There is no telling which house the player meant, so each that holds both ends gives its reason.
        for (const HouseId id : to.cells.empty() ? std::vector<HouseId>() : rules.housesOf(both.first())) {
            if (!rules.house(id).cells.contains(both))
                continue;
            const CellSet others = position.places(rules.house(id), from.digit) - both;
            if (others.empty())
                return Link{from, to, id};
            misstep.premises.emplace_back(HousePremise{id, from.digit});
            for (const Cell cell : others)
                misstep.extras.push_back({cell, from.digit});
        }
        if (misstep.premises.empty())
            return misstep;
    } else if (misstep.cells.empty()) {
        return misstep;
    } else if (rules.houseHolding(misstep.cells) != nullptr &&
               position.candidates(misstep.cells).size() == misstep.cells.size() + 1) {
        const Link link = linkThrough(position, misstep.cells, from.digit, to.digit);
        for (const auto& [whole, named] : {std::pair(link.from, from), std::pair(link.to, to)})
            for (const Cell cell : whole.cells - named.cells)
                misstep.extras.push_back({cell, whole.digit});
        misstep.kind = Misstep::Kind::PartOfSet;
        return misstep.extras.empty() ? std::variant<Link, Misstep>(link) : misstep;
    } else if (const auto cell = misstep.cells.only()) {
        misstep.premises = {CellPremise{*cell}};
        for (const Digit digit : position.candidates(*cell) - DigitSet{from.digit, to.digit})
            misstep.extras.push_back({*cell, digit});
    }
    misstep.kind = misstep.extras.empty() ? Misstep::Kind::NoSet : Misstep::Kind::MoreOptions;
    return misstep;
}

bool argueAlike(const Position& position, const Step& one, const Step& other)
{
    return std::ranges::is_permutation(one.premises, other.premises, [&](const Premise& a, const Premise& b) {
        return optionsOf(position, a) == optionsOf(position, b);
    });
}

Step namedChainStep(const Position& position, const std::vector<Link>& links)
{
    Step step = chainStep(position, links, true);
    addRemovalsByRules(position, links, step);
    step.technique = kindOfChain(links);
    std::vector<Technique> patterns = deductionsUpTo(Grade::Expert);
    patterns.push_back(Technique::WxyzWing);
    for (const Technique technique : step.removals.empty() ? std::vector<Technique>() : patterns)
        if (!isSingle(technique) && !usesConstraints(technique) && !assumesOneSolution(technique))
            for (Step& named : findAll(position, technique))
                if (argueAlike(position, named, step) && std::ranges::all_of(step.removals, [&](Candidate c) {
                        return std::ranges::count(named.removals, c) > 0;
                    }))
                    return std::move(named);
    return step;
}

Judgement judgeChain(const Position& position, const ClaimedChain& chain)
{
    assert(chain.terms.size() == chain.joints.size() + 1);
    using enum Misstep::Kind;
    const std::vector<Node> nodes = nodesOf(position, chain);
    Judgement judgement{Judgement::Subject::Chain};
    // A strong link serves as a weak one too, so it is the first weak link that sets the beat.
    const auto weak = std::ranges::find(chain.joints, false, &ClaimedChain::Joint::strong);
    const std::size_t beat = weak == chain.joints.end() ? 1 : (weak - chain.joints.begin()) % 2;
    for (std::size_t index = 0; index < chain.joints.size(); ++index) {
        const auto fail = [&](Misstep misstep) {
            misstep.link = static_cast<int>(index) + 1;
            judgement.misstep = std::move(misstep);
            return judgement;
        };
        const auto& [strong, set] = chain.joints[index];
        const Node& from = nodes[index];
        const Node& to = nodes[index + 1];
        for (const Node& end : {from, to})
            if (!position.places(end.digit).contains(end.cells))
                return fail({.kind = Absent, .from = end, .to = end});
        const auto tie = strongLinkOf(position, from, to, set);
        if (strong && std::holds_alternative<Misstep>(tie))
            return fail(std::get<Misstep>(tie));
        const bool needsStrong = index % 2 != beat;
        if (!strong && !linksWeakly(position, from, to))
            return fail({.kind = BothCanHold, .from = from, .to = to});
        if (needsStrong ? !strong : !linksWeakly(position, from, to))
            return fail({.kind = NotInTurn, .from = from, .to = to, .cells = set});
        if (needsStrong)
            judgement.links.push_back(std::get<Link>(tie));
    }
    if (judgement.links.empty()) {
        judgement.misstep = {.kind = NoStrongLink, .link = 1, .from = nodes.front(), .to = nodes.back()};
        return judgement;
    }
    judgement.trimmed = chain.joints.size() >= 2 * judgement.links.size();
    judgement.step = namedChainStep(position, judgement.links);
    judgement.unfounded = unfoundedIn(chain, position, judgement.step);
    return judgement;
}

} // namespace pasapas
