#include "core/logic/techniques/tallies.h"

#include "core/board/sums.h"
#include "core/logic/techniques/tallier.h"
#include "core/logic/techniques/wholes.h"

namespace pasapas {
namespace {

constexpr std::array<DigitSet, 1> addingUp{};

/// Any set of a few digits, and then the classes that have a name. A tally goes both ways, so no complement is needed.
std::vector<DigitSet> classesOf(const Rules& rules, int mostOfAny)
{
    std::vector<DigitSet> classes;
    const DigitSet all = rules.digits();
    const auto add = [&](DigitSet digits) {
        if (std::ranges::none_of(classes, [&](DigitSet known) { return known == digits || known == all - digits; }))
            classes.push_back(digits);
    };
    for (int size = 1; size <= std::min(mostOfAny, all.size() / 2); ++size)
        for (const auto& [digits, total] : setsOfSize(size))
            if (all.contains(digits))
                add(digits);
    for (const DigitSet digits : namedClasses(all))
        add(digits);
    return classes;
}

void addUp(const Position& position, const Basis& whole, Tallier& tallier)
{
    tallier.tally(whole, addingUp);
    if (const Basis less = simplest(position, whole); less != whole)
        tallier.tally(less, addingUp);
}

} // namespace

void findDigitCounts(const Position& position, StepSink& found)
{
    const Rules& rules = position.rules();
    if (!rules.hasArithmetic())
        return;
    Tallier tallier(position, found);
    const std::vector<DigitSet> many = classesOf(rules, rules.size() <= Plan().size ? 4 : 2);
    for (const House& house : rules.houses())
        tallier.tally({{house.id}, {}}, many);
    const std::vector<DigitSet> few = classesOf(rules, rules.size() <= Plan().size ? 2 : 1);
    for (const Basis& whole : tallier.satisfied() ? std::vector<Basis>() : housesTogether(rules))
        tallier.tally(whole, whole.houses.size() > 2 ? std::span(few).first(rules.size()) : few);
    tallier.finish();
}

void findSumBounds(const Position& position, StepSink& found)
{
    const Rules& rules = position.rules();
    if (!rules.hasArithmetic() || rules.plan().isMagic())
        return;
    Tallier tallier(position, found);
    for (const Relation& relation : rules.relations())
        if (relation.balance() != nullptr && (relation.area & position.emptyCells()).size() > 2)
            addUp(position, {{}, {{relation.id}}, true}, tallier);
    for (const House& house : rules.houses())
        addUp(position, {{house.id}, {}}, tallier);
    for (const Basis& whole : tallier.satisfied() ? std::vector<Basis>() : housesTogether(rules))
        addUp(position, whole, tallier);
    tallier.finish();
}

void findSameDigits(const Position& position, StepSink& found)
{
    const Rules& rules = position.rules();
    // Elsewhere the classic techniques have said it all.
    if (!rules.hasArithmetic() && rules.plan().regions.empty())
        return;
    Tallier tallier(position, found);
    const std::vector<DigitSet> classes = classesOf(rules, 1);
    for (const Basis& whole : housesOpposed(rules)) {
        tallier.tally(whole, classes);
        addUp(position, whole, tallier);
    }
    tallier.finish();
}

} // namespace pasapas
