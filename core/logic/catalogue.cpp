#include "core/logic/catalogue.h"

#include "core/logic/cost.h"
#include "core/logic/techniques/chains.h"
#include "core/logic/techniques/colouring.h"
#include "core/logic/techniques/complex_fish.h"
#include "core/logic/techniques/fish.h"
#include "core/logic/techniques/locked_sets.h"
#include "core/logic/techniques/medusa.h"
#include "core/logic/techniques/nets.h"
#include "core/logic/techniques/rectangles.h"
#include "core/logic/techniques/relations.h"
#include "core/logic/techniques/singles.h"
#include "core/logic/techniques/subsets.h"
#include "core/logic/techniques/tallies.h"
#include "core/logic/techniques/turbots.h"
#include "core/logic/techniques/unknown_digit.h"
#include "core/logic/techniques/whole_line.h"
#include "core/logic/techniques/wings.h"

namespace pasapas {
namespace {

template <void (*find)(const Position&, int, StepSink&), int size>
void ofSize(const Position& position, StepSink& found)
{
    find(position, size, found);
}

// Marks a name for lupdate. This layer has no Qt to define it.
#define QT_TRANSLATE_NOOP(context, text) text

/// Easiest first.
constexpr auto catalogue = [] {
    using enum Technique;
    using enum Grade;
    return std::to_array<TechniqueRow>({
        {FullHouse,
         "full-house",
         QT_TRANSLATE_NOOP("Names", "Full house"),
         Easy,
         Family::Single,
         "cross-hatching",
         1,
         {14, 0},
         findFullHouses},
        {CrossHatch,
         "cross-hatch",
         QT_TRANSLATE_NOOP("Names", "Cross-hatching"),
         Easy,
         Family::Single,
         "cross-hatching",
         1,
         {15, 0},
         findCrossHatches},
        {BasicFiller,
         "basic-filler",
         QT_TRANSLATE_NOOP("Names", "Basic filler"),
         Medium,
         Family::Single,
         "basic-filler",
         1,
         {16, 0},
         findNakedSingles},
        {DeepFiller,
         "deep-filler",
         QT_TRANSLATE_NOOP("Names", "Deep filler"),
         Medium,
         Family::Single,
         "deep-filler",
         1,
         {16, 0},
         findHiddenSingles},
        {CageCombination,
         "cage-combination",
         QT_TRANSLATE_NOOP("Names", "Sum combinations"),
         Medium,
         Family::Sum,
         "sums",
         1,
         {14, 0},
         findRelationSteps},
        {RuleLimit,
         "rule-limit",
         QT_TRANSLATE_NOOP("Names", "What the rule allows"),
         Medium,
         Family::Rule,
         "constraints",
         1,
         {16, 0},
         findRelationSteps},
        {Pointing,
         "pointing",
         QT_TRANSLATE_NOOP("Names", "Pointing"),
         Hard,
         Family::LockedDigit,
         "locked",
         1,
         {22, 0},
         findPointing},
        {Claiming,
         "claiming",
         QT_TRANSLATE_NOOP("Names", "Claiming"),
         Hard,
         Family::LockedDigit,
         "locked",
         1,
         {23, 0},
         findClaiming},
        {CageMustHold,
         "cage-must-hold",
         QT_TRANSLATE_NOOP("Names", "Needed digit"),
         Hard,
         Family::Sum,
         "sums",
         1,
         {20, 0},
         findRelationSteps},
        {RuleMustHold,
         "rule-must-hold",
         QT_TRANSLATE_NOOP("Names", "What the rule needs"),
         Hard,
         Family::Rule,
         "constraints",
         1,
         {24, 0},
         findRelationSteps},
        {HouseSum,
         "house-sum",
         QT_TRANSLATE_NOOP("Names", "House sum"),
         Hard,
         Family::Sum,
         "sums",
         1,
         {26, 0},
         findRelationSteps},
        {NakedPair,
         "naked-pair",
         QT_TRANSLATE_NOOP("Names", "Naked pair"),
         Hard,
         Family::NakedSubset,
         "naked",
         2,
         {4, 14},
         ofSize<findNakedSubsets, 2>},
        {HiddenPair,
         "hidden-pair",
         QT_TRANSLATE_NOOP("Names", "Hidden pair"),
         Hard,
         Family::HiddenSubset,
         "hidden",
         2,
         {5, 14},
         ofSize<findHiddenSubsets, 2>},
        {NakedTriple,
         "naked-triple",
         QT_TRANSLATE_NOOP("Names", "Naked triple"),
         Hard,
         Family::NakedSubset,
         "naked",
         3,
         {4, 14},
         ofSize<findNakedSubsets, 3>},
        {HiddenTriple,
         "hidden-triple",
         QT_TRANSLATE_NOOP("Names", "Hidden triple"),
         Hard,
         Family::HiddenSubset,
         "hidden",
         3,
         {8, 14},
         ofSize<findHiddenSubsets, 3>},
        {RulePointing,
         "rule-pointing",
         QT_TRANSLATE_NOOP("Names", "Wherever it goes"),
         Hard,
         Family::Rule,
         "constraints",
         1,
         {20, 10},
         findRulePointing},
        {RuleConflict,
         "rule-conflict",
         QT_TRANSLATE_NOOP("Names", "Two rules together"),
         Expert,
         Family::Rule,
         "constraints",
         2,
         {20, 14},
         findRuleConflicts},
        {XWing,
         "x-wing",
         QT_TRANSLATE_NOOP("Names", "X-Wing"),
         Expert,
         Family::Fish,
         "fish",
         2,
         {12, 16},
         ofSize<findFish, 2>},
        {Swordfish,
         "swordfish",
         QT_TRANSLATE_NOOP("Names", "Swordfish"),
         Expert,
         Family::Fish,
         "fish",
         3,
         {14, 16},
         ofSize<findFish, 3>},
        {Skyscraper,
         "skyscraper",
         QT_TRANSLATE_NOOP("Names", "Skyscraper"),
         Expert,
         Family::Chain,
         "turbots",
         2,
         {14, 18},
         findSkyscrapers},
        {TwoStringKite,
         "two-string-kite",
         QT_TRANSLATE_NOOP("Names", "Two-string kite"),
         Expert,
         Family::Chain,
         "turbots",
         2,
         {14, 18},
         findKites},
        {TurbotFish,
         "turbot-fish",
         QT_TRANSLATE_NOOP("Names", "Turbot Fish"),
         Expert,
         Family::Chain,
         "turbots",
         2,
         {15, 18},
         findTurbotFish},
        {EmptyRectangle,
         "empty-rectangle",
         QT_TRANSLATE_NOOP("Names", "Empty rectangle"),
         Expert,
         Family::Chain,
         "turbots",
         2,
         {18, 18},
         findEmptyRectangles},
        {XyWing,
         "xy-wing",
         QT_TRANSLATE_NOOP("Names", "XY-Wing"),
         Expert,
         Family::Blossom,
         "wings",
         3,
         {8, 18},
         findXyWings},
        {XyzWing,
         "xyz-wing",
         QT_TRANSLATE_NOOP("Names", "XYZ-Wing"),
         Expert,
         Family::Blossom,
         "wings",
         3,
         {12, 18},
         findXyzWings},
        {RemotePair,
         "remote-pair",
         QT_TRANSLATE_NOOP("Names", "Remote pair"),
         Expert,
         Family::RemotePair,
         "wings",
         4,
         {16, 12},
         findRemotePairs},
        {WWing,
         "w-wing",
         QT_TRANSLATE_NOOP("Names", "W-Wing"),
         Expert,
         Family::Chain,
         "wings",
         3,
         {14, 18},
         findWWings},
        {FinnedXWing,
         "finned-x-wing",
         QT_TRANSLATE_NOOP("Names", "Finned X-Wing"),
         Expert,
         Family::Fish,
         "fins",
         2,
         {22, 16},
         ofSize<findFinnedFish, 2>},
        {UniqueRectangle,
         "unique-rectangle",
         QT_TRANSLATE_NOOP("Names", "Unique rectangle"),
         Expert,
         Family::Rectangle,
         "uniqueness",
         4,
         {20, 14},
         findUniqueRectangles},
        {HiddenRectangle,
         "hidden-rectangle",
         QT_TRANSLATE_NOOP("Names", "Hidden rectangle"),
         Expert,
         Family::Rectangle,
         "uniqueness",
         6,
         {16, 14},
         findHiddenRectangles},
        {AvoidableRectangle,
         "avoidable-rectangle",
         QT_TRANSLATE_NOOP("Names", "Avoidable rectangle"),
         Expert,
         Family::Rectangle,
         "uniqueness",
         1,
         {50, 14},
         findAvoidableRectangles},
        {BugPlusOne,
         "bug-plus-one",
         QT_TRANSLATE_NOOP("Names", "BUG+1"),
         Expert,
         Family::Bug,
         "uniqueness",
         4,
         {50, 12},
         findBugPlusOne},
        {NakedQuad,
         "naked-quad",
         QT_TRANSLATE_NOOP("Names", "Naked quad"),
         Expert,
         Family::NakedSubset,
         "naked",
         4,
         {8, 15},
         ofSize<findNakedSubsets, 4>},
        {HiddenQuad,
         "hidden-quad",
         QT_TRANSLATE_NOOP("Names", "Hidden quad"),
         Expert,
         Family::HiddenSubset,
         "hidden",
         4,
         {12, 15},
         ofSize<findHiddenSubsets, 4>},
        {Jellyfish,
         "jellyfish",
         QT_TRANSLATE_NOOP("Names", "Jellyfish"),
         Expert,
         Family::Fish,
         "fish",
         4,
         {18, 16},
         ofSize<findFish, 4>},
        {Colouring,
         "colouring",
         QT_TRANSLATE_NOOP("Names", "Colouring"),
         Expert,
         Family::Colouring,
         "colouring",
         2,
         {30, 18},
         findColourings},
        {FinnedSwordfish,
         "finned-swordfish",
         QT_TRANSLATE_NOOP("Names", "Finned Swordfish"),
         Expert,
         Family::Fish,
         "fins",
         3,
         {24, 17},
         ofSize<findFinnedFish, 3>},
        {FinnedJellyfish,
         "finned-jellyfish",
         QT_TRANSLATE_NOOP("Names", "Finned Jellyfish"),
         Expert,
         Family::Fish,
         "fins",
         4,
         {28, 17},
         ofSize<findFinnedFish, 4>},
        {CageConflict,
         "cage-conflict",
         QT_TRANSLATE_NOOP("Names", "Clashing sums"),
         Extreme,
         Family::Sum,
         "sums",
         2,
         {10, 14},
         findSumConflicts},
        {WholeLine,
         "whole-line",
         QT_TRANSLATE_NOOP("Names", "The whole line"),
         Extreme,
         Family::Line,
         "whole-line",
         1,
         {44, 2},
         findWholeLines},
        {DigitCount,
         "digit-count",
         QT_TRANSLATE_NOOP("Names", "Counting digits"),
         Extreme,
         Family::Tally,
         "counting",
         1,
         {34, 0},
         findDigitCounts},
        {SumBounds,
         "sum-bounds",
         QT_TRANSLATE_NOOP("Names", "Least and most"),
         Extreme,
         Family::Tally,
         "bounds",
         1,
         {42, 0},
         findSumBounds},
        {UnknownDigit,
         "unknown-digit",
         QT_TRANSLATE_NOOP("Names", "An unknown digit"),
         Extreme,
         Family::Unknown,
         "unknown-digit",
         1,
         {40, 0},
         findUnknownDigits},
        {SameDigits,
         "same-digits",
         QT_TRANSLATE_NOOP("Names", "The same digits"),
         Extreme,
         Family::Tally,
         "same-digits",
         1,
         {58, 0},
         findSameDigits},
        {XChain,
         "x-chain",
         QT_TRANSLATE_NOOP("Names", "X-chain"),
         Extreme,
         Family::Chain,
         "chains",
         2,
         {18, 18},
         findXChains},
        {XyChain,
         "xy-chain",
         QT_TRANSLATE_NOOP("Names", "XY-chain"),
         Extreme,
         Family::Chain,
         "chains",
         2,
         {18, 18},
         findXyChains},
        {Medusa,
         "3d-medusa",
         QT_TRANSLATE_NOOP("Names", "3D Medusa"),
         Extreme,
         Family::Medusa,
         "medusa",
         3,
         {34, 18},
         findMedusas},
        {Aic,
         "aic",
         QT_TRANSLATE_NOOP("Names", "Alternating chain"),
         Extreme,
         Family::Chain,
         "chains",
         2,
         {20, 18},
         findAics},
        {SueDeCoq,
         "sue-de-coq",
         QT_TRANSLATE_NOOP("Names", "Sue de Coq"),
         Extreme,
         Family::SueDeCoq,
         "almost-locked",
         4,
         {30, 18},
         findSueDeCoqs},
        {WxyzWing,
         "wxyz-wing",
         QT_TRANSLATE_NOOP("Names", "WXYZ-Wing"),
         Extreme,
         Family::Chain,
         "wxyz",
         4,
         {24, 18},
         findWxyzWings},
        {AlsXz,
         "als-xz",
         QT_TRANSLATE_NOOP("Names", "ALS-XZ"),
         Extreme,
         Family::Chain,
         "almost-locked",
         3,
         {28, 18},
         ofSize<findAlsChains, 2>},
        {AlsXyWing,
         "als-xy-wing",
         QT_TRANSLATE_NOOP("Names", "ALS-XY-Wing"),
         Extreme,
         Family::Chain,
         "almost-locked",
         4,
         {32, 18},
         ofSize<findAlsChains, 3>},
        {DeathBlossom,
         "death-blossom",
         QT_TRANSLATE_NOOP("Names", "Death Blossom"),
         Extreme,
         Family::Blossom,
         "almost-locked",
         4,
         {32, 18},
         findDeathBlossoms},
        {AlsChain,
         "als-chain",
         QT_TRANSLATE_NOOP("Names", "ALS chain"),
         Extreme,
         Family::Chain,
         "almost-locked",
         5,
         {36, 18},
         ofSize<findAlsChains, 8>},
        {AlsAic,
         "als-aic",
         QT_TRANSLATE_NOOP("Names", "Chain through almost locked sets"),
         Extreme,
         Family::Chain,
         "als-nodes",
         4,
         {40, 18},
         findAlsAics},
        {ComplexFish,
         "complex-fish",
         QT_TRANSLATE_NOOP("Names", "Franken or mutant fish"),
         Extreme,
         Family::Fish,
         "complex-fish",
         2,
         {56, 20},
         findComplexFish},
        {ForcingChain,
         "forcing-chain",
         QT_TRANSLATE_NOOP("Names", "Forcing chain"),
         Extreme,
         Family::Net,
         "forcing",
         1,
         {44, netLineCost},
         findForcingChains},
        {ForcingNet,
         "forcing-net",
         QT_TRANSLATE_NOOP("Names", "Forcing net"),
         Extreme,
         Family::Net,
         "forcing",
         1,
         {44, netLineCost},
         findForcingNets},
    });
}();

constexpr auto ranks = [] {
    std::array<int, catalogue.size()> places{};
    for (int rank = 0; const TechniqueRow& row : catalogue)
        places.at(static_cast<std::size_t>(row.technique)) = rank++;
    return places;
}();

} // namespace

int rankOf(Technique technique)
{
    return ranks[static_cast<std::size_t>(technique)];
}

const TechniqueRow& rowOf(Technique technique)
{
    return catalogue[rankOf(technique)];
}

Family familyOf(Technique technique)
{
    return rowOf(technique).family;
}

std::string_view keyOf(Technique technique)
{
    return rowOf(technique).key;
}

std::string_view recordKeyOf(Technique technique)
{
    return keyOf(technique == Technique::AlsAic ? Technique::Aic : technique);
}

Grade gradeOf(Technique technique)
{
    return rowOf(technique).grade;
}

std::optional<Technique> deductionWithKey(std::string_view key)
{
    for (const TechniqueRow& row : catalogue)
        if (row.key == key)
            return row.technique;
    return std::nullopt;
}

const std::vector<Technique>& allTechniques()
{
    static const std::vector<Technique> all = deductionsUpTo(Grade::Extreme);
    return all;
}

const std::vector<Technique>& basicTechniques()
{
    static const std::vector<Technique> basics = [] {
        std::vector<Technique> some = allTechniques();
        std::erase_if(some, [](Technique technique) {
            return gradeOf(technique) > Grade::Hard && !usesSums(technique) && !usesRules(technique);
        });
        return some;
    }();
    return basics;
}

std::vector<Technique> deductionsUpTo(Grade grade)
{
    std::vector<Technique> techniques;
    for (const TechniqueRow& row : catalogue)
        if (row.grade <= grade)
            techniques.push_back(row.technique);
    return techniques;
}

std::vector<Technique> deductionsUpTo(Technique hardest)
{
    return {allTechniques().begin(), allTechniques().begin() + rankOf(hardest) + 1};
}

std::string_view keyOf(Grade grade)
{
    constexpr std::array<std::string_view, allGrades.size()> keys{"easy", "medium", "hard", "expert", "extreme"};
    return keys[static_cast<int>(grade)];
}

std::optional<Grade> gradeWithKey(std::string_view key)
{
    for (const Grade grade : allGrades)
        if (keyOf(grade) == key)
            return grade;
    return std::nullopt;
}

} // namespace pasapas
