#include "core/logic/techniques/turbots.h"

#include "core/logic/techniques/links.h"

namespace pasapas {
namespace {

/// Whether two cells share a row or a column, as a skyscraper's base does.
bool areLevel(const Rules& rules, const Node& one, const Node& other)
{
    const Cell a = one.cells.first();
    const Cell b = other.cells.first();
    return rules.rowOf(a) == rules.rowOf(b) || rules.columnOf(a) == rules.columnOf(b);
}

void joinEitherWay(const Position& position, const Link& one, const Link& other, StepSink& found)
{
    const Rules& rules = position.rules();
    for (const Link& first : {one, one.reversed()})
        for (const Link& second : {other, other.reversed()})
            if (excludes(rules, second.from, first.to) &&
                (found.technique() != Technique::Skyscraper || areLevel(rules, first.to, second.from)))
                found.add(chainStep(position, {first, second}));
}

/// `fits` is given the kinds of the two links' houses.
template <typename Fits>
void joinTwoLinks(const Position& position, bool grouped, Fits fits, StepSink& found)
{
    const Rules& rules = position.rules();
    for (const Digit digit : rules.digits()) {
        const std::vector<Link> pairs = pairLinks(position, digit);
        std::vector<Link> firsts =
            grouped && !pairs.empty() ? groupLinks(position, digit, /*boxesOnly=*/true) : std::vector<Link>{};
        firsts.insert(firsts.end(), pairs.begin(), pairs.end());
        for (const Link& one : firsts)
            for (const Link& other : pairs) {
                const CellSet cells = one.from.cells | one.to.cells;
                if (found.satisfied() || !fits(rules.house(*one.house).kind, rules.house(*other.house).kind) ||
                    cells.intersects(other.from.cells | other.to.cells) || (!grouped && one.house >= other.house))
                    continue;
                joinEitherWay(position, one, other, found);
            }
    }
}

} // namespace

void findSkyscrapers(const Position& position, StepSink& found)
{
    joinTwoLinks(
        position, false,
        [](HouseKind a, HouseKind b) { return a == b && (a == HouseKind::Row || a == HouseKind::Column); }, found);
}

void findKites(const Position& position, StepSink& found)
{
    joinTwoLinks(
        position, false, [](HouseKind a, HouseKind b) { return a == HouseKind::Row && b == HouseKind::Column; }, found);
}

void findTurbotFish(const Position& position, StepSink& found)
{
    joinTwoLinks(
        position, false, [](HouseKind /*a*/, HouseKind /*b*/) { return true; }, found);
}

void findEmptyRectangles(const Position& position, StepSink& found)
{
    joinTwoLinks(
        position, true, [](HouseKind a, HouseKind b) { return a == HouseKind::Box && b != HouseKind::Box; }, found);
}

} // namespace pasapas
