#include "core/formats/sudokupad/sudokupad.h"

#include "core/board/kinds/kinds.h"
#include "core/formats/published.h"
#include "core/formats/sudokupad/sudokupad_drawings.h"
#include "core/recognise/recognise.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <set>

namespace pasapas {
namespace {

using namespace Qt::StringLiterals;

using Region = std::vector<Spot>;

/// From its own key and, for what that lacks, from cages such as "rules: …".
QJsonObject metadataOf(const QJsonObject& object)
{
    static const QRegularExpression form(uR"(^(title|author|rules|solution|antiknight|antiking|norowcol):\s*(.*)$)"_s,
                                         QRegularExpression::CaseInsensitiveOption |
                                             QRegularExpression::DotMatchesEverythingOption);
    QJsonObject metadata = object[object.contains(u"metadata") ? u"metadata" : u"metaData"].toObject();
    const QStringList stated = metadata.keys();
    QStringList rules = metadata.value(u"rules").toVariant().toStringList();
    for (const QJsonValue cage : object[u"cages"].toArray()) {
        const auto match = form.match(cage[u"value"].toString());
        const QString key = match.captured(1).toLower();
        if (key == u"rules" && !stated.contains(key))
            rules << match.captured(2);
        else if (match.hasMatch() && !stated.contains(key))
            metadata[key] = match.captured(2);
    }
    metadata[u"rules"] = rules.join(u'\n');
    for (const QString& flag : {u"antiknight"_s, u"antiking"_s, u"norowcol"_s})
        metadata[flag] = metadata.value(flag).toVariant().toBool() || object[flag].toBool() ||
                         object[u"global"].toArray().contains(flag);
    return metadata;
}

class PadReader {
public:
    PadReader(const QJsonObject& object, const Canvas& canvas)
        : object_(object),
          metadata_(metadataOf(object)),
          canvas_(canvas),
          solution_(solutionSymbols(metadata_[u"solution"]))
    {
        if (std::ssize(solution_) != std::ptrdiff_t{canvas.rows} * canvas.columns)
            solution_.clear();
    }

    Reading read()
    {
        const auto inner = innerSide();
        const int side = inner.value_or(std::max({canvas_.rows, canvas_.columns, 3}));
        if (side > maxDigits)
            return ReadError{0, [rows = canvas_.rows, columns = canvas_.columns] {
                                 return ReadError::tr("A board of %1×%2 is too large. The largest is %3×%3.")
                                     .arg(rows)
                                     .arg(columns)
                                     .arg(maxDigits);
                             }};
        BoardRecord board(side);
        Plan& plan = board.plan;
        plan.latin = true;
        std::vector<Decoration> ofGrid;
        const bool boxed = setBoxes(board);
        // Larger squares with no boxes hold several grids, or one with gaps.
        if (!inner && (canvas_.rows != side || canvas_.columns != side || metadata_[u"norowcol"].toBool() ||
                       (side > 9 && !boxed && solution_.empty())))
            plan.annex.free = FreeGrid{canvas_.rows, canvas_.columns};
        if (inner)
            ofGrid.push_back(linesOfMargin(side));
        for (const Region& region : regions())
            if (!boxed || std::ssize(region) != side || !isOn(region, plan))
                addLooseRegion(region, plan, ofGrid);
        plan.annex.drawings = sudokuPadDrawings(object_, canvas_, plan, ofGrid);
        readCells(board);
        plan.annex.text = setterText(metadata_[u"rules"].toString());
        plan.annex.fog = fogOf(object_, object_[u"cages"].toArray(), plan);
        plan.annex.beyondFPuzzles = true;
        for (const auto& [flag, kind] : {std::pair(u"antiknight", &kinds::antiKnight), {u"antiking", &kinds::antiKing}})
            if (metadata_[flag].toBool())
                plan.add(*kind);
        addOwnRules(metadata_[u"pasapas"].toString(), plan);
        return readPublished(std::move(board), metadata_[u"title"].toVariant().toString(),
                             metadata_[u"author"].toVariant().toString());
    }

private:
    std::set<Region> regions() const
    {
        std::set<Region> all;
        for (const auto& cells : object_[u"regions"].toArray())
            if (Region region = canvas_.spotsOf(cells); !region.empty() && all.size() < maxCells)
                all.insert(std::move(region));
        return all;
    }

    static bool isOn(const Region& region, const Plan& plan)
    {
        return std::ranges::all_of(region,
                                   [&plan](Spot spot) { return plan.cellAt(spot.row, spot.column).has_value(); });
    }

    char symbolAt(Spot spot) const
    {
        const Spot own = spot + canvas_.origin;
        return solution_.empty() ? '.' : solution_[own.row * canvas_.columns + own.column];
    }

    /// The side of a sudoku that stands in a margin where there is nothing to fill in, and no fog. It moves the origin.
    std::optional<int> innerSide()
    {
        if (fogOf(object_, object_[u"cages"].toArray(), Plan()))
            return std::nullopt;
        const std::set<Region> all = regions();
        for (int side = std::min({canvas_.rows, canvas_.columns, maxDigits}); side > 3; --side) {
            std::set<Spot> spots;
            for (const Region& region : all)
                if (std::ssize(region) == side)
                    spots.insert(region.begin(), region.end());
            const auto isInside = [&](Spot spot) {
                return spot.row < spots.begin()->row + side && spot.column >= spots.begin()->column &&
                       spot.column < spots.begin()->column + side;
            };
            if (std::ssize(spots) != std::ptrdiff_t{side} * side || !std::ranges::all_of(spots, isInside) ||
                side * side == canvas_.rows * canvas_.columns)
                continue;
            for (int index = 0; index < canvas_.rows * canvas_.columns; ++index)
                if (const Spot spot{index / canvas_.columns, index % canvas_.columns};
                    !spots.contains(spot) && symbolAt(spot) != '.' && symbolAt(spot) != '0')
                    return std::nullopt;
            canvas_.origin = *spots.begin();
            return side;
        }
        return std::nullopt;
    }

    /// Whether the regions are the board's boxes.
    bool setBoxes(BoardRecord& board) const
    {
        std::vector<int> labels(board.cellCount(), -1);
        int count = 0;
        for (const Region& region : regions())
            if (std::ssize(region) == board.plan.size && isOn(region, board.plan)) {
                for (const Spot spot : region)
                    labels[board.cellAt(spot.row, spot.column)] = count;
                ++count;
            }
        board.plan.latin = count != board.plan.size || std::ranges::count(labels, -1) > 0;
        return !board.plan.latin && board.setRegions(labels);
    }

    static void addLooseRegion(const Region& region, Plan& plan, std::vector<Decoration>& ofGrid)
    {
        ofGrid.push_back(borderOf(region));
        if (plan.annex.free || !isOn(region, plan) || region.size() < 2 || std::ssize(region) > plan.size)
            return;
        Constraint group{&kinds::extraRegion};
        for (const Spot spot : region)
            group.cells.push_back(plan.cellAt(spot.row, spot.column).value());
        plan.addDrawn({group});
    }

    /// The setter has painted over those that are not wanted.
    Decoration linesOfMargin(int side) const
    {
        Decoration lines{
            .shape = Decoration::Shape::Path, .width = 0.012, .line = Paint::own(0xFFC6CDD8), .sharp = true};
        const auto isMargin = [&](Spot spot) {
            const Spot own = spot + canvas_.origin;
            return own.row >= 0 && own.row < canvas_.rows && own.column >= 0 && own.column < canvas_.columns &&
                   (std::min(spot.row, spot.column) < 0 || std::max(spot.row, spot.column) >= side);
        };
        const auto isBoard = [side](Spot spot) {
            return std::min(spot.row, spot.column) >= 0 && std::max(spot.row, spot.column) < side;
        };
        for (int row = 0; row <= canvas_.rows; ++row)
            for (int column = 0; column <= canvas_.columns; ++column)
                for (const Spot back : {Spot{-1, 0}, Spot{0, -1}}) {
                    const Spot spot{row - canvas_.origin.row, column - canvas_.origin.column};
                    if ((!isMargin(spot) && !isMargin(spot + back)) || isBoard(spot) || isBoard(spot + back))
                        continue;
                    const Point corner = spot.centre() - Point{0.5, 0.5};
                    if (!lines.points.empty())
                        lines.breaks.push_back(static_cast<int>(lines.points.size()));
                    lines.points.insert(lines.points.end(),
                                        {corner, corner + (back.row != 0 ? Point{1, 0} : Point{0, 1})});
                }
        return lines;
    }

    void readCells(BoardRecord& board) const
    {
        Plan& plan = board.plan;
        plan.annex.solution.assign(solution_.empty() ? 0 : board.cellCount(), '.');
        for (int index = 0; index < canvas_.rows * canvas_.columns; ++index) {
            const QJsonValue own = object_[u"cells"][index / canvas_.columns][index % canvas_.columns];
            const Spot spot{index / canvas_.columns - canvas_.origin.row,
                            index % canvas_.columns - canvas_.origin.column};
            const auto cell = plan.cellAt(spot.row, spot.column);
            if (cell && !solution_.empty())
                plan.annex.solution[cell->index()] = symbolAt(spot);
            addSmallMarks(own, spot, plan);
            const std::string value = labelText(own[u"value"]);
            const int number = QString::fromStdString(value).toInt();
            if (value.empty())
                continue;
            if (!cell) {
                plan.annex.drawings.push_back(givenAt(spot.centre(), value));
            } else if (number > 0 && number <= maxDigits) {
                board.givens[cell->index()] = number;
            } else {
                plan.annex.free = plan.annex.free.value_or(FreeGrid{plan.size, plan.size});
                printGiven(plan, *cell, value);
            }
        }
    }

    static void addSmallMarks(const QJsonValue& cell, Spot spot, Plan& plan)
    {
        for (const auto& [key, offset] : {std::pair(u"pencilMarks", Point{-0.4, -0.3}), {u"centremarks", Point()}}) {
            std::string text;
            for (const auto& mark : cell[key].toArray())
                text += text.size() < maxDigits ? labelText(mark) : std::string();
            if (!text.empty())
                plan.annex.drawings.push_back({.shape = Decoration::Shape::Label,
                                               .points = {spot.centre() + offset},
                                               .height = 0.24,
                                               .line = Paint::own(0xFF000000),
                                               .text = text,
                                               .overGrid = true,
                                               .anchor = offset == Point() ? 0 : -1});
        }
    }

    const QJsonObject& object_;
    const QJsonObject metadata_;
    Canvas canvas_;
    std::string solution_;
};

} // namespace

std::vector<Reading> readSudokuPad(const QJsonObject& object)
{
    const QJsonArray rows = object[u"cells"].toArray();
    if (!rows.at(0)[0].isObject())
        return {};
    Canvas canvas{static_cast<int>(rows.size())};
    for (const auto& row : rows)
        canvas.columns = std::max(canvas.columns, static_cast<int>(row.toArray().size()));
    // Not even the widest margin could leave a board that fits.
    if (const int side = std::max(canvas.rows, canvas.columns); side > 2 * maxDigits)
        return {ReadError::tooLarge(0, side)};
    return {PadReader(object, canvas).read()};
}

std::vector<Reading> readSudokuPadFile(const QJsonObject& object)
{
    const QStringList ownKeys{"overlays", "underlays", "foglight", "triggereffect"};
    const bool drawn = std::ranges::any_of(ownKeys, [&object](const QString& key) { return object[key].isArray(); }) ||
                       object[u"lines"][0][u"wayPoints"].isArray() || object[u"arrows"][0][u"wayPoints"].isArray();
    const bool boxed = object[u"regions"][0][0].toArray().size() == 2 &&
                       (object.contains(u"cellSize") || object.contains(u"metadata") || object.contains(u"id"));
    // SudokuPad takes any value for a given, where other programs say which are not.
    for (const auto& row : object[u"cells"].toArray())
        for (const auto& cell : row.toArray())
            for (const QString& key : cell.toObject().keys())
                if (key != u"value" && key != u"pencilMarks" && key != u"centremarks" &&
                    cell.toObject().value(key) != true)
                    return {};
    return drawn || boxed ? readSudokuPad(object) : std::vector<Reading>();
}

} // namespace pasapas
