#include "core/board/kinds/parts.h"

#include <functional>

namespace pasapas::kinds {
namespace {

// Lines that fall into parts with one total, and cages that share one.

using Parts = std::vector<std::vector<Cell>>;

Parts partsOfRegionSum(const Constraint& line, const Plan& plan)
{
    const std::vector<int> boxes = plan.boxes();
    Parts runs;
    for (const Cell cell : line.cells) {
        if (runs.empty() || boxes[runs.back().back().index()] != boxes[cell.index()])
            runs.emplace_back();
        runs.back().push_back(cell);
    }
    // The two ends of a loop are one run.
    if (runs.size() > 1 && line.cells.front() == line.cells.back()) {
        runs.front().insert(runs.front().end(), runs.back().begin(), runs.back().end() - 1);
        runs.pop_back();
    }
    return runs;
}

Parts partsOfZipper(const Constraint& line, const Plan& /*plan*/)
{
    const std::size_t count = line.cells.size();
    Parts pairs;
    pairs.reserve(count / 2 + 1);
    for (std::size_t index = 0; index < count / 2; ++index)
        pairs.push_back({line.cells[index], line.cells[count - 1 - index]});
    if (count % 2 == 1)
        pairs.push_back({line.cells[count / 2]});
    return pairs;
}

Parts partsOfCages(const Constraint& cage, const Plan& plan)
{
    Parts cages;
    for (const Constraint* other : ledBy(cage, plan))
        if (std::ranges::count(cages, other->cells) == 0)
            cages.push_back(other->cells);
    return cages;
}

using PartsOf = Parts (*)(const Constraint&, const Plan&);

template <PartsOf partsOf>
CellSet breachesOfParts(const Constraint& line, const PartialGrid& grid)
{
    const Parts parts = partsOf(line, grid.plan());
    CellSet breaches;
    for (const std::vector<Cell>& one : parts)
        for (const std::vector<Cell>& other : parts)
            if (grid.least(one) > grid.most(other))
                breaches |= CellSet::of(one) | CellSet::of(other);
    return breaches;
}

/// `ofOne` is the claim where the shorter part is one cell.
void equateParts(Parts parts, Lowering& out, const char* ofSeveral, const char* ofOne)
{
    // Of very many, each is compared only with the next in size and with the two extremes.
    constexpr std::size_t mostCompared = 8;
    std::ranges::stable_sort(parts, {}, &std::vector<Cell>::size);
    for (std::size_t longer = 1; longer < parts.size(); ++longer)
        for (std::size_t shorter = 0; shorter < longer; ++shorter) {
            if (parts.size() > mostCompared && shorter > 0 && shorter + 1 < longer && longer + 1 < parts.size())
                continue;
            const char* claim = parts[shorter].size() == 1 ? ofOne : ofSeveral;
            if (parts[longer].size() == 1)
                out.pair(parts[longer].front(), parts[shorter].front(), claim, std::equal_to());
            else
                out.balance(parts[longer], parts[shorter], claim);
        }
}

void lowerRegionSum(const Constraint& line, Lowering& out)
{
    const char* claim = out.byLook(
        QT_TRANSLATE_NOOP(
            "Kinds",
            "The blue line has the same total in each box: its part in {left} makes as much as its part in {right}."),
        QT_TRANSLATE_NOOP(
            "Kinds",
            "The line has the same total in each box: its part in {left} makes as much as its part in {right}."));
    equateParts(partsOfRegionSum(line, out.plan()), out, claim, claim);
}

void lowerZipper(const Constraint& line, Lowering& out)
{
    equateParts(partsOfZipper(line, out.plan()), out,
                QT_TRANSLATE_NOOP("Kinds", "On the zipper, the pair {left} has the same total as the pair {right}."),
                QT_TRANSLATE_NOOP("Kinds", "{left} add up to the middle of the zipper, {right}."));
}

bool fitsEqualCage(const Constraint& cage, const Plan& plan)
{
    return std::ssize(cage.cells) <= plan.size &&
           std::ranges::none_of(plan.constraints(), [&](const Constraint& other) {
               return other.kind == cage.kind && other != cage && other.area().intersects(cage.area());
           });
}

CellSet breachesOfEqualCage(const Constraint& cage, const PartialGrid& grid)
{
    return grid.repeatsAmong(cage.cells) | breachesOfParts<partsOfCages>(cage, grid);
}

void lowerEqualCage(const Constraint& cage, Lowering& out)
{
    out.differ(cage.area());
    const char* claim = out.byLook(
        QT_TRANSLATE_NOOP(
            "Kinds",
            "The cages marked = have the same total: the one with {left} makes as much as the one with {right}."),
        QT_TRANSLATE_NOOP("Kinds",
                          "The cages have the same total: the one with {left} makes as much as the one with {right}."));
    equateParts(partsOfCages(cage, out.plan()), out, claim, claim);
}

void drawZipper(const Constraint& line, Sketch& sketch)
{
    const std::size_t count = line.cells.size();
    sketch.path(line.cells, Hue::Red, lineWidth);
    sketch.disc(sketch.centreOf(std::array{line.cells[(count - 1) / 2], line.cells[count / 2]}), 0.46, Hue::Red);
}

} // namespace

constexpr ConstraintKind regionSumLine{
    .word = "region-sum-lines",
    .key = "regionsumline",
    .layout = Layout::Path,
    .glimpse = ConstraintKind::Glimpse::WholeBoxes,
    .name = QT_TRANSLATE_NOOP("Kinds", "Region-sum line"),
    .rule =
        QT_TRANSLATE_NOOP("Kinds", "The edges of the boxes cut a blue line into parts that all have the same total."),
    .ruleAnyLook =
        QT_TRANSLATE_NOOP("Kinds", "The edges of the boxes cut the line into parts that all have the same total."),
    .lesson = "arrows",
    .sample = "...257... regions=112112112 region-sum-lines=B1+B2+B3",
    .fits = [](const Constraint& /*line*/, const Plan& plan) { return !plan.latin; },
    .breaches = breachesOfParts<partsOfRegionSum>,
    .lower = lowerRegionSum,
    .draw = drawLine<Hue::Blue>,
};

constexpr ConstraintKind equalCage{
    .word = "equal-cages",
    .key = "equalsumcage",
    .layout = Layout::Area,
    .name = QT_TRANSLATE_NOOP("Kinds", "Cage of equal sum"),
    .rule = QT_TRANSLATE_NOOP("Kinds", "All the cages marked = have the same total, and no digit repeats in one."),
    .ruleAnyLook = QT_TRANSLATE_NOOP("Kinds", "All these cages have the same total, and no digit repeats in one."),
    .lesson = "arrows",
    .naming = cageNaming,
    .sample = "36.....45 equal-cages=A1+A2,C2+C3",
    .fits = fitsEqualCage,
    .breaches = breachesOfEqualCage,
    .lower = lowerEqualCage,
    .draw = [](const Constraint& cage, Sketch& sketch) { sketch.outline(cage.area(), "="); },
};

constexpr ConstraintKind zipper{
    .word = "zippers",
    .key = "zipperline",
    .layout = Layout::Path,
    .name = QT_TRANSLATE_NOOP("Kinds", "Zipper line"),
    .rule = QT_TRANSLATE_NOOP("Kinds", "On a pink line, all pairs of digits equally far from its middle have the same "
                                       "total. If a cell is in the middle, it holds that total."),
    .ruleAnyLook = QT_TRANSLATE_NOOP("Kinds", "All pairs of digits equally far from the middle of the line have the "
                                              "same total. If a cell is in the middle, it holds that total."),
    .lesson = "arrows",
    .sample = "...27...5 zippers=B1+B2+C3",
    .breaches = breachesOfParts<partsOfZipper>,
    .lower = lowerZipper,
    .draw = drawZipper,
};

} // namespace pasapas::kinds
