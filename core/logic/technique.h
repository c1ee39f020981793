#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace pasapas {

enum class Grade : std::uint8_t { Easy, Medium, Hard, Expert, Extreme };

inline constexpr std::array allGrades{Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert, Grade::Extreme};

/// Deductions, easiest first, then the three moves of backtracking.
enum class Technique : std::uint8_t {
    FullHouse,
    CrossHatch,
    BasicFiller,
    DeepFiller,
    CageCombination,
    Pointing,
    Claiming,
    CageMustHold,
    HouseSum,
    NakedPair,
    HiddenPair,
    NakedTriple,
    HiddenTriple,
    XWing,
    Swordfish,
    Skyscraper,
    TwoStringKite,
    TurbotFish,
    EmptyRectangle,
    XyWing,
    XyzWing,
    RemotePair,
    WWing,
    FinnedXWing,
    UniqueRectangle,
    HiddenRectangle,
    AvoidableRectangle,
    BugPlusOne,
    NakedQuad,
    HiddenQuad,
    Jellyfish,
    Colouring,
    FinnedSwordfish,
    FinnedJellyfish,
    XChain,
    XyChain,
    Aic,
    SueDeCoq,
    AlsXz,
    AlsXyWing,
    DeathBlossom,
    AlsChain,
    ForcingChain,
    ForcingNet,
    Guess,
    DeadEnd,
    Backtrack,
};

constexpr bool isDeduction(Technique technique)
{
    return technique < Technique::Guess;
}

/// A technique that places a digit from one premise.
constexpr bool isSingle(Technique technique)
{
    return technique <= Technique::DeepFiller;
}

/// A deduction beyond the singles.
constexpr bool isPattern(Technique technique)
{
    return isDeduction(technique) && !isSingle(technique);
}

constexpr bool usesSums(Technique technique)
{
    return technique == Technique::CageCombination || technique == Technique::CageMustHold ||
           technique == Technique::HouseSum;
}

/// A technique that holds only in a puzzle known to have one solution.
constexpr bool assumesOneSolution(Technique technique)
{
    return technique >= Technique::UniqueRectangle && technique <= Technique::BugPlusOne;
}

/// How a step changes the number of open guesses.
constexpr int depthChange(Technique technique)
{
    return technique == Technique::Guess ? 1 : technique == Technique::Backtrack ? -1 : 0;
}

/// The word that scripts and files use, such as "basic-filler".
std::string_view keyOf(Technique technique);
std::string_view keyOf(Grade grade);
std::optional<Technique> deductionWithKey(std::string_view key);
std::optional<Grade> gradeWithKey(std::string_view key);

Grade gradeOf(Technique technique);
/// The deductions of that grade and of the easier ones, easiest first.
std::vector<Technique> deductionsUpTo(Grade grade);
std::vector<Technique> deductionsUpTo(Technique hardest);

} // namespace pasapas
