#include "core/logic/tutor/beam.h"

#include "core/logic/cost.h"
#include "core/logic/finder.h"
#include "core/logic/trim.h"
#include "core/logic/tutor/net_offers.h"

#include <algorithm>
#include <deque>
#include <map>
#include <set>

namespace pasapas {

namespace {

class Beam {
public:
    /// With a candidate supposed it seeks a dead end, and otherwise a full grid.
    Beam(const Position& start, std::optional<Candidate> supposed, const Toolkit& toolkit, int width, int bound,
         const Budget& budget)
        : start_(start),
          supposed_(supposed),
          width_(width),
          bound_(bound),
          budget_(budget),
          singles_(toolkit.among(deductionsUpTo(Technique::DeepFiller))),
          nets_(toolkit.nets == Toolkit::Nets::Any),
          patterns_(nets_ && !supposed ? toolkit.among(plainPatterns()) : toolkit.patterns)
    {
        std::erase_if(patterns_, isSingle);
        enter({supposed ? supposing(start, *supposed) : start}, 0);
    }

    /// Whether it reached its goal.
    bool run()
    {
        while (!budget_.over() && (!queue_.empty() || (!best_ && branch()))) {
            auto entry = queue_.extract(queue_.begin());
            Move& move = entry.mapped();
            // Trimming takes off some of what a route has cost, so it may overrun a little.
            if (move.cost > bound_ + bound_ / 4 || (best_ && (!supposed_ || ++tries_ > mostTriesAtTheEnd * width_)))
                break;
            if (move.outlook.freedom > 0 && (crowded(move.outlook.freedom) || !seen_.insert(move.outlook.key).second))
                continue;
            Node node{nodes_[move.parent].position, move.parent, move.cost};
            if (const auto* offer = std::get_if<NetOffer>(&move.line)) {
                NetSearch search(node.position);
                node.lines.push_back(lineOf(search, *offer));
            } else {
                node.lines.push_back(std::get<Line>(std::move(move.line)));
            }
            apply(node.lines.back(), node.position);
            enter(std::move(node), move.outlook.freedom);
        }
        return best_.has_value();
    }

    Proof result() const { return best_ ? *best_ : linesTo(nodes_[furthest_]); }

private:
    static constexpr int mostTriesAtTheEnd = 40;
    static constexpr int longestNet = 50;

    struct Node {
        Position position;
        int parent = -1;
        int cost = 0;
        Proof lines{};
    };
    struct Move {
        int parent;
        int cost;
        CandidateGraph::Outlook outlook;
        std::variant<NetOffer, Line> line;
    };

    bool crowded(int freedom) const
    {
        return static_cast<int>(freedoms_.size()) >= width_ && *std::next(freedoms_.begin(), width_ - 1) <= freedom;
    }

    Proof linesTo(const Node& node) const
    {
        Proof lines = node.parent >= 0 ? linesTo(nodes_[node.parent]) : Proof();
        lines.insert(lines.end(), node.lines.begin(), node.lines.end());
        return lines;
    }

    /// Whether the singles and sums reach a dead end from the node. If so, it keeps the refutation if it is the best.
    bool endsAt(const Node& node)
    {
        NetSearch search(node.position);
        if (!search.follow(std::nullopt, NetSearch::unbounded))
            return false;
        auto [last, deadEnd] = search.deadEnd();
        Supposition whole{*supposed_, linesTo(node), deadEnd};
        std::ranges::move(last, std::back_inserter(whole.inside));
        Proof proof = trimmed(start_, {{std::move(whole)}});
        if (const int cost = readingCost(start_, proof); !best_ || cost < bound_) {
            best_ = std::move(proof);
            bound_ = std::min(bound_, cost);
        }
        return true;
    }

    void enter(Node node, int freedom)
    {
        if (supposed_ && endsAt(node))
            return;
        while (auto single = findFirst(node.position, singles_)) {
            apply(*single, node.position);
            node.lines.push_back({std::move(*single)});
        }
        if (node.position.full()) {
            best_ = linesTo(node);
            return;
        }
        if (node.parent >= 0) {
            if (freedoms_.empty() || freedom < *freedoms_.begin())
                furthest_ = static_cast<int>(nodes_.size());
            freedoms_.insert(freedom);
        }
        nodes_.push_back(std::move(node));
        expand(static_cast<int>(nodes_.size()) - 1);
    }

    void expand(int parent)
    {
        const Position& position = nodes_[parent].position;
        NetSearch search(position);
        // Nets are slow to seek among sums and on large boards, so there they wait until the patterns run out.
        const bool roomy = position.rules().hasArithmetic() || position.rules().size() > Rules::classic()->size();
        bool any = false;
        for (const Technique technique : patterns_) {
            if (roomy && any && std::ranges::count(basicTechniques(), technique) == 0)
                break;
            // Rules that are not totals offer so many steps that the easiest technique that has any is enough.
            if (any && !std::ranges::all_of(position.rules().relations(),
                                            [](const Relation& one) { return one.total().has_value(); }))
                break;
            for (Step& step : findAll(position, technique, budget_)) {
                const auto outlook = search.graph().outlook(step.placements, step.removals);
                const int cost = readingCost(position, step);
                queue(parent, cost, outlook, Line{std::move(step)});
                any = true;
            }
        }
        if (!nets_ || (roomy && any))
            return;
        const NetKinds kinds = supposed_ ? NetKinds::Suppositions : NetKinds::AlsoCases;
        for (const NetOffer& offer :
             offerNets(search, readingCost(Technique::ForcingNet, longestNet), kinds, budget_)) {
            const std::span concluded(&offer.concluded, 1);
            queue(parent, offer.cost,
                  offer.places ? search.graph().outlook(concluded, {}) : search.graph().outlook({}, concluded), offer);
        }
    }

    void queue(int parent, int cost, const CandidateGraph::Outlook& outlook, std::variant<NetOffer, Line> line)
    {
        if (outlook.freedom > 0 && crowded(outlook.freedom))
            return;
        // A solve has all its singles anyway. In a refutation about half of them turn out to matter.
        cost += nodes_[parent].cost + (supposed_ ? outlook.placed * netLineCost / 3 : 0);
        queue_.emplace(std::pair(cost / netLineCost, outlook.freedom), Move{parent, cost, outlook, Line()})
            ->second.line = std::move(line);
    }

    /// Where no net is left in a refutation, refutes an option of the premise whose options each settle most.
    bool branch()
    {
        if (!supposed_ || nodes_.empty())
            return false;
        const Position& position = nodes_[furthest_].position;
        NetSearch search(position);
        const CandidateGraph& graph = search.graph();
        std::vector<int> freedoms;
        freedoms.reserve(graph.candidates.size());
        for (const Candidate candidate : graph.candidates)
            freedoms.push_back(search.freedomAfter(candidate));
        const auto freedomOf = [&freedoms](int candidate) { return freedoms[candidate]; };
        int least = NetSearch::unbounded;
        Candidate tried;
        for (int premise = 0; premise < static_cast<int>(graph.premises.size()); ++premise) {
            int total = 0;
            for (const int option : graph.options[premise])
                total += freedomOf(option);
            if (total < least) {
                least = total;
                tried = graph.candidates[std::ranges::min(graph.options[premise], {}, freedomOf)];
            }
        }
        auto line = refuteByBeam(position, tried, width_, bound_ - nodes_[furthest_].cost, budget_);
        if (line) {
            const int cost = readingCost(position, *line);
            const auto outlook = graph.outlook({}, {&tried, 1});
            seen_.erase(outlook.key);
            queue(furthest_, cost, outlook, std::move(*line));
        }
        return !queue_.empty();
    }

    const Position& start_;
    std::optional<Candidate> supposed_;
    int width_;
    int bound_;
    const Budget& budget_;
    std::vector<Technique> singles_;
    bool nets_;
    std::vector<Technique> patterns_;
    std::deque<Node> nodes_;
    int furthest_ = 0;
    std::multiset<int> freedoms_; ///< Of the positions looked into.
    std::set<std::uint64_t> seen_;
    std::multimap<std::pair<int, int>, Move> queue_;
    std::optional<Proof> best_;
    int tries_ = 0;
};

} // namespace

std::optional<Line> refuteByBeam(const Position& position, Candidate wrong, int width, int bound, const Budget& budget)
{
    Toolkit inner{basicTechniques(), Toolkit::Nets::Any};
    std::erase(inner.patterns, Technique::RuleConflict);
    Beam beam(position, wrong, inner, width, bound, budget);
    return beam.run() ? std::optional(beam.result().front()) : std::nullopt;
}

Proof solveByBeam(const Position& position, const Toolkit& toolkit, int width, const Budget& budget)
{
    Beam beam(position, std::nullopt, toolkit, width, NetSearch::unbounded, budget);
    beam.run();
    return beam.result();
}

} // namespace pasapas
