#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace pasapas {

enum class Grade : std::uint8_t { Easy, Medium, Hard, Expert, Extreme };

inline constexpr std::array allGrades{Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert, Grade::Extreme};

/// Names for the rows of the catalogue, which alone says what order they come in.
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
    CageConflict,
    RuleLimit,
    RuleMustHold,
    RulePointing,
    RuleConflict,
    Medusa,
    WxyzWing,
    AlsAic,
    ComplexFish,
    WholeLine,
    DigitCount,
    SumBounds,
    SameDigits,
    UnknownDigit,
};

/// Techniques that argue alike, and so carry the same evidence and share a teller.
enum class Family : std::uint8_t {
    Single, ///< Places a digit from one premise.
    Sum,
    Rule, ///< Argues from a relation.
    Line, ///< Argues from all the relations of one line.
    Tally,
    Unknown,
    LockedDigit,
    NakedSubset,
    HiddenSubset,
    Fish,
    Chain,
    RemotePair,
    Blossom,
    Colouring,
    Medusa,
    SueDeCoq,
    Rectangle,
    Bug,
    Net,
};

Family familyOf(Technique technique);

inline bool isSingle(Technique technique)
{
    return familyOf(technique) == Family::Single;
}

/// Pointing, claiming, a subset, or what one clue forbids in its own cells: what players call the basics.
inline bool isBasic(Technique technique)
{
    const Family family = familyOf(technique);
    return family == Family::LockedDigit || family == Family::NakedSubset || family == Family::HiddenSubset ||
           technique == Technique::CageCombination || technique == Technique::RuleLimit;
}

inline bool usesSums(Technique technique)
{
    return familyOf(technique) == Family::Sum;
}

inline bool usesRules(Technique technique)
{
    return familyOf(technique) == Family::Rule;
}

/// One of a setter's ideas, about a whole line or region. They are slow to seek.
inline bool isIdea(Technique technique)
{
    const Family family = familyOf(technique);
    return family == Family::Line || family == Family::Tally || family == Family::Unknown;
}

/// Any of those: it has nothing to say of a classic puzzle.
inline bool usesConstraints(Technique technique)
{
    return usesSums(technique) || usesRules(technique) || isIdea(technique);
}

/// A technique that holds only in a puzzle known to have one solution.
inline bool assumesOneSolution(Technique technique)
{
    return familyOf(technique) == Family::Rectangle || familyOf(technique) == Family::Bug;
}

/// Its place in the catalogue, where the easiest comes first.
int rankOf(Technique technique);

/// The word that scripts and files use, such as "basic-filler".
std::string_view keyOf(Technique technique);
/// What the record of a step calls it. That is its key, but that a chain through almost locked sets is an "aic" too.
std::string_view recordKeyOf(Technique technique);
std::string_view keyOf(Grade grade);
std::optional<Technique> deductionWithKey(std::string_view key);
std::optional<Grade> gradeWithKey(std::string_view key);

Grade gradeOf(Technique technique);
/// Easiest first.
const std::vector<Technique>& allTechniques();
/// Those up to the hard grade, and all that use constraints but the ideas: quick to find, and told in a sentence or
/// two.
const std::vector<Technique>& basicTechniques();
/// The deductions of that grade and of the easier ones, easiest first.
std::vector<Technique> deductionsUpTo(Grade grade);
std::vector<Technique> deductionsUpTo(Technique hardest);

} // namespace pasapas
