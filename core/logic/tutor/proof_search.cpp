#include "core/logic/tutor/proof_search.h"

#include "core/logic/catalogue.h"
#include "core/logic/cost.h"
#include "core/logic/techniques/singles.h"
#include "core/logic/tutor/beam.h"
#include "core/logic/tutor/lemmas.h"
#include "core/logic/tutor/net_offers.h"
#include "core/search/solver.h"

#include <algorithm>
#include <map>
#include <utility>

namespace pasapas {

namespace {

/// Gathers lemmas in rounds: it finds every step that could still matter, applies the cheapest, and looks again.
/// docs/design/short-proofs.md works through an example.
class ProofSearch {
public:
    ProofSearch(const Position& start, const Goal& goal, const Toolkit& toolkit, int bound, const Budget& budget)
        : start_(start),
          goal_(goal),
          toolkit_(toolkit),
          budget_(budget),
          lemmas_(start, goal, toolkit.among(deductionsUpTo(Technique::DeepFiller)), bound)
    {
    }

    Proof shortest()
    {
        // The basic techniques are quick to seek, and what they reach bounds the search for the rest.
        const bool nets = toolkit_.nets == Toolkit::Nets::Any;
        const std::vector<Technique> basics = toolkit_.among(basicTechniques());
        gather(basics, Pace::Fine, budget_.half());
        if (nets || basics != toolkit_.patterns)
            gather(nets ? toolkit_.among(plainPatterns()) : toolkit_.patterns, Pace::Coarse, budget_.half());
        if (nets && lemmas_.bound() > readingCost(Technique::ForcingNet, nestedFrom))
            nest(std::min<std::int64_t>(lemmas_.bound() * nestingPerCost, mostNesting));
        return lemmas_.best();
    }

    Proof nested()
    {
        nest(mostNesting / 40);
        return lemmas_.best();
    }

private:
    /// How many lemmas are applied between rounds: the cheapest alone, or ever more.
    enum class Pace : std::uint8_t { Fine, Coarse };

    /// A proof of fewer lines than this is not bettered by nesting.
    static constexpr int nestedFrom = 14;
    /// The longer the proof in hand, the more work a shorter one is worth.
    static constexpr std::int64_t nestingPerCost = 160 * Budget::microsecond;
    static constexpr std::int64_t mostNesting = Budget::second;
    static constexpr int mostRounds = 8;

    void gather(const std::vector<Technique>& patterns, Pace pace, const Budget& budget)
    {
        const bool coarse = pace == Pace::Coarse;
        Position now = start_;
        lemmas_.drawSingles();
        for (int round = 0, spent = 0; spent != Lemmas::none && !budget.over(); ++round) {
            if (coarse && round >= mostRounds && lemmas_.bound() != Lemmas::none)
                break;
            // Whatever is new in this round rests on a lemma that has just been applied.
            for (const Technique technique : patterns)
                seek(now, technique, spent, budget);
            if (toolkit_.nets == Toolkit::Nets::OfGoal || (coarse && toolkit_.nets == Toolkit::Nets::Any))
                seekNets(now, spent, budget);
            if (coarse && round == 0 && start_.rules().isClassic())
                for (const Technique technique : toolkit_.patterns)
                    if (std::ranges::count(patterns, technique) == 0)
                        seek(now, technique, spent, budget);
            spent = lemmas_.advance(now, coarse ? spent + spent / 2 : 0);
        }
    }

    void seek(const Position& now, Technique technique, int spent, const Budget& budget)
    {
        if (isSingle(technique) || spent + readingCost(technique, rowOf(technique).leastPremises) >= lemmas_.bound())
            return;
        std::vector<Step> steps = findAll(now, technique, budget);
        for (Step& step : steps)
            lemmas_.offer(now, {std::move(step)});
        if (!steps.empty())
            lemmas_.drawSingles();
    }

    void seekNets(const Position& now, int spent, const Budget& budget)
    {
        constexpr int longestNet = 60;
        const int bound = std::min(lemmas_.bound(), spent + readingCost(Technique::ForcingNet, longestNet));
        if (spent + readingCost(Technique::ForcingNet, 1) >= bound)
            return;
        NetSearch search(now);
        if (spent > 0)
            search.surcharge([&](const Premise& premise) { return lemmas_.costOfReaching(now, premise); });
        if (toolkit_.nets == Toolkit::Nets::OfGoal)
            search.surcharge([&](const Premise& premise) {
                return !isChoice(premise) || singleFrom(start_, premise, {}, toolkit_.patterns) ? 0 : bound;
            });
        std::vector<NetOffer> offers;
        if (toolkit_.nets == Toolkit::Nets::Any)
            offers = offerNets(search, bound, NetKinds::AlsoCases, budget);
        else if (const auto cost = search.follow(goal_.against, bound))
            offers = {{readingCost(Technique::ForcingNet, 0) + *cost, *goal_.against}};
        std::ranges::stable_sort(offers, {}, &NetOffer::cost);
        for (const NetOffer& offer : offers)
            if (lemmas_.couldImprove(offer.concluded, offer.places, offer.cost - spent))
                lemmas_.offer(now, lineOf(search, offer));
        lemmas_.drawSingles();
    }

    /// Sets of candidates whose removal would meet the goal, the most promising first.
    std::vector<std::vector<Candidate>> targets() const
    {
        if (goal_.against)
            return {{*goal_.against}};
        const Solutions solutions = findSolutions(start_, 1, budget_);
        if (solutions.count == 0)
            return {};
        const Grid& solution = solutions.first;
        NetSearch search(start_);
        std::multimap<int, std::vector<Candidate>> ranked;
        for (const Premise& premise : search.graph().premises) {
            std::vector<Candidate> wrong = optionsOf(start_, premise);
            const auto right = std::ranges::find_if(wrong, [&](Candidate c) { return solution.holds(c); });
            if (right == wrong.end() || (goal_.aim && right->cell != *goal_.aim))
                continue;
            wrong.erase(right);
            if (budget_.over())
                break;
            int freedom = 0;
            for (const Candidate candidate : wrong)
                if (lemmas_.costOfRemoving(candidate) == Lemmas::none)
                    freedom += search.freedomAfter(candidate);
            ranked.emplace(freedom, std::move(wrong));
        }
        std::vector<std::vector<Candidate>> sets;
        for (auto& [freedom, wrong] : ranked)
            sets.push_back(std::move(wrong));
        return sets;
    }

    bool isWrong(Candidate candidate) const { return findSolutions(supposing(start_, candidate), 1, budget_).none(); }

    /// Refutes each candidate of a set, unless that has been tried as widely. Returns what they cost together.
    int refuteAll(const std::vector<Candidate>& wrong, int width)
    {
        int cost = 0;
        for (const Candidate candidate : wrong) {
            if (cost < lemmas_.bound() && std::exchange(widths_[candidate], width) != width)
                if (auto line =
                        refuteByBeam(start_, candidate, width,
                                     std::min(lemmas_.bound() - cost, lemmas_.costOfRemoving(candidate)), budget_))
                    lemmas_.offer(start_, std::move(*line));
            cost = std::min(cost + lemmas_.costOfRemoving(candidate), Lemmas::none);
        }
        lemmas_.drawSingles();
        return cost;
    }

    /// Tries many sets with a narrow beam, and then the best of them with a wide one.
    void nest(std::int64_t allowance)
    {
        constexpr int wide = 4;
        const std::int64_t begun = budget_.spent();
        const auto spentUpTo = [&](std::int64_t share) {
            return budget_.over() || (lemmas_.bound() != Lemmas::none && budget_.spent() - begun >= share);
        };
        std::multimap<int, std::vector<Candidate>> tried;
        for (std::vector<Candidate>& wrong : targets()) {
            if (spentUpTo(allowance * 2 / 3))
                break;
            if (std::ranges::all_of(wrong, [this](Candidate candidate) { return isWrong(candidate); })) {
                const int cost = refuteAll(wrong, 1);
                tried.emplace(cost, std::move(wrong));
            }
        }
        for (const auto& [cost, wrong] : tried)
            if (!spentUpTo(allowance))
                refuteAll(wrong, wide);
    }

    const Position& start_;
    Goal goal_;
    const Toolkit& toolkit_;
    const Budget& budget_;
    Lemmas lemmas_;
    std::map<Candidate, int> widths_;
};

} // namespace

Proof findShortestProof(const Position& position, const Goal& goal, const Toolkit& toolkit, int bound,
                        const Budget& budget)
{
    return ProofSearch(position, goal, toolkit, bound, budget).shortest();
}

Proof findNestedProof(const Position& position, const Goal& goal, const Budget& budget)
{
    const Toolkit toolkit{basicTechniques(), Toolkit::Nets::Any};
    return ProofSearch(position, goal, toolkit, Lemmas::none, budget).nested();
}

} // namespace pasapas
