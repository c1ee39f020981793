#include "core/logic/techniques/nets.h"

#include "core/logic/proof.h"

#include <algorithm>

namespace pasapas {
namespace {

enum class Reach : std::uint8_t { Pairs, OneDigit, Everything };

/// Follows suppositions, always taking next the single that rests on the fewest others, so that the dead end that it
/// settles on has a small proof. A proof is the set of cells that it fills.
class NetSearch {
public:
    NetSearch(const Position& position, Reach reach) : position_(position), rules_(position.rules()), reach_(reach)
    {
        fresh_.options.fill(met);
        for (const Cell cell : position.emptyCells()) {
            fresh_.candidates[cell.index()] = position.candidates(cell);
            open(cell.index(), position.candidates(cell).size());
        }
        for (const House& house : rules_.houses())
            for (const Digit digit : position.missing(house))
                open(indexOf(house.id, digit), position.places(house, digit).size());
        for (const Digit digit : rules_.digits())
            fresh_.places[digit.index()] = position.places(digit);
    }

    /// A net that fills fewer cells than `bound`, the supposed one included.
    std::optional<Step> refute(Candidate supposed, int bound)
    {
        now_ = fresh_;
        digit_ = supposed.digit;
        placed_.clear();
        pending_.clear();
        deadEnd_ = {.size = bound};
        touched_ = singles_;
        place(-1, supposed, {supposed.cell});
        while (!pending_.empty()) {
            const auto next = std::ranges::min_element(pending_, {}, &Inference::size);
            Inference single = *next;
            pending_.erase(next);
            if (single.size + 1 >= deadEnd_.size)
                break;
            if (now_.options[single.premise] != 1)
                continue;
            const Candidate forced = optionLeft(single.premise);
            single.proof.insert(forced.cell);
            place(single.premise, forced, single.proof);
        }
        return deadEnd_.premise < 0 ? std::nullopt : std::optional(step(supposed));
    }

private:
    /// Premises are numbered: the cells, then each house's digits.
    static constexpr int premiseCount = maxCells + maxHouses * maxDigits;
    /// More options than a premise can ever lose.
    static constexpr std::uint8_t met = 100;

    struct State {
        std::array<std::uint8_t, premiseCount> options{};
        std::array<DigitSet, maxCells> candidates{};
        std::array<CellSet, maxDigits> places{};
    };
    struct Inference {
        int premise = -1;
        int size = 0;
        CellSet proof{};
    };

    static int indexOf(HouseId house, Digit digit)
    {
        return maxCells + static_cast<int>(house) * maxDigits + digit.index();
    }
    static HousePremise heldAt(int premise)
    {
        return {static_cast<HouseId>((premise - maxCells) / maxDigits), Digit(premise % maxDigits + 1)};
    }
    static Premise premiseAt(int premise)
    {
        return premise < maxCells ? Premise(CellPremise{Cell(premise)}) : heldAt(premise);
    }

    void open(int premise, int options)
    {
        fresh_.options[premise] = static_cast<std::uint8_t>(options);
        if (options <= 1)
            singles_.push_back(premise);
    }

    Candidate optionLeft(int premise) const
    {
        if (premise < maxCells)
            return {Cell(premise), now_.candidates[premise].first()};
        const auto [house, digit] = heldAt(premise);
        return {(now_.places[digit.index()] & rules_.house(house).cells).first(), digit};
    }

    void place(int premise, Candidate placed, const CellSet& proof)
    {
        const auto [cell, digit] = placed;
        placed_.emplace_back(premise, placed);
        proofs_[cell.index()] = proof;
        now_.options[cell.index()] = met;
        for (const HouseId house : rules_.housesOf(cell))
            now_.options[indexOf(house, digit)] = met;
        for (const Digit other : now_.candidates[cell.index()].without(digit))
            strike({cell, other}, cell);
        for (const Cell peer : now_.places[digit.index()] & rules_.peers(cell))
            strike({peer, digit}, cell);
        for (const int touched : touched_)
            weigh(touched);
        touched_.clear();
    }

    void strike(Candidate struck, Cell by)
    {
        const auto [cell, digit] = struck;
        now_.candidates[cell.index()].erase(digit);
        now_.places[digit.index()].erase(cell);
        struckBy_[cell.index()][digit.index()] = by;
        if (--now_.options[cell.index()] <= 1)
            touched_.push_back(cell.index());
        for (const HouseId house : rules_.housesOf(cell))
            if (--now_.options[indexOf(house, digit)] <= 1)
                touched_.push_back(indexOf(house, digit));
    }

    /// Queues a premise with one option left, or notes one with none.
    void weigh(int premise)
    {
        const int options = now_.options[premise];
        if (options > 1 || (reach_ == Reach::OneDigit && (premise < maxCells || heldAt(premise).digit != digit_)) ||
            (reach_ == Reach::Pairs && options == 1 && fresh_.options[premise] > 2))
            return;
        Inference inference{premise};
        if (premise < maxCells) {
            for (const Digit digit : fresh_.candidates[premise] - now_.candidates[premise])
                inference.proof |= proofs_[struckBy_[premise][digit.index()].index()];
        } else {
            const auto [house, digit] = heldAt(premise);
            for (const Cell cell : position_.places(rules_.house(house), digit) - now_.places[digit.index()])
                inference.proof |= proofs_[struckBy_[cell.index()][digit.index()].index()];
        }
        inference.size = inference.proof.size();
        if (inference.size >= deadEnd_.size)
            return;
        if (options == 0)
            deadEnd_ = inference;
        else
            pending_.push_back(inference);
    }

    Step step(Candidate supposed) const
    {
        Supposition net{supposed, {}, premiseAt(deadEnd_.premise)};
        for (const auto& [premise, placed] : placed_)
            if (premise >= 0 && deadEnd_.proof.contains(placed.cell))
                net.inside.push_back({Step{premise < maxCells ? Technique::BasicFiller : Technique::DeepFiller,
                                           {premiseAt(premise)},
                                           {placed}}});
        return folded({std::move(net)}).value();
    }

    const Position& position_;
    const Rules& rules_;
    Reach reach_;
    State fresh_;
    std::vector<int> singles_; ///< Premises that had one option before anything was supposed.

    State now_;
    Digit digit_;
    std::vector<std::pair<int, Candidate>> placed_;
    std::vector<int> touched_;
    std::vector<Inference> pending_;
    Inference deadEnd_;
    std::array<CellSet, maxCells> proofs_{};
    std::array<std::array<Cell, maxDigits>, maxCells> struckBy_{};
};

void findNets(const Position& position, Reach reach, StepSink& found)
{
    constexpr int mostCells = 80;
    NetSearch search(position, reach);
    std::vector<Step> steps;
    int bound = mostCells;
    for (const Cell cell : position.emptyCells())
        for (const Digit digit : found.satisfied() ? DigitSet() : position.candidates(cell))
            if (auto step = search.refute({cell, digit}, bound)) {
                if (!found.wantsAll())
                    bound = static_cast<int>(step->premises.size());
                steps.push_back(std::move(*step));
            }
    std::ranges::stable_sort(steps, {}, [](const Step& step) { return step.premises.size(); });
    found.addAll(std::move(steps));
}

} // namespace

void findForcingChains(const Position& position, StepSink& found)
{
    findNets(position, Reach::Pairs, found);
}

void findForcingNets(const Position& position, StepSink& found)
{
    findNets(position, Reach::Everything, found);
}

void findOneDigitNets(const Position& position, StepSink& found)
{
    findNets(position, Reach::OneDigit, found);
}

std::optional<Step> netAgainst(const Position& position, Candidate candidate)
{
    return NetSearch(position, Reach::Everything).refute(candidate, 160);
}

} // namespace pasapas
