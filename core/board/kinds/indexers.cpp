#include "core/board/kinds/parts.h"

namespace pasapas::kinds {
namespace {

/// The row, column or box that a cell indexes, in order.
std::vector<Cell> houseIndexedBy(const Constraint& indexer, Cell cell, const Plan& plan)
{
    if (indexer.kind == &rowIndexer)
        return plan.line(HouseKind::Column, plan.columnOf(cell) + 1).toList();
    if (indexer.kind == &columnIndexer)
        return plan.line(HouseKind::Row, plan.rowOf(cell) + 1).toList();
    const std::vector<int> boxes = Plan(plan.size).boxes();
    std::vector<Cell> box = plan.cells().toList();
    std::erase_if(box, [&](Cell other) { return boxes[other.index()] != boxes[cell.index()]; });
    return box;
}

int placeIn(const std::vector<Cell>& house, Cell cell)
{
    return static_cast<int>(std::ranges::find(house, cell) - house.begin()) + 1;
}

CellSet breachesOfIndexer(const Constraint& indexer, const PartialGrid& grid)
{
    CellSet breaches;
    for (const Cell cell : indexer.cells) {
        const std::vector<Cell> house =
            grid.known(cell) ? houseIndexedBy(indexer, cell, grid.plan()) : std::vector<Cell>();
        for (int place = 1; place <= std::ssize(house); ++place)
            breaches |= grid.unless(cell, house[place - 1], [&](int own, int other) {
                return (own == place) == (other == placeIn(house, cell));
            });
    }
    return breaches;
}

void lowerIndexer(const Constraint& indexer, Lowering& out)
{
    const char* claim =
        indexer.kind == &rowIndexer
            ? QT_TRANSLATE_NOOP("Kinds", "{first}, in row {home} from the top, says which row of its column holds {the "
                                         "home}. {second} is in row {place}.")
        : indexer.kind == &columnIndexer
            ? QT_TRANSLATE_NOOP("Kinds", "{first}, in column {home}, says which column of its row holds {the home}.")
            : QT_TRANSLATE_NOOP("Kinds", "{first} is cell {home} of its box, and says which cell there holds {the "
                                         "home}. {second} is cell {place}.");
    for (const Cell cell : indexer.cells) {
        const std::vector<Cell> house = houseIndexedBy(indexer, cell, out.plan());
        for (int place = 1; place <= std::ssize(house); ++place)
            out.pair(cell, house[place - 1], claim, [place, home = placeIn(house, cell)](int own, int other) {
                return (own == place) == (other == home);
            });
    }
}

template <Hue hue>
void drawIndexer(const Constraint& indexer, Sketch& sketch)
{
    sketch.shade(indexer.area(), hue);
}

} // namespace

constexpr ConstraintKind rowIndexer{
    .word = "row-indexers",
    .key = "rowindexer",
    .layout = Layout::Area,
    .glimpse = ConstraintKind::Glimpse::AnyPart,
    .name = QT_TRANSLATE_NOOP("Kinds", "Row indexer"),
    .rule = QT_TRANSLATE_NOOP(
        "Kinds",
        "A green cell in row N names the row in which its column has the digit N, counting rows from the top."),
    .ruleAnyLook = QT_TRANSLATE_NOOP(
        "Kinds", "Such a cell in row N names the row in which its column has the digit N, counting rows from the top."),
    .sample = ".3.....1. row-indexers=A2",
    .breaches = breachesOfIndexer,
    .lower = lowerIndexer,
    .draw = drawIndexer<Hue::Green>,
};

constexpr ConstraintKind columnIndexer{
    .word = "column-indexers",
    .key = "columnindexer",
    .layout = Layout::Area,
    .glimpse = ConstraintKind::Glimpse::AnyPart,
    .name = QT_TRANSLATE_NOOP("Kinds", "Column indexer"),
    .rule = QT_TRANSLATE_NOOP("Kinds", "A red cell in column N names the column in which its row has the digit N."),
    .ruleAnyLook =
        QT_TRANSLATE_NOOP("Kinds", "Such a cell in column N names the column in which its row has the digit N."),
    .sample = "...3.1... column-indexers=B1",
    .breaches = breachesOfIndexer,
    .lower = lowerIndexer,
    .draw = drawIndexer<Hue::Red>,
};

constexpr ConstraintKind boxIndexer{
    .word = "box-indexers",
    .key = "boxindexer",
    .layout = Layout::Area,
    .glimpse = ConstraintKind::Glimpse::AnyPart,
    .name = QT_TRANSLATE_NOOP("Kinds", "Box indexer"),
    .rule = QT_TRANSLATE_NOOP(
        "Kinds", "A blue cell at place N of its box names the place that holds the digit N, in reading order."),
    .sample = "5...1.... box-indexers=A1",
    .fits = [](const Constraint& /*cells*/, const Plan& plan) { return !plan.latin && plan.regions.empty(); },
    .breaches = breachesOfIndexer,
    .lower = lowerIndexer,
    .draw = drawIndexer<Hue::Blue>,
};

} // namespace pasapas::kinds
