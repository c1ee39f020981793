#include "core/logic/techniques/link_graph.h"

#include "core/logic/techniques/links.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace pasapas {

namespace {

constexpr std::size_t usualEdges = 8;

} // namespace

int LinkGraph::vertexOf(const Node& node)
{
    std::vector<int>& known = ofDigit_[node.digit.index()];
    std::vector<CellSet>& cells = cellsOfDigit_[node.digit.index()];
    if (const auto same = std::ranges::find(cells, node.cells); same != cells.end())
        return known[same - cells.begin()];
    cells.push_back(node.cells);
    const auto cell = node.cells.only();
    vertices_.push_back(
        {node, position_.rules().commonPeers(node.cells) & position_.places(node.digit), cell ? cell->index() : -1});
    return known.emplace_back(static_cast<int>(vertices_.size()) - 1);
}

void LinkGraph::connect(int from, int to)
{
    const int reason = static_cast<int>(reasons_.size()) - 1;
    for (const auto& [here, there] : {std::pair(from, to), std::pair(to, from)}) {
        std::vector<Edge>& edges = vertices_[here].strong;
        edges.reserve(usualEdges);
        const auto known = std::ranges::find(edges, there, &Edge::to);
        if (known == edges.end())
            edges.push_back({there, reason});
        else if (reasons_[reason].weight < reasons_[known->reason].weight)
            known->reason = reason;
    }
}

void LinkGraph::add(const std::vector<Link>& links)
{
    for (const Link& link : links) {
        reasons_.push_back({link.house, link.cells, (link.from.cells | link.to.cells | link.cells).size()});
        const int from = vertexOf(link.from);
        connect(from, vertexOf(link.to));
    }
}

void LinkGraph::addSet(const CellSet& cells, DigitSet digits)
{
    std::array<int, maxDigits> ends{};
    int count = 0;
    for (const Digit digit : digits)
        // A node that rules nothing out can neither end a chain nor carry it on.
        if (const int vertex = vertexOf({cells & position_.places(digit), digit}); !vertices_[vertex].sees.empty())
            ends[count++] = vertex;
    reasons_.push_back({std::nullopt, cells, cells.size()});
    for (int from = 0; from < count; ++from)
        for (int to = from + 1; to < count; ++to)
            connect(ends[from], ends[to]);
}

/// Supposes each node false in turn, and spreads out from it one link at a time: a breadth-first search.
class LinkGraph::Search {
public:
    Search(LinkGraph& graph, const Shape& shape, bool wantsAll)
        : graph_(graph),
          vertices_(graph.vertices_),
          position_(graph.position_),
          shape_(shape),
          wantsAll_(wantsAll),
          off_(vertices_.size()),
          on_(vertices_.size())
    {
        joinWeakly();
        if (wantsAll)
            cheapest_.assign(static_cast<std::size_t>(position_.rules().cellCount()) * maxDigits, unreached);
    }

    void spreadFrom(int start)
    {
        start_ = start;
        off_[start] = {.start = start};
        falses_.assign(1, start);
        for (int length = 1; length <= shape_.mostLinks && length * perLink < best_ && !falses_.empty(); ++length) {
            trues_.clear();
            for (const int vertex : falses_)
                for (const Edge& edge : vertices_[vertex].strong)
                    reach(on_, trues_, edge.to,
                          {start, off_[vertex].cost + perLink + graph_.reasons_[edge.reason].weight, vertex,
                           edge.reason});
            Budget::count(30 * std::ssize(falses_) + 40 * std::ssize(trues_));
            // Every chain is met from both ends, so one of them will do.
            for (const int end : trues_)
                if (length >= shape_.leastLinks && end >= start && on_[end].cost < best_)
                    consider(end);
            falses_.clear();
            if (length < shape_.mostLinks)
                for (const int vertex : trues_)
                    for (const int next : vertices_[vertex].weak)
                        reach(off_, falses_, next, {start, on_[vertex].cost, vertex});
        }
    }

    /// Cheapest first, without those that add nothing to the ones before.
    std::vector<Step> steps()
    {
        std::ranges::stable_sort(found_, {}, &Found::cost);
        std::vector<Step> steps;
        for (Found& found : found_) {
            bool adds = steps.empty();
            if (wantsAll_)
                forEachConclusion(found.step, [&adds](int& least) { adds = std::exchange(least, 0) != 0 || adds; });
            if (adds)
                steps.push_back(std::move(found.step));
        }
        return steps;
    }

private:
    /// Fewer links count for more than any number of cells.
    static constexpr int perLink = 1000;
    static constexpr int unreached = std::numeric_limits<int>::max();

    struct Visit {
        int start = -1;
        int cost = 0;
        int previous = -1;
        int reason = -1;
    };
    struct Found {
        int cost;
        Step step;
    };

    void joinWeakly()
    {
        std::array<std::vector<int>, maxCells> inCell;
        for (const std::vector<int>& sameDigit : graph_.ofDigit_)
            for (const int index : sameDigit) {
                Vertex& vertex = vertices_[index];
                if (vertex.strong.empty())
                    continue;
                const std::vector<CellSet>& cells = graph_.cellsOfDigit_[vertex.node.digit.index()];
                const CellSet sees = vertex.sees;
                vertex.weak.reserve(sees.empty() ? 0 : usualEdges);
                for (std::size_t other = 0; !sees.empty() && other < cells.size(); ++other)
                    if (sees.contains(cells[other]) && !vertices_[sameDigit[other]].strong.empty())
                        vertex.weak.push_back(sameDigit[other]);
                if (!shape_.mixesDigits || vertex.cell < 0)
                    continue;
                for (const int other : inCell[vertex.cell]) {
                    vertex.weak.push_back(other);
                    vertices_[other].weak.push_back(index);
                }
                inCell[vertex.cell].push_back(index);
            }
        for (const Relation& relation : position_.rules().relations())
            if (const auto* pair = std::get_if<Pair>(&relation.form))
                joinAcross(*pair, inCell[relation.cells[0].index()], inCell[relation.cells[1].index()]);
    }

    void joinAcross(const Pair& pair, const std::vector<int>& some, const std::vector<int>& others)
    {
        for (const int one : some)
            for (const int other : others)
                if (!pair.partnersOf(0, {vertices_[one].node.digit}).contains(vertices_[other].node.digit)) {
                    vertices_[one].weak.push_back(other);
                    vertices_[other].weak.push_back(one);
                }
    }

    static void reach(std::vector<Visit>& visits, std::vector<int>& frontier, int vertex, const Visit& visit)
    {
        Visit& known = visits[vertex];
        if (known.start != visit.start)
            frontier.push_back(vertex);
        if (known.start != visit.start || visit.cost < known.cost)
            known = visit;
    }

    bool improves(Cell cell, Digit digit, int cost) const
    {
        return position_.allows({cell, digit}) &&
               (!wantsAll_ || cost < cheapest_[cell.index() * maxDigits + digit.index()]);
    }

    /// A quick test, before the chain is built, of whether its ends settle anything new.
    bool promising(const Vertex& first, const Vertex& last, int cost) const
    {
        if (first.cell >= 0 && first.cell == last.cell) {
            for (const Digit other :
                 position_.candidates(Cell(first.cell)) - DigitSet{first.node.digit, last.node.digit})
                if (improves(Cell(first.cell), other, cost))
                    return true;
        }
        if (first.node.digit == last.node.digit) {
            for (const Cell cell : first.sees& last.sees)
                if (improves(cell, first.node.digit, cost))
                    return true;
            // Two sets that close a loop lock their other digits, even if their ends see nothing.
            return shape_.mayLoop && cost < 3 * perLink && cost > 2 * perLink + 2 &&
                   first.sees.contains(last.node.cells);
        }
        const auto strikes = [&](const Vertex& by, const Vertex& at) {
            return at.cell >= 0 && by.sees.contains(Cell(at.cell)) && improves(Cell(at.cell), by.node.digit, cost);
        };
        return strikes(first, last) || strikes(last, first);
    }

    void consider(int end)
    {
        const int cost = on_[end].cost;
        const bool shaped = shape_.mixesDigits || vertices_[start_].node.digit == vertices_[end].node.digit;
        if (!shaped || !promising(vertices_[start_], vertices_[end], cost))
            return;
        std::vector<Link> links;
        for (int vertex = end; vertex >= 0; vertex = off_[on_[vertex].previous].previous) {
            const Reason& reason = graph_.reasons_[on_[vertex].reason];
            links.push_back({vertices_[on_[vertex].previous].node, vertices_[vertex].node, reason.house, reason.cells});
        }
        std::ranges::reverse(links);
        Step step = chainStep(position_, std::move(links), shape_.mayLoop);
        if (step.premises.empty())
            return;
        if (wantsAll_)
            forEachConclusion(step, [cost](int& least) { least = std::min(least, cost); });
        else
            best_ = cost;
        found_.push_back({cost, std::move(step)});
    }

    /// Calls `visit` with the least cost known for each candidate that the step takes away.
    template <typename Visitor>
    void forEachConclusion(const Step& step, Visitor visit)
    {
        const auto at = [&](Cell cell, Digit digit) { visit(cheapest_[cell.index() * maxDigits + digit.index()]); };
        for (const auto [cell, digit] : step.removals)
            at(cell, digit);
        for (const Candidate placed : step.placements)
            for (const auto [cell, digit] : ruledOutBy(position_, placed))
                at(cell, digit);
    }

    const LinkGraph& graph_;
    std::vector<Vertex>& vertices_;
    const Position& position_;
    Shape shape_;
    bool wantsAll_;
    int start_ = 0;
    int best_ = unreached;
    std::vector<Visit> off_;
    std::vector<Visit> on_;
    std::vector<int> falses_;
    std::vector<int> trues_;
    std::vector<int> cheapest_;
    std::vector<Found> found_;
};

std::vector<Step> LinkGraph::search(const Shape& shape, const StepSink& sink)
{
    Budget::count(500 * std::ssize(vertices_) + 100 * std::ssize(reasons_));
    Shape bounded = shape;
    bounded.mostLinks = std::min(shape.mostLinks, sink.mostPremises());
    Search search(*this, bounded, sink.wantsAll());
    for (int start = 0; start < static_cast<int>(vertices_.size()) && !sink.satisfied(); ++start)
        search.spreadFrom(start);
    return search.steps();
}

} // namespace pasapas
