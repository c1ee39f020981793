#include "core/recognise/strokes.h"

#include "core/recognise/motif.h"

#include <map>
#include <set>
#include <span>

namespace pasapas {
namespace {

/// Nothing unless each step is along a row, a column or a diagonal.
std::optional<Stroke> strokeThrough(std::span<const Point> points, const Plan& plan)
{
    Stroke stroke;
    for (const Point& point : points) {
        const double offCentre =
            std::max(std::abs(point.x - std::floor(point.x) - 0.5), std::abs(point.y - std::floor(point.y) - 0.5));
        const bool end = &point == &points.front() || &point == &points.back();
        // A curve passes the corners of cells that it is not on.
        if (!end && offCentre > 0.36)
            continue;
        const auto cell = cellUnder(point, plan);
        if (!cell || offCentre > 0.485 || stroke.size() > maxCells)
            return std::nullopt;
        if (stroke.empty())
            stroke.push_back(*cell);
        const int down = plan.rowOf(*cell) - plan.rowOf(stroke.back());
        const int across = plan.columnOf(*cell) - plan.columnOf(stroke.back());
        const int steps = std::max(std::abs(down), std::abs(across));
        if (down != 0 && across != 0 && std::abs(down) != std::abs(across))
            return std::nullopt;
        for (int step = 0; step < steps; ++step)
            stroke.emplace_back(stroke.back().index() + (down * plan.size + across) / steps);
    }
    return stroke.size() > 1 ? std::optional(stroke) : std::nullopt;
}

Stroke reversed(Stroke stroke)
{
    std::ranges::reverse(stroke);
    return stroke;
}

/// The way to a stroke's first cell along a path that is there already, and then the stroke.
std::optional<Stroke> branchOf(const std::vector<Stroke>& paths, const Stroke& stroke)
{
    for (const Stroke& path : paths)
        if (const auto fork = std::ranges::find(path, stroke.front()); fork != path.end()) {
            Stroke branch(path.begin(), fork);
            branch.insert(branch.end(), stroke.begin(), stroke.end());
            return branch;
        }
    return std::nullopt;
}

} // namespace

std::vector<Stroke> strokesOf(const Decoration& path, const Plan& plan)
{
    std::vector<Stroke> strokes;
    std::size_t from = 0;
    for (std::size_t part = 0; part <= path.breaks.size(); ++part) {
        const std::size_t to = part < path.breaks.size() ? path.breaks[part] : path.points.size();
        if (auto stroke = strokeThrough(std::span(path.points).subspan(from, to - from), plan))
            strokes.push_back(std::move(*stroke));
        from = to;
    }
    return strokes;
}

std::vector<Stroke> withoutRepeats(std::vector<Stroke> strokes)
{
    std::ranges::stable_sort(strokes, std::greater(), &Stroke::size);
    std::vector<Stroke> kept;
    for (Stroke& stroke : strokes)
        if (const Stroke back = reversed(stroke); std::ranges::none_of(kept, [&](const Stroke& longer) {
                return !std::ranges::search(longer, stroke).empty() || !std::ranges::search(longer, back).empty();
            }))
            kept.push_back(std::move(stroke));
    return kept;
}

std::vector<Stroke> joined(std::vector<Stroke> strokes)
{
    for (int index = 0; index < maxCells; ++index) {
        const Cell cell(index);
        std::vector<Stroke*> meeting;
        for (Stroke& stroke : strokes)
            for (auto times = std::ranges::count(stroke, cell); times > 0; --times)
                meeting.push_back(&stroke);
        const auto endsHere = [cell](const Stroke* one) { return one->front() == cell || one->back() == cell; };
        if (meeting.size() != 2 || meeting[0] == meeting[1] || !std::ranges::all_of(meeting, endsHere))
            continue;
        Stroke& first = *meeting[0];
        const Stroke second = meeting[1]->front() == cell ? *meeting[1] : reversed(*meeting[1]);
        if (first.back() != cell)
            std::ranges::reverse(first);
        first.insert(first.end(), second.begin() + 1, second.end());
        meeting[1]->clear();
    }
    std::erase(strokes, Stroke());
    return strokes;
}

std::vector<Stroke> untangled(const std::vector<Stroke>& strokes, const Plan& plan)
{
    std::map<Cell, CellSet> next;
    for (const Stroke& stroke : strokes)
        for (std::size_t index = 1; index < stroke.size(); ++index) {
            next[stroke[index - 1]].insert(stroke[index]);
            next[stroke[index]].insert(stroke[index - 1]);
        }
    const auto straightOn = [&](Cell from, Cell at) {
        const auto beyond =
            plan.cellAt(2 * plan.rowOf(at) - plan.rowOf(from), 2 * plan.columnOf(at) - plan.columnOf(from));
        return beyond && next[at].contains(*beyond) ? beyond : std::nullopt;
    };
    // A line turns only into the one way that no other goes straight on to.
    const auto onward = [&](Cell from, Cell at) {
        CellSet turns = next[at].without(from);
        for (const Cell other : turns)
            if (straightOn(other, at))
                turns.erase(other);
        return straightOn(from, at) ? straightOn(from, at) : turns.only();
    };
    std::set<std::pair<Cell, Cell>> walked;
    std::vector<Stroke> lines;
    for (const Stroke& stroke : cutAt(strokes, plan.cells())) {
        if (!walked.insert(std::minmax(stroke[0], stroke[1])).second)
            continue;
        Stroke& line = lines.emplace_back(stroke);
        for (int end = 0; end < 2; ++end) {
            for (auto to = onward(line[line.size() - 2], line.back());
                 to && walked.insert(std::minmax(*to, line.back())).second;
                 to = onward(line[line.size() - 2], line.back()))
                line.push_back(*to);
            std::ranges::reverse(line);
        }
    }
    return lines;
}

CellSet junctionsOf(const std::vector<Stroke>& strokes)
{
    CellSet seen;
    CellSet shared;
    for (const Stroke& stroke : strokes) {
        shared |= seen & CellSet::of(stroke);
        seen |= CellSet::of(stroke);
    }
    return shared;
}

std::vector<CellSet> wholesOf(const std::vector<Stroke>& strokes)
{
    std::vector<CellSet> wholes;
    for (const Stroke& stroke : strokes) {
        const CellSet own = CellSet::of(stroke);
        CellSet whole = own;
        for (const CellSet& other : wholes)
            whole |= other.intersects(own) ? other : CellSet();
        std::erase_if(wholes, [&own](const CellSet& other) { return other.intersects(own); });
        wholes.push_back(whole);
    }
    return wholes;
}

std::vector<Stroke> cutAt(const std::vector<Stroke>& strokes, const CellSet& cells)
{
    const auto isCut = [&cells](Cell cell) { return cells.contains(cell); };
    std::vector<Stroke> pieces;
    for (Stroke stroke : strokes) {
        // A loop has no beginning of its own.
        if (stroke.front() == stroke.back() && std::ranges::any_of(stroke, isCut)) {
            stroke.pop_back();
            std::ranges::rotate(stroke, std::ranges::find_if(stroke, isCut));
            stroke.push_back(stroke.front());
        }
        for (auto from = stroke.begin(); from + 1 < stroke.end();) {
            const auto to = std::find_if(from + 1, stroke.end() - 1, isCut);
            pieces.emplace_back(from, to + 1);
            from = to;
        }
    }
    return pieces;
}

std::vector<Stroke> grownFrom(const CellSet& roots, std::vector<Stroke> strokes, bool turning)
{
    std::vector<Stroke> paths;
    const auto take = [&](const Stroke& stroke, bool branching) {
        const auto path = roots.contains(stroke.front()) ? stroke
                          : branching                    ? branchOf(paths, stroke)
                                                         : std::optional<Stroke>();
        if (path && path->size() <= maxCells)
            paths.push_back(*path);
        return path.has_value();
    };
    for (std::size_t round = 0, before = 0; round < 2 || strokes.size() < before; ++round) {
        before = strokes.size();
        std::erase_if(strokes, [&](const Stroke& stroke) {
            return take(stroke, round > 0) || (turning && take(reversed(stroke), round > 0));
        });
    }
    // A stroke that another carries on has no tip.
    std::vector<Stroke> whole;
    std::ranges::copy_if(paths, std::back_inserter(whole), [&paths](const Stroke& path) {
        return std::ranges::none_of(paths, [&path](const Stroke& other) {
            return other.size() > path.size() && std::equal(path.begin(), path.end(), other.begin());
        });
    });
    return whole;
}

} // namespace pasapas
