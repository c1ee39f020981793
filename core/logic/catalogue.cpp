#include "core/logic/catalogue.h"

#include "core/logic/techniques/singles.h"

namespace pasapas {
namespace {

struct Entry {
    Technique technique;
    std::string_view key;
    Grade grade;
    Finder finder;
};

using enum Technique;
using enum Grade;

constexpr std::array catalogue{
    Entry{FullHouse, "full-house", Easy, findFullHouses},
    Entry{CrossHatch, "cross-hatch", Easy, findCrossHatches},
    Entry{BasicFiller, "basic-filler", Medium, findNakedSingles},
    Entry{DeepFiller, "deep-filler", Medium, findHiddenSingles},
    Entry{Guess, "guess", Extreme, nullptr},
    Entry{DeadEnd, "dead-end", Extreme, nullptr},
    Entry{Backtrack, "backtrack", Extreme, nullptr},
};

constexpr bool followsTheEnum()
{
    for (std::size_t i = 0; i < catalogue.size(); ++i)
        if (catalogue[i].technique != static_cast<Technique>(i))
            return false;
    return catalogue.back().technique == Backtrack;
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
