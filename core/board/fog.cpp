#include "core/board/fog.h"

#include "core/board/kinds/kinds.h"
#include "core/board/sketch.h"

namespace pasapas {
namespace {

using Stretch = std::vector<Cell>;

/// The runs of a line that are in view. A line is seen to leave a lit cell, so each takes in the next cell too.
std::vector<Stretch> stretchesOf(Stretch line, const CellSet& lit)
{
    const auto isLit = [&lit](Cell cell) { return lit.contains(cell); };
    // A loop begins anywhere, so let it begin in the fog.
    if (line.front() == line.back()) {
        line.pop_back();
        std::ranges::rotate(line, std::ranges::find_if_not(line, isLit));
        line.push_back(line.front());
    }
    std::vector<Stretch> stretches;
    for (auto from = std::ranges::find_if(line, isLit); from != line.end();) {
        const auto to = std::find_if_not(from, line.end(), isLit);
        stretches.emplace_back(from == line.begin() ? from : from - 1, to == line.end() ? to : to + 1);
        // Two ends that enter one dark cell are not known to meet there.
        if (stretches.back().front() == stretches.back().back())
            stretches.back().pop_back();
        from = std::find_if(to, line.end(), isLit);
    }
    return stretches;
}

/// Less its part in the first box and in the last, where those run on into the fog.
Stretch inWholeBoxes(Stretch stretch, const CellSet& lit, const std::vector<int>& boxes)
{
    const auto endOfLastBox = [&] {
        return std::find_if(stretch.rbegin(), stretch.rend(),
                            [&](Cell cell) { return boxes[cell.index()] != boxes[stretch.back().index()]; });
    };
    for (int end = 0; end < 2 && !stretch.empty(); ++end) {
        if (!lit.contains(stretch.back()))
            stretch.erase(endOfLastBox().base(), stretch.end());
        std::ranges::reverse(stretch);
    }
    return stretch.empty() || endOfLastBox() == stretch.rend() ? Stretch() : stretch;
}

CellSet cellsOfKind(const ConstraintKind& kind, const Plan& plan)
{
    CellSet cells;
    for (const Constraint& one : plan.constraints())
        cells |= one.kind == &kind ? one.area() : CellSet();
    return cells;
}

/// The parts of a cage that are in view, each with the cells that its outline is seen to go on to.
std::vector<Stretch> piecesOf(const CellSet& cage, const Rules& rules, const CellSet& lit)
{
    std::vector<Stretch> pieces;
    for (CellSet left = cage & lit; !left.empty();) {
        const CellSet piece = rules.plan().patchOf({left.first()}, left);
        if (const CellSet known = piece | (rules.beside(piece) & cage); known.size() > 1)
            pieces.push_back(known.toList());
        left -= piece;
    }
    return pieces;
}

/// The cells of each constraint that a glimpse of one comes to.
std::vector<Stretch> glimpsesOf(const Constraint& whole, const Rules& rules, const CellSet& lit)
{
    using enum ConstraintKind::Glimpse;
    const ConstraintKind& kind = *whole.kind;
    const bool outside = kind.layout == Layout::Side || kind.layout == Layout::Slant;
    const bool onEdge = kind.layout == Layout::Edge || kind.layout == Layout::OrderedEdge;
    if (kind.glimpse == NeedsBoard ||
        (kind.glimpse == WholePatch &&
         !lit.contains(rules.plan().patchOf(whole.area(), cellsOfKind(kind, rules.plan())))))
        return {};
    if (outside || lit.contains(whole.area()) || (onEdge && lit.intersects(whole.area())))
        return {whole.cells};
    if (kind.glimpse == Nothing || !lit.intersects(whole.area()))
        return {};
    if (kind.glimpse == NoRepeats)
        return piecesOf(whole.area(), rules, lit);
    if (kind.layout == Layout::Area)
        return {(whole.area() & lit).toList()};
    std::vector<Stretch> stretches = stretchesOf(whole.cells, lit);
    if (kind.glimpse == ArrowStart && whole.number() > 1)
        return {};
    if (kind.glimpse == FromStart || kind.glimpse == ArrowStart)
        stretches.resize(lit.contains(whole.cells.front()) && whole.cells.front() != whole.cells.back() ? 1 : 0);
    for (Stretch& stretch : stretches)
        if (kind.glimpse == WholeBoxes)
            stretch = inWholeBoxes(stretch, lit, rules.plan().boxes());
    std::erase_if(stretches, [](const Stretch& stretch) { return stretch.size() < 2; });
    return stretches;
}

/// What is known of those cells of a constraint.
Constraint partOf(const Constraint& whole, Stretch cells, const CellSet& lit)
{
    using enum ConstraintKind::Glimpse;
    const bool cut = !lit.contains(whole.area());
    if (cut && (whole.kind->glimpse == NoRepeats || whole.kind->glimpse == ArrowStart))
        return {whole.kind->glimpse == NoRepeats ? &kinds::openCage : &kinds::arrowInFog, std::move(cells)};
    return {whole.kind, std::move(cells), whole.numbers};
}

} // namespace

CellSet litCells(const Puzzle& puzzle, const CellSet& right)
{
    const Plan& plan = puzzle.rules->plan();
    const CellSet& all = puzzle.rules->cells();
    const auto& fog = plan.annex.fog;
    if (!fog || !plan.annex.foggy())
        return all;
    CellSet lit = fog->start | (fog->triggers.empty() ? plan.around(right) : CellSet());
    for (const auto& [needs, lights] : fog->triggers)
        if ((right | puzzle.givens.filled()).contains(needs) && right.intersects(needs))
            lit |= lights;
    // The finish clears what is left.
    const CellSet left = all - right - (puzzle.givens.filled() & lit);
    const auto isJudged = [&plan](Cell cell) { return plan.annex.solution[cell.index()] != '.'; };
    return std::ranges::any_of(left.toList(), isJudged) ? lit & all : all;
}

CellSet litCells(const Puzzle& puzzle, const Grid& grid)
{
    const std::string& solution = puzzle.rules->plan().annex.solution;
    if (grid != puzzle.givens && grid.line() == solution)
        return puzzle.rules->cells();
    CellSet right;
    for (const Cell cell : solution.empty() ? CellSet() : grid.filled() - puzzle.givens.filled())
        if (grid[cell].symbol() == solution[cell.index()])
            right.insert(cell);
    return litCells(puzzle, right);
}

Puzzle litPart(const Puzzle& puzzle, const CellSet& lit)
{
    const Plan& whole = puzzle.rules->plan();
    if (!whole.annex.fog)
        return puzzle;
    Plan plan = whole;
    plan.annex.fog.reset();
    plan.annex.covered = whole.cells() - lit;
    if (plan.annex.covered.empty())
        return {Rules::of(plan), puzzle.givens, puzzle.excluded};

    plan.removeIf([](const Constraint& /*any*/) { return true; });
    const bool hasSigns = std::ranges::any_of(whole.constraints(),
                                              [](const Constraint& sign) { return sign.kind->layout == Layout::Edge; });
    for (const Constraint& constraint : whole.constraints()) {
        if (constraint.kind->layout == Layout::Board && !hasSigns)
            plan.add(constraint);
        else
            for (Stretch& cells : glimpsesOf(constraint, *puzzle.rules, lit))
                plan.add(partOf(constraint, std::move(cells), lit));
    }
    std::ranges::copy(Sketch::of(whole), std::back_inserter(plan.annex.drawings));
    plan.annex.drawn = plan.constraints();

    Puzzle part{Rules::of(plan), puzzle.givens, puzzle.excluded};
    for (const Cell cell : plan.annex.covered)
        part.givens.set(cell, std::nullopt);
    std::erase_if(part.excluded, [&lit](Candidate candidate) { return !lit.contains(candidate.cell); });
    return part;
}

} // namespace pasapas
