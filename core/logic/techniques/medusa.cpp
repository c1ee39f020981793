#include "core/logic/techniques/medusa.h"

#include "core/logic/techniques/links.h"

#include <algorithm>
#include <set>

namespace pasapas {
namespace {

/// The two colours of a tree as it grows, with what each would rule out.
class Painting {
public:
    Painting(const Position& position, Candidate root) : position_(position) { paint(root, 0); }

    void follow(const Link& link)
    {
        paint(link.to.candidate(), own_[0][link.from.digit.index()].intersects(link.from.cells) ? 1 : 0);
    }

    const std::vector<Candidate>& colour(int index) const { return colours_[index]; }

    bool wraps(int colour) const
    {
        return std::ranges::any_of(colours_[colour],
                                   [&](Candidate own) { return hit_[colour][own.digit.index()].contains(own.cell); });
    }

    /// The cells that the colour would leave with no digit.
    CellSet emptied(int colour) const
    {
        CellSet cells = position_.emptyCells();
        for (const Digit digit : position_.rules().digits())
            cells -= position_.places(digit) - hit_[colour][digit.index()];
        return cells;
    }

    CellSet trapped(Digit digit) const
    {
        return position_.places(digit) & hit_[0][digit.index()] & hit_[1][digit.index()];
    }

    bool concludes() const
    {
        Budget::count(200);
        for (const Digit digit : position_.rules().digits())
            if (!trapped(digit).empty())
                return true;
        return wraps(0) || wraps(1) || !emptied(0).empty() || !emptied(1).empty();
    }

private:
    using ByDigit = std::array<CellSet, maxDigits>;

    void paint(Candidate candidate, int colour)
    {
        colours_[colour].push_back(candidate);
        own_[colour][candidate.digit.index()].insert(candidate.cell);
        hit_[colour][candidate.digit.index()] |= position_.rules().peers(candidate.cell);
        for (const Digit other : position_.candidates(candidate.cell).without(candidate.digit))
            hit_[colour][other.index()].insert(candidate.cell);
    }

    const Position& position_;
    std::array<std::vector<Candidate>, 2> colours_;
    std::array<ByDigit, 2> own_{};
    std::array<ByDigit, 2> hit_{};
};

Painting paintingOf(const Position& position, const std::vector<Link>& tree)
{
    Painting painting(position, tree.front().from.candidate());
    for (const Link& link : tree)
        painting.follow(link);
    return painting;
}

bool crossesDigits(const Link& link)
{
    return !link.house;
}

/// The fewest links, from the start of a tree, that take in two digits and lead to something.
std::vector<Link> untilItConcludes(const Position& position, std::vector<Link> tree)
{
    Painting painting(position, tree.front().from.candidate());
    const auto mixed = std::ranges::find_if(tree, crossesDigits);
    for (auto link = tree.begin(); link != tree.end(); ++link) {
        painting.follow(*link);
        if (link >= mixed && painting.concludes())
            return {tree.begin(), link + 1};
    }
    return {};
}

} // namespace

std::vector<Link> treeOf(Candidate root, const std::vector<Link>& links)
{
    std::vector<Link> tree;
    std::vector<Node> reached{Node::of(root)};
    for (std::size_t index = 0; index < reached.size(); ++index) {
        Budget::count(8 * std::ssize(links));
        const Node from = reached[index];
        for (const Link& link : links)
            if (link.from == from || link.to == from)
                if (const Link onward = link.from == from ? link : link.reversed();
                    std::ranges::count(reached, onward.to) == 0)
                    reached.push_back(tree.emplace_back(onward).to);
    }
    return tree;
}

Step medusaStep(const Position& position, std::vector<Link> tree)
{
    const Painting painting = paintingOf(position, tree);
    Step step;
    for (const Link& link : tree)
        citeLink(step, link);
    const int wrong = painting.wraps(1) || (!painting.wraps(0) && !painting.emptied(1).empty()) ? 1 : 0;
    Medusa medusa{std::move(tree), {painting.colour(wrong), painting.colour(1 - wrong)}};
    // Where one colour is false, the other strikes all that a trap would.
    if (painting.wraps(wrong)) {
        medusa.way = Medusa::Way::Wrap;
    } else if (const CellSet emptied = painting.emptied(wrong); !emptied.empty()) {
        medusa.way = Medusa::Way::Empties;
        medusa.emptied = emptied.first();
        cite(step, CellPremise{medusa.emptied});
    }
    if (medusa.way != Medusa::Way::Trap)
        step.removals = medusa.colours[0];
    else
        for (const Digit digit : position.rules().digits())
            addRemovals(step, position, painting.trapped(digit), {digit});
    step.evidence = std::move(medusa);
    return step;
}

void findMedusas(const Position& position, StepSink& found)
{
    constexpr std::size_t mostLinks = 50;
    const std::vector<Link> links = strongLinks(position, false);
    std::set<Candidate> painted;
    std::vector<Step> steps;
    for (const Link& seed : links) {
        if (!crossesDigits(seed) || painted.contains(seed.from.candidate()) || found.satisfied())
            continue;
        const std::vector<Link> whole = treeOf(seed.from.candidate(), links);
        painted.insert(seed.from.candidate());
        for (const Link& link : whole)
            painted.insert(link.to.candidate());
        if (!paintingOf(position, whole).concludes())
            continue;
        // A player stops colouring as soon as something follows, and where they begin decides how soon that is.
        std::vector<Link> least = whole;
        for (const Link& link : whole)
            if (std::vector<Link> part = untilItConcludes(position, treeOf(link.to.candidate(), links));
                !part.empty() && part.size() < least.size())
                least = std::move(part);
        const Step small = steps.emplace_back(medusaStep(position, least));
        if (Step large = medusaStep(position, whole); large.removals.size() > small.removals.size())
            steps.push_back(std::move(large));
    }
    std::erase_if(steps, [](const Step& step) { return step.premises.size() > mostLinks; });
    std::ranges::stable_sort(steps, {}, [](const Step& step) { return step.premises.size(); });
    found.addAll(std::move(steps));
}

} // namespace pasapas
