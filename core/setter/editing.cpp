#include "core/setter/editing.h"

#include "core/board/kinds/kinds.h"
#include "core/setter/variant.h"

#include <algorithm>

namespace pasapas {
namespace {

const ConstraintKind* asDrawn(const ConstraintKind* kind)
{
    return kind == &kinds::extraCage || kind == &kinds::openCage ? &kinds::cage : kind;
}

bool isOneDiagonal(const ConstraintKind* kind)
{
    return kind == &kinds::fallingDiagonal || kind == &kinds::risingDiagonal;
}

bool liesLike(const Constraint& one, const Constraint& other)
{
    // A loop is the same from wherever it is begun.
    return asDrawn(one.kind) == asDrawn(other.kind) &&
           (one.cells == other.cells || (isLoop(one) && isLoop(other) && one.area() == other.area()));
}

/// Gives each cage the kind that its total and its neighbours call for. A killer's own stay so, and go in reading
/// order.
void sortCages(Plan& plan)
{
    const auto isCage = [](const Constraint& one) { return asDrawn(one.kind) == &kinds::cage; };
    std::vector<Constraint> cages;
    std::ranges::copy_if(plan.constraints(), std::back_inserter(cages), isCage);
    plan.removeIf(isCage);
    CellSet caged;
    for (Constraint& cage : cages) {
        cage.kind = cage.numbers.empty()            ? &kinds::openCage
                    : caged.intersects(cage.area()) ? &kinds::extraCage
                                                    : &kinds::cage;
        if (cage.kind == &kinds::cage)
            caged |= cage.area();
    }
    std::ranges::stable_sort(cages, {}, [](const Constraint& cage) { return cage.cells.front(); });
    for (Constraint& cage : cages)
        plan.add(std::move(cage));
}

} // namespace

std::vector<const ConstraintKind*> drawableKinds()
{
    std::vector<const ConstraintKind*> drawable;
    std::ranges::copy_if(kinds::all(), std::back_inserter(drawable),
                         [](const ConstraintKind* kind) { return kind != &kinds::magic && kind == asDrawn(kind); });
    return drawable;
}

bool isLoop(const Constraint& constraint)
{
    return constraint.kind->layout == Layout::Path && constraint.cells.size() > 2 &&
           constraint.cells.front() == constraint.cells.back();
}

int loopPeriodOf(const ConstraintKind& kind)
{
    constexpr std::array<std::pair<const ConstraintKind*, int>, 7> periods{{{&kinds::whisper, 1},
                                                                            {&kinds::renban, 1},
                                                                            {&kinds::nabner, 1},
                                                                            {&kinds::regionSumLine, 1},
                                                                            {&kinds::parityLine, 2},
                                                                            {&kinds::entropicLine, 3},
                                                                            {&kinds::modularLine, 3}}};
    for (const auto& [looping, period] : periods)
        if (looping == &kind)
            return period;
    return 0;
}

const Constraint* findDrawn(const Plan& plan, const Constraint& like)
{
    const auto found = std::ranges::find_if(plan.constraints(), [&like](const Constraint& one) {
        return liesLike(one, like) || (one.kind == &kinds::diagonals && isOneDiagonal(like.kind));
    });
    return found != plan.constraints().end() ? &*found : nullptr;
}

const Constraint* findDrawnOver(const Plan& plan, const ConstraintKind& kind, Cell cell)
{
    const Constraint* found = nullptr;
    for (const Constraint& one : plan.constraints())
        if (asDrawn(one.kind) == &kind && one.area().contains(cell))
            found = &one;
    return found;
}

void putOn(Plan& plan, Constraint constraint)
{
    const bool cage = asDrawn(constraint.kind) == &kinds::cage;
    const bool swallows = cage && findDrawn(plan, constraint) == nullptr;
    plan.removeIf([&](const Constraint& one) {
        // A sign that is drawn the other way turns round.
        const bool turned =
            one.kind == constraint.kind && one.kind->layout == Layout::OrderedEdge && one.area() == constraint.area();
        return liesLike(one, constraint) || turned ||
               (swallows && asDrawn(one.kind) == &kinds::cage && constraint.area().contains(one.area()));
    });
    // It goes last among them, so that it is the one that overlaps.
    if (cage)
        constraint.kind = &kinds::openCage;
    plan.add(std::move(constraint));
    if (cage)
        sortCages(plan);
}

void takeOff(Plan& plan, const Constraint& like)
{
    const bool halves = isOneDiagonal(like.kind) && plan.has(kinds::diagonals);
    plan.removeIf(
        [&](const Constraint& one) { return liesLike(one, like) || (halves && one.kind == &kinds::diagonals); });
    if (halves)
        plan.add(like.kind == &kinds::fallingDiagonal ? kinds::risingDiagonal : kinds::fallingDiagonal);
    if (asDrawn(like.kind) == &kinds::cage)
        sortCages(plan);
}

void takeOffAround(Plan& plan, const CellSet& cells, const ConstraintKind& kind)
{
    std::vector<Constraint> touching;
    std::ranges::copy_if(plan.constraints(), std::back_inserter(touching),
                         [&cells](const Constraint& one) { return one.area().intersects(cells); });
    const auto isOther = [&kind](const Constraint& one) { return asDrawn(one.kind) != &kind; };
    if (!std::ranges::all_of(touching, isOther))
        std::erase_if(touching, isOther);
    for (const Constraint& one : touching)
        takeOff(plan, one);
}

void makeJigsaw(Plan& plan)
{
    plan.latin = false;
    if (plan.regions.empty())
        plan.regions = Variant{.size = plan.size, .jigsaw = true}.plan().regions;
}

std::optional<Flaw> lastingFlawOf(Plan plan)
{
    if (!plan.regions.empty()) {
        plan.regions.clear();
        makeJigsaw(plan);
    }
    plan.removeIf([](const Constraint& one) { return one.kind == &kinds::cage; });
    return plan.flaw();
}

} // namespace pasapas
