#include "core/logic/tutor/proof_search.h"

#include "core/logic/catalogue.h"
#include "core/logic/cost.h"
#include "core/logic/grading.h"
#include "core/logic/tutor/beam.h"
#include "core/logic/tutor/net_offers.h"
#include "core/logic/tutor/whole_sums.h"
#include "core/search/solver.h"

#include <algorithm>
#include <map>
#include <utility>

namespace pasapas {

namespace {

/// Gathers lemmas in rounds: it finds every step that could still matter, applies the cheapest, and looks again.
class ProofSearch {
public:
    ProofSearch(const Position& start, const Goal& goal, const SearchControl& control)
        : start_(start), goal_(goal), work_(control), lemmas_(start, goal)
    {
    }

    Proof shortest()
    {
        // The basic techniques are quick to seek, and what they reach bounds the search for the rest.
        Position solved = start_;
        deduceAll(solved, basicTechniques(), work_.stop());
        const bool nets = !solved.full() || goal_.against;
        gather(basicTechniques(), false);
        gather(plainPatterns(), nets);
        if (nets && lemmas_.bound() > readingCost(Technique::ForcingNet, nestedFrom))
            nest(std::min(lemmas_.bound() / 2, mostWork));
        return result();
    }

    Proof nested()
    {
        nest(mostWork / 40);
        return result();
    }

private:
    /// A proof of fewer lines than this is not bettered by nesting.
    static constexpr int nestedFrom = 14;
    static constexpr int mostWork = 3000;
    static constexpr int mostRounds = 8;

    Proof result() const { return work_.stopped() ? Proof() : withWholeSums(start_, lemmas_.best()); }

    void gather(const std::vector<Technique>& patterns, bool nets)
    {
        const bool basic = patterns == basicTechniques();
        Position now = start_;
        lemmas_.drawSingles();
        for (int round = 0, spent = 0; spent != Lemmas::none && !work_.stopped(); ++round) {
            if (!basic && round >= mostRounds && lemmas_.bound() != Lemmas::none)
                break;
            // Whatever is new in this round rests on a lemma that has just been applied.
            for (const Technique technique : patterns)
                seek(now, technique, spent);
            if (nets)
                seekNets(now, spent);
            if (!basic && round == 0 && start_.rules().isClassic())
                for (const Technique technique : allTechniques())
                    if (familyOf(technique) != Family::Net && std::ranges::count(patterns, technique) == 0)
                        seek(now, technique, spent);
            spent = lemmas_.advance(now, basic ? 0 : spent + spent / 2);
        }
    }

    void seek(const Position& now, Technique technique, int spent)
    {
        if (isSingle(technique) || spent + readingCost(technique, rowOf(technique).leastPremises) >= lemmas_.bound())
            return;
        std::vector<Step> steps = findAll(now, technique, work_.stop());
        for (Step& step : steps)
            lemmas_.offer(now, {std::move(step)});
        if (!steps.empty())
            lemmas_.drawSingles();
    }

    void seekNets(const Position& now, int spent)
    {
        constexpr int longestNet = 60;
        const int bound = std::min(lemmas_.bound(), spent + readingCost(Technique::ForcingNet, longestNet));
        if (spent + readingCost(Technique::ForcingNet, 1) >= bound)
            return;
        work_.lookedInto(now);
        NetSearch search(now);
        if (spent > 0)
            search.surcharge([&](const Premise& premise) { return lemmas_.costOfReaching(now, premise); });
        std::vector<NetOffer> offers = offerNets(search, bound, NetKinds::AlsoCases, work_.stop());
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
        const Grid solution = findSolutions(start_, 1, work_.stop()).first;
        NetSearch search(start_);
        std::multimap<int, std::vector<Candidate>> ranked;
        for (const Premise& premise : search.graph().premises) {
            std::vector<Candidate> wrong = optionsOf(start_, premise);
            const auto right = std::ranges::find_if(wrong, [&](Candidate c) { return solution.holds(c); });
            if (right == wrong.end() || (goal_.aim && right->cell != *goal_.aim))
                continue;
            wrong.erase(right);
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

    bool isWrong(Candidate candidate) const
    {
        return findSolutions(supposing(start_, candidate), 1, work_.stop()).none();
    }

    /// Refutes each candidate of a set, unless that has been tried as widely. Returns what they cost together.
    int refuteAll(const std::vector<Candidate>& wrong, int width)
    {
        int cost = 0;
        for (const Candidate candidate : wrong) {
            if (cost < lemmas_.bound() && std::exchange(widths_[candidate], width) != width)
                if (auto line =
                        refuteByBeam(start_, candidate, width,
                                     std::min(lemmas_.bound() - cost, lemmas_.costOfRemoving(candidate)), work_))
                    lemmas_.offer(start_, std::move(*line));
            cost = std::min(cost + lemmas_.costOfRemoving(candidate), Lemmas::none);
        }
        lemmas_.drawSingles();
        return cost;
    }

    /// Tries many sets with a narrow beam, and then the best of them with a wide one.
    void nest(int allowance)
    {
        constexpr int wide = 4;
        const int begun = work_.done();
        const auto spentUpTo = [&](int share) {
            return work_.stopped() || (lemmas_.bound() != Lemmas::none && work_.done() - begun >= share);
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
    Work work_;
    Lemmas lemmas_;
    std::map<Candidate, int> widths_;
};

} // namespace

Proof findShortestProof(const Position& position, const Goal& goal, const SearchControl& control)
{
    return ProofSearch(position, goal, control).shortest();
}

Proof findNestedProof(const Position& position, const Goal& goal, const SearchControl& control)
{
    return ProofSearch(position, goal, control).nested();
}

} // namespace pasapas
