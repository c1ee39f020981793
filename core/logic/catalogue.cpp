#include "core/logic/catalogue.h"

#include "core/logic/techniques/cages.h"
#include "core/logic/techniques/chains.h"
#include "core/logic/techniques/colouring.h"
#include "core/logic/techniques/fish.h"
#include "core/logic/techniques/locked_sets.h"
#include "core/logic/techniques/nets.h"
#include "core/logic/techniques/rectangles.h"
#include "core/logic/techniques/singles.h"
#include "core/logic/techniques/subsets.h"
#include "core/logic/techniques/turbots.h"
#include "core/logic/techniques/wings.h"

namespace pasapas {
namespace {

struct Entry {
    Technique technique;
    std::string_view key;
    Grade grade;
    Finder finder;
};

template <void (*find)(const Position&, int, StepSink&), int size>
void ofSize(const Position& position, StepSink& found)
{
    find(position, size, found);
}

constexpr auto catalogue = [] {
    using enum Technique;
    using enum Grade;
    return std::array{
        Entry{FullHouse, "full-house", Easy, findFullHouses},
        Entry{CrossHatch, "cross-hatch", Easy, findCrossHatches},
        Entry{BasicFiller, "basic-filler", Medium, findNakedSingles},
        Entry{DeepFiller, "deep-filler", Medium, findHiddenSingles},
        Entry{CageCombination, "cage-combination", Medium, findCombinations},
        Entry{Pointing, "pointing", Hard, findPointing},
        Entry{Claiming, "claiming", Hard, findClaiming},
        Entry{CageMustHold, "cage-must-hold", Hard, findHeldDigits},
        Entry{HouseSum, "house-sum", Hard, findHouseSums},
        Entry{NakedPair, "naked-pair", Hard, ofSize<findNakedSubsets, 2>},
        Entry{HiddenPair, "hidden-pair", Hard, ofSize<findHiddenSubsets, 2>},
        Entry{NakedTriple, "naked-triple", Hard, ofSize<findNakedSubsets, 3>},
        Entry{HiddenTriple, "hidden-triple", Hard, ofSize<findHiddenSubsets, 3>},
        Entry{XWing, "x-wing", Expert, ofSize<findFish, 2>},
        Entry{Swordfish, "swordfish", Expert, ofSize<findFish, 3>},
        Entry{Skyscraper, "skyscraper", Expert, findSkyscrapers},
        Entry{TwoStringKite, "two-string-kite", Expert, findKites},
        Entry{TurbotFish, "turbot-fish", Expert, findTurbotFish},
        Entry{EmptyRectangle, "empty-rectangle", Expert, findEmptyRectangles},
        Entry{XyWing, "xy-wing", Expert, findXyWings},
        Entry{XyzWing, "xyz-wing", Expert, findXyzWings},
        Entry{RemotePair, "remote-pair", Expert, findRemotePairs},
        Entry{WWing, "w-wing", Expert, findWWings},
        Entry{FinnedXWing, "finned-x-wing", Expert, ofSize<findFinnedFish, 2>},
        Entry{UniqueRectangle, "unique-rectangle", Expert, findUniqueRectangles},
        Entry{HiddenRectangle, "hidden-rectangle", Expert, findHiddenRectangles},
        Entry{AvoidableRectangle, "avoidable-rectangle", Expert, findAvoidableRectangles},
        Entry{BugPlusOne, "bug-plus-one", Expert, findBugPlusOne},
        Entry{NakedQuad, "naked-quad", Expert, ofSize<findNakedSubsets, 4>},
        Entry{HiddenQuad, "hidden-quad", Expert, ofSize<findHiddenSubsets, 4>},
        Entry{Jellyfish, "jellyfish", Expert, ofSize<findFish, 4>},
        Entry{Colouring, "colouring", Expert, findColourings},
        Entry{FinnedSwordfish, "finned-swordfish", Expert, ofSize<findFinnedFish, 3>},
        Entry{FinnedJellyfish, "finned-jellyfish", Expert, ofSize<findFinnedFish, 4>},
        Entry{XChain, "x-chain", Extreme, findXChains},
        Entry{XyChain, "xy-chain", Extreme, findXyChains},
        Entry{Aic, "aic", Extreme, findAics},
        Entry{SueDeCoq, "sue-de-coq", Extreme, findSueDeCoqs},
        Entry{AlsXz, "als-xz", Extreme, ofSize<findAlsChains, 2>},
        Entry{AlsXyWing, "als-xy-wing", Extreme, ofSize<findAlsChains, 3>},
        Entry{DeathBlossom, "death-blossom", Extreme, findDeathBlossoms},
        Entry{AlsChain, "als-chain", Extreme, ofSize<findAlsChains, 8>},
        Entry{ForcingChain, "forcing-chain", Extreme, findForcingChains},
        Entry{ForcingNet, "forcing-net", Extreme, findForcingNets},
        Entry{Guess, "guess", Extreme, nullptr},
        Entry{DeadEnd, "dead-end", Extreme, nullptr},
        Entry{Backtrack, "backtrack", Extreme, nullptr},
    };
}();

constexpr bool followsTheEnum()
{
    for (std::size_t i = 0; i < catalogue.size(); ++i)
        if (catalogue[i].technique != static_cast<Technique>(i))
            return false;
    return catalogue.back().technique == Technique::Backtrack;
}
static_assert(followsTheEnum());

const Entry& entryOf(Technique technique)
{
    return catalogue[static_cast<int>(technique)];
}

} // namespace

Finder finderOf(Technique technique)
{
    return entryOf(technique).finder;
}

std::string_view keyOf(Technique technique)
{
    return entryOf(technique).key;
}

Grade gradeOf(Technique technique)
{
    return entryOf(technique).grade;
}

std::optional<Technique> deductionWithKey(std::string_view key)
{
    for (const Entry& entry : catalogue)
        if (entry.key == key && isDeduction(entry.technique))
            return entry.technique;
    return std::nullopt;
}

std::vector<Technique> deductionsUpTo(Grade grade)
{
    std::vector<Technique> techniques;
    for (const Entry& entry : catalogue)
        if (entry.grade <= grade && isDeduction(entry.technique))
            techniques.push_back(entry.technique);
    return techniques;
}

std::vector<Technique> deductionsUpTo(Technique hardest)
{
    std::vector<Technique> techniques = deductionsUpTo(Grade::Extreme);
    std::erase_if(techniques, [hardest](Technique technique) { return technique > hardest; });
    return techniques;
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
