// Lines, thermometers, arrows and diagonals.
#include "core/recognise/motif.h"
#include "core/recognise/strokes.h"

#include <map>

namespace pasapas {
namespace {

/// A large figure on a cell or on a few, that a line may start or end at.
struct Knob {
    std::vector<Cell> cells;
    const Decoration* figure = nullptr;
};

std::vector<Knob> knobsOf(const Plan& plan)
{
    std::vector<Knob> knobs;
    for (const Decoration& mark : plan.annex.drawings) {
        const bool oval = mark.shape == Decoration::Shape::Oval;
        const auto [narrow, wide] = std::minmax(mark.width, mark.height);
        if ((!oval && mark.shape != Decoration::Shape::Box) || narrow < 0.4 || narrow > (oval ? 1.05 : 0.92) ||
            wide > 3.2)
            continue;
        const double turn = (mark.angle + (mark.height > mark.width ? 90 : 0)) * std::acos(-1) / 180;
        const Point along{std::round(std::cos(turn)), std::round(std::sin(turn))};
        const int count = static_cast<int>(std::lround((wide - narrow) / along.length())) + 1;
        Knob knob{{}, &mark};
        for (int index = 0; index < count; ++index) {
            const Point at = mark.points.front() + along * (index - (count - 1) / 2.0);
            const Point off = at - Point{std::floor(at.x) + 0.5, std::floor(at.y) + 0.5};
            if (const auto cell = cellUnder(at, plan); cell && off.length() < 0.22)
                knob.cells.push_back(*cell);
        }
        std::ranges::sort(knob.cells);
        if (std::ssize(knob.cells) == count)
            knobs.push_back(std::move(knob));
    }
    return knobs;
}

Motif::Items itemsOf(const std::vector<Stroke>& strokes)
{
    Motif::Items items;
    for (const Stroke& stroke : strokes)
        items.push_back({stroke});
    return items;
}

Motif lineMotif(Motif::Form form, Hue hue, const std::vector<Stroke>& strokes, const Plan& plan)
{
    Motif motif{form, hue};
    addWay(motif.plainWays, itemsOf(joined(strokes)));
    addWay(motif.plainWays, itemsOf(untangled(strokes, plan)));
    addWay(motif.plainWays, itemsOf(strokes));
    for (const CellSet& whole : wholesOf(strokes))
        motif.wholes.push_back({whole.toList()});
    return motif;
}

/// Takes out the strokes that lie along any of those.
std::vector<Stroke> takeAlong(std::vector<Stroke>& strokes, const std::vector<Stroke>& paths)
{
    const auto rest = std::ranges::stable_partition(strokes, [&paths](const Stroke& stroke) {
        return std::ranges::none_of(paths, [&stroke](const Stroke& path) {
            return CellSet::of(path).contains(CellSet{stroke[0], stroke[1]});
        });
    });
    std::vector<Stroke> taken(rest.begin(), rest.end());
    strokes.erase(rest.begin(), rest.end());
    return taken;
}

/// The strokes of one colour are up to three motifs, by what they end in.
void addLines(Hue hue, std::vector<Stroke> strokes, const std::vector<Knob>& knobs, const Plan& plan,
              std::vector<Motif>& motifs)
{
    CellSet bulbs;
    CellSet ends;
    for (const auto& [cells, figure] : knobs) {
        const bool round = figure->shape == Decoration::Shape::Oval;
        const bool filled = hueOf(figure->fill) != Hue::White;
        if (cells.size() == 1 && round && hueOf(filled ? figure->fill : figure->line) == hue)
            bulbs.insert(cells.front());
        if (cells.size() == 1 && (round || figure->angle != 0))
            ends.insert(cells.front());
    }
    const auto between = [&ends](const std::vector<Stroke>& lines) {
        std::vector<Stroke> pieces = cutAt(lines, ends);
        std::erase_if(pieces, [&ends](const Stroke& piece) { return !ends.contains({piece.front(), piece.back()}); });
        return pieces;
    };
    // Two bulbs may share a line too, so such a line is offered as either.
    if (const std::vector<Stroke> ended = between(joined(strokes)); !ended.empty()) {
        std::vector<Stroke> rest = strokes;
        const std::vector<Stroke> own = takeAlong(rest, ended);
        Motif& motif = motifs.emplace_back(lineMotif(Motif::Form::EndedLine, hue, own, plan));
        addWay(motif.ways, itemsOf(ended));
        addWay(motif.ways, itemsOf(between(untangled(own, plan))));
        addWay(motif.ways, itemsOf(between(own)));
        addWay(motif.ways, itemsOf(own));
        const auto isSolid = [&](const Knob& knob) {
            return hueOf(knob.figure->fill) == hue && motif.area().contains(knob.cells.front());
        };
        if (std::ranges::none_of(knobs, isSolid) && !rest.empty())
            strokes = std::move(rest);
    }
    const auto fromBulbs = [&bulbs](const std::vector<Stroke>& lines, const CellSet& cuts) {
        return grownFrom(bulbs, cutAt(lines, cuts), true);
    };
    // A stroke may also pass through the cell at which it branches off.
    const CellSet forks = bulbs | junctionsOf(strokes);
    const std::vector<Stroke> branching = fromBulbs(strokes, forks);
    const int reached = Motif{.ways = {itemsOf(branching)}}.area().size();
    if (const std::vector<Stroke> own = takeAlong(strokes, branching); !own.empty()) {
        Motif& motif = motifs.emplace_back(lineMotif(Motif::Form::BulbLine, hue, own, plan));
        const Motif::Items byEnds = itemsOf(fromBulbs(own, bulbs));
        if (Motif{.ways = {byEnds}}.area().size() < reached)
            addWay(motif.ways, itemsOf(branching));
        addWay(motif.ways, byEnds);
        addWay(motif.ways, itemsOf(fromBulbs(own, {})));
        addWay(motif.ways, itemsOf(branching));
    }
    Motif& plain = motifs.emplace_back(lineMotif(Motif::Form::Line, hue, strokes, plan));
    plain.ways = plain.plainWays;
}

void addArrows(Hue hue, const std::vector<Stroke>& strokes, const std::vector<Knob>& knobs, const Plan& plan,
               std::vector<Motif>& motifs)
{
    std::map<Cell, std::vector<Cell>> heads;
    CellSet roots;
    for (const auto& [cells, figure] : knobs)
        for (const Cell cell : cells)
            if (figure->shape == Decoration::Shape::Oval && cells.size() > heads[cell].size()) {
                heads[cell] = cells;
                roots.insert(cell);
            }
    Motif::Items items;
    const std::vector<Stroke> paths = grownFrom(roots, strokes, false);
    for (const Stroke& path : paths) {
        Motif::Item item{heads[path.front()], {static_cast<int>(heads[path.front()].size())}};
        const CellSet head = CellSet::of(item.cells);
        item.cells.insert(item.cells.end(), std::ranges::find_if(path, [&](Cell cell) { return !head.contains(cell); }),
                          path.end());
        items.push_back(std::move(item));
    }
    addWay(motifs.emplace_back(lineMotif(Motif::Form::Arrow, hue, paths, plan)).ways, std::move(items));
}

/// The diagonal of the board that a path runs along from corner to corner.
std::optional<Motif::Item> diagonalOf(const Decoration& path, const Plan& plan)
{
    const auto [top, bottom] = std::ranges::minmax(path.points, {}, &Point::y);
    for (const int number : {1, 2}) {
        const auto isOn = [&](Point at) { return std::abs((number == 1 ? at.x : plan.size - at.x) - at.y) < 0.1; };
        if (top.y < 0.3 && bottom.y > plan.size - 0.3 && std::ranges::all_of(path.points, isOn))
            return Motif::Item{plan.line(HouseKind::Diagonal, number).toList(), {number}};
    }
    return std::nullopt;
}

} // namespace

void addLineMotifs(const Plan& plan, std::vector<Motif>& motifs)
{
    // What is done with the strokes takes the square of their number.
    constexpr std::size_t mostStrokes = 400;
    std::size_t count = 0;
    std::map<std::tuple<bool, Hue, std::uint32_t>, std::vector<Stroke>> looks;
    std::map<Hue, Motif::Items> diagonals;
    for (const Decoration& mark : plan.annex.drawings) {
        if (mark.shape != Decoration::Shape::Path || mark.line == Paint() || count > mostStrokes)
            continue;
        if (const auto diagonal = diagonalOf(mark, plan)) {
            diagonals[hueOf(mark.line)].push_back(*diagonal);
            continue;
        }
        for (Stroke& stroke : strokesOf(mark, plan))
            if (++count <= mostStrokes)
                looks[{mark.head > 0, hueOf(mark.line), mark.line.usualArgb()}].push_back(std::move(stroke));
    }
    const std::vector<Knob> knobs = knobsOf(plan);
    for (const auto& [look, strokes] : looks)
        if (const auto [headed, hue, argb] = look; headed)
            addArrows(hue, strokes, knobs, plan, motifs);
        else
            addLines(hue, withoutRepeats(strokes), knobs, plan, motifs);
    for (auto& [hue, items] : diagonals)
        addWay(motifs.emplace_back(Motif{Motif::Form::Diagonal, hue}).ways, std::move(items));
}

} // namespace pasapas
