#include "core/logic/rating.h"

#include "core/logic/catalogue.h"
#include "core/logic/grading.h"
#include "core/logic/techniques/chains.h"
#include "core/logic/techniques/locked_sets.h"
#include "core/logic/techniques/nets.h"
#include "core/logic/techniques/rectangles.h"

#include <algorithm>

namespace pasapas {
namespace {

constexpr int beyondNets = 100;
constexpr int unusable = 1000;

/// A kind of step on the scale. Its price is `base` and a surcharge that depends on the step.
struct ScaleRung {
    int base = 0;
    Technique technique{};
    int (*surcharge)(const Position&, const Step&) = nullptr;
    Finder finder = nullptr;  ///< Where it is not the technique's own.
    int coveredAt = unusable; ///< Once this is paid, a later rung takes all its steps and more.
};

/// Only a step that gives a hidden single at once has the low price of a direct one.
int unlessDirect(const Position& position, const Step& step)
{
    const Rules& rules = position.rules();
    Position after = position;
    apply(step, after);
    const HouseId own = std::get<HousePremise>(step.premises.front()).house;
    const bool subset = step.premises.size() > 1;
    for (const auto [cell, digit] : step.removals)
        for (const HouseId id : rules.housesOf(cell))
            if ((subset ? id == own : rules.house(id).kind == rules.house(own).kind) &&
                after.places(rules.house(id), digit).only())
                return 0;
    return unusable;
}

int forLength(int candidates)
{
    int tenths = 0;
    for (int threshold = 4; candidates - 2 > threshold; threshold += tenths % 2 == 1 ? threshold / 2 : threshold / 3)
        ++tenths;
    return tenths;
}

int forChain(const Position& /*position*/, const Step& step)
{
    const auto& chain = std::get<Chain>(step.evidence);
    const int candidates = 2 * static_cast<int>(chain.links.size());
    return forLength(chain.loop ? candidates : candidates + 2);
}

int forOpenChain(const Position& position, const Step& step)
{
    return forChain(position, step) + (std::get<Chain>(step.evidence).loop ? 0 : 1);
}

int unlessThreeLinks(const Position& /*position*/, const Step& step)
{
    return step.premises.size() <= 3 ? 0 : unusable;
}

int forNet(const Position& position, const Step& step)
{
    int candidates = 2;
    for (const Premise& premise : step.premises)
        candidates += static_cast<int>(optionsOf(position, premise).size());
    return forLength(candidates);
}

/// The most premises that a net can have for that surcharge, as each has two options at least.
int longestNetFor(int tenths)
{
    int premises = 1;
    while (forLength(2 + 2 * (premises + 1)) <= tenths)
        ++premises;
    return premises;
}

int forRectangle(const Position& /*position*/, const Step& step)
{
    return std::get<Rectangle>(step.evidence).way == Rectangle::Way::Subset ? static_cast<int>(step.premises.size()) - 4
                                                                            : 0;
}

int forLoop(const Position& /*position*/, const Step& step)
{
    const int cells = std::get<Rectangle>(step.evidence).corners.size();
    return cells == 6 ? 0 : cells == 8 ? 1 : 4;
}

/// The scale knows only those where one of the two sets is a single cell.
int forWing(const Position& /*position*/, const Step& step)
{
    const auto& links = std::get<Chain>(step.evidence).links;
    if (!links.front().cells.only() && !links.back().cells.only())
        return unusable;
    return step.premises.size() <= 4 ? 0 : 8;
}

constexpr auto ladder = [] {
    using enum Technique;
    return std::array{
        ScaleRung{10, FullHouse, nullptr, nullptr, 15},
        ScaleRung{12, CrossHatch, nullptr, nullptr, 15},
        ScaleRung{15, DeepFiller},
        ScaleRung{17, Pointing, unlessDirect, nullptr, 26},
        ScaleRung{19, Claiming, unlessDirect, nullptr, 28},
        ScaleRung{20, HiddenPair, unlessDirect, nullptr, 34},
        ScaleRung{23, BasicFiller},
        ScaleRung{24, CageCombination},
        ScaleRung{24, RuleLimit},
        ScaleRung{25, HiddenTriple, unlessDirect, nullptr, 40},
        ScaleRung{26, Pointing},
        ScaleRung{28, Claiming},
        ScaleRung{29, CageMustHold},
        ScaleRung{29, RuleMustHold},
        ScaleRung{30, NakedPair},
        ScaleRung{31, HouseSum},
        ScaleRung{32, XWing},
        ScaleRung{33, RulePointing},
        ScaleRung{34, HiddenPair},
        ScaleRung{36, NakedTriple},
        ScaleRung{38, Swordfish},
        ScaleRung{40, HiddenTriple},
        ScaleRung{40, Skyscraper, nullptr, nullptr, 42},
        ScaleRung{41, TwoStringKite, nullptr, nullptr, 42},
        ScaleRung{42, TurbotFish},
        ScaleRung{42, XyWing},
        ScaleRung{43, EmptyRectangle},
        ScaleRung{44, XyzWing},
        ScaleRung{45, UniqueRectangle, forRectangle},
        ScaleRung{46, UniqueRectangle, forLoop, findUniqueLoops},
        ScaleRung{47, RuleConflict},
        ScaleRung{50, NakedQuad},
        ScaleRung{52, Jellyfish},
        ScaleRung{54, HiddenQuad},
        ScaleRung{55, XChain, unlessThreeLinks},
        ScaleRung{55, AlsXz, forWing, findSmallAlsXzs},
        ScaleRung{56, BugPlusOne},
        ScaleRung{65, XChain, forOpenChain},
        ScaleRung{65, XyChain, forOpenChain},
        ScaleRung{70, Aic, forChain, findUngroupedAics},
        ScaleRung{75, ForcingNet, forNet, findOneDigitNets},
        ScaleRung{80, ForcingChain, forNet},
        ScaleRung{85, ForcingNet, forNet, findPlainNets},
    };
}();

struct Priced {
    int price;
    Step step;
};

/// The steps on the rungs up to the first that has one at `paid` or less, or else up to the cheapest step.
std::vector<Priced> cheapSteps(const Position& position, int paid, const std::stop_token& stop)
{
    std::vector<Priced> steps;
    int cheapest = unusable;
    const auto climb = [&](const ScaleRung& rung, int mostPremises) {
        StepSink found(position, rung.technique, StepSink::Wants::AllUntold, stop);
        found.setMostPremises(mostPremises);
        (rung.finder != nullptr ? rung.finder : rowOf(rung.technique).finder)(position, found);
        for (Step& step : found.take())
            if (const int price = rung.base + (rung.surcharge != nullptr ? rung.surcharge(position, step) : 0);
                price < unusable) {
                cheapest = std::min(cheapest, price);
                steps.push_back({price, std::move(step)});
            }
    };
    for (const ScaleRung& rung : ladder) {
        if (cheapest <= std::max(paid, rung.base))
            break;
        if (paid >= rung.coveredAt)
            continue;
        // Short nets are found far sooner, and where one costs no more than is paid, the longer ones do not matter.
        if (rung.finder == findPlainNets && paid >= rung.base) {
            climb(rung, longestNetFor(paid - rung.base));
            if (cheapest <= paid)
                break;
        }
        climb(rung, maxCells);
    }
    return steps;
}

} // namespace

Rating rate(const Puzzle& puzzle, const std::stop_token& stop)
{
    Rating rating;
    for (Position position = properStart(puzzle); !position.full();) {
        const std::vector<Priced> steps = cheapSteps(position, rating.tenths, stop);
        if (steps.empty())
            return {beyondNets, std::nullopt};
        const Priced& cheapest = *std::ranges::min_element(steps, {}, &Priced::price);
        if (cheapest.price > rating.tenths)
            rating = {cheapest.price, cheapest.step.technique};
        // A step that costs no more than has been paid cannot raise the rating, so they are all taken at once.
        for (const auto& [price, step] : steps)
            if (price <= rating.tenths)
                apply(step, position);
    }
    return rating;
}

Difficulty difficultyOf(const Puzzle& puzzle, const std::stop_token& stop)
{
    return {gradeOf(puzzle, stop), rate(puzzle, stop).tenths};
}

} // namespace pasapas
