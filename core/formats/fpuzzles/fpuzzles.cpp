#include "core/formats/fpuzzles/fpuzzles.h"

#include "core/board/kinds/kinds.h"
#include "core/explain/boards.h"
#include "core/formats/fpuzzles/fpuzzles_drawings.h"
#include "core/formats/fpuzzles/fpuzzles_figures.h"
#include "core/formats/fpuzzles/metadata.h"
#include "core/formats/json/json_rules.h"
#include "core/formats/published.h"

#include <QJsonArray>

#include <algorithm>
#include <map>

namespace pasapas {
namespace {

using Constraints = std::vector<Constraint>;

constexpr int noRegion = -1;

const ConstraintKind* kindWithKey(const QString& key)
{
    const auto kind = std::ranges::find(kinds::all(), key.toStdString(), &ConstraintKind::key);
    return kind == kinds::all().end() || key.isEmpty() || *kind == &kinds::allowed ? nullptr : *kind;
}

/// Reads the clues under one key. Any that makes no sense leaves the whole key unread.
class ClueReader {
public:
    ClueReader(const ConstraintKind& kind, const Plan& plan) : kind_(kind), plan_(plan) {}

    std::optional<Constraints> read(const QJsonValue& value)
    {
        if (kind_.layout == Layout::Board)
            return Constraints{{&kind_}};
        const QJsonArray clues = value.toArray();
        const auto sound = [this](const QJsonValue& clue) { return clue.isObject() && readClue(clue.toObject()); };
        if (!value.isArray() || !std::all_of(clues.begin(), clues.end(), sound))
            return std::nullopt;
        return std::move(found_);
    }

private:
    std::optional<std::vector<int>> numbersOf(const QJsonObject& clue) const
    {
        std::vector<int> numbers;
        for (const auto& value : clue.contains(u"values") ? clue[u"values"].toArray() : QJsonArray{clue[u"value"]}) {
            const QString text = value.toVariant().toString().trimmed().toUpper();
            bool sound = true;
            if (&kind_ == &kinds::xv && (text == u"X" || text == u"V"))
                numbers.push_back(text == u"X" ? 10 : 5);
            else if (!text.isEmpty() && (text != u"0" || (&kind_ != &kinds::whisper && &kind_ != &kinds::cage)))
                numbers.push_back(text.toInt(&sound));
            if (!sound)
                return std::nullopt;
        }
        return numbers;
    }

    bool readClue(const QJsonObject& clue)
    {
        const auto numbers = kind_.numbers.most > 0 ? numbersOf(clue) : std::vector<int>();
        if (!numbers || found_.size() > Plan::constraintLimit)
            return numbers.has_value();
        if (kind_.layout == Layout::Path)
            return readLines(clue, *numbers);
        const auto cells = cellsOf(clue);
        if (!cells || cells->empty())
            return cells.has_value();
        const ConstraintKind* kind = &kind_;
        if (kind == &kinds::cage) {
            const CellSet area = CellSet::of(*cells);
            kind = numbers->empty() ? &kinds::openCage : caged_.intersects(area) ? &kinds::extraCage : kind;
            caged_ |= kind == &kinds::cage ? area : CellSet();
        }
        // A clue that has been left blank says nothing, but for a sign that excuses its pair from a negative rule.
        if (numbers->empty() && kind->numbers.most > 0 && kind->numbers.usual == nullptr)
            return kind != &kinds::xv;
        found_.push_back({kind, *cells, *numbers});
        return true;
    }

    std::optional<std::vector<Cell>> cellsOf(const QJsonObject& clue) const
    {
        if (kind_.layout == Layout::Side || kind_.layout == Layout::Slant)
            return rayOf(clue);
        auto cells = cellsNamed(kind_.layout == Layout::Cell ? QJsonArray{clue[u"cell"]} : clue[u"cells"], plan_);
        if (kind_.layout != Layout::Twins || !cells)
            return cells;
        const auto twins = cellsNamed(clue[u"cloneCells"], plan_);
        if (!twins || twins->size() != cells->size())
            return std::nullopt;
        cells->insert(cells->end(), twins->begin(), twins->end());
        return cells;
    }

    std::optional<std::vector<Cell>> rayOf(const QJsonObject& clue) const
    {
        const auto place = placeNamed(clue[u"cell"], plan_.size);
        if (!place)
            return std::nullopt;
        const int row = static_cast<int>(std::floor(place->y));
        const int column = static_cast<int>(std::floor(place->x));
        const auto inwards = [this](int along) { return along < 0 ? 1 : along == plan_.size ? -1 : 0; };
        const QString direction = clue[u"direction"].toString();
        const bool slants = kind_.layout == Layout::Slant;
        if (slants && !QStringList{"UL", "UR", "DL", "DR"}.contains(direction))
            return std::nullopt;
        const int down = !slants ? inwards(row) : direction.startsWith(u'D') ? 1 : -1;
        const int across = !slants ? inwards(column) : direction.endsWith(u'R') ? 1 : -1;
        const auto first = plan_.cellAt(row + down, column + across);
        return first && !plan_.cellAt(row, column) ? std::optional(plan_.ray(*first, down, across)) : std::nullopt;
    }

    bool readLines(const QJsonObject& clue, std::vector<int> numbers)
    {
        std::vector<Cell> head;
        if (&kind_ == &kinds::arrow) {
            head = cellsNamed(clue[u"cells"], plan_).value_or(head);
            std::ranges::sort(head);
            numbers = {static_cast<int>(head.size())};
        }
        for (const auto& names : clue[u"lines"].toArray()) {
            auto line = cellsNamed(names, plan_);
            if (!line || (&kind_ == &kinds::arrow && head.empty()))
                return false;
            // With nothing between its circles, a between line says nothing.
            if (line->size() < (&kind_ == &kinds::betweenLine ? 3U : 2U))
                continue;
            if (!head.empty()) {
                line->erase(line->begin());
                line->insert(line->begin(), head.begin(), head.end());
            }
            found_.push_back({&kind_, *line, numbers});
        }
        return clue[u"lines"].isArray();
    }

    const ConstraintKind& kind_;
    const Plan& plan_;
    Constraints found_;
    CellSet caged_;
};

/// Returns whether all of it was read. `worded` if the setter has written rules.
bool readRule(const QString& key, const QJsonValue& value, bool worded, Plan& plan)
{
    if (key == u"negative") {
        const QJsonArray names = value.toArray();
        return value.isArray() && std::all_of(names.begin(), names.end(), [&](const QJsonValue& name) {
                   return readRule(key + u':' + name.toString(), true, worded, plan);
               });
    }
    const ConstraintKind* kind = kindWithKey(key);
    if (kind == nullptr)
        return false;
    const auto constraints = ClueReader(*kind, plan).read(value);
    Plan with = plan;
    for (const Constraint& constraint : constraints.value_or(Constraints()))
        with.add(constraint);
    // Clues that cannot be what their key says stand for some other rule, as a cage does that shows a product.
    const auto flaw = with.flaw();
    const bool other =
        flaw && (flaw->kind == Flaw::Kind::Misfit || (flaw->kind == Flaw::Kind::ImpossibleSum && worded));
    if (!constraints || (other && !plan.flaw()))
        return false;
    plan = std::move(with);
    return true;
}

/// Whether a place is that of a clue beside a row or a column.
bool holdsSideClue(std::optional<Point> place, const Plan& plan)
{
    return place && std::ranges::any_of(plan.constraints(), [&](const Constraint& clue) {
               const auto centreOf = [&](Cell cell) {
                   return Point{plan.columnOf(cell) + 0.5, plan.rowOf(cell) + 0.5};
               };
               return clue.kind->layout == Layout::Side &&
                      centreOf(clue.cells[0]) * 2 - centreOf(clue.cells[1]) == place;
           });
}

/// Editors draw the rules that f-puzzles itself lacks, and we draw those ourselves.
bool repeatsRule(const QJsonObject& drawing, const Plan& plan)
{
    const QStringList marks{"fromConstraint", "isLLConstraint", "isNewConstraint", "fromRangskSolver"};
    const bool marked = std::ranges::any_of(marks, [&](const QString& key) { return saysSomething(drawing[key]); });
    if (marked && holdsSideClue(placeNamed(drawing[u"cells"][0], plan.size), plan))
        return true;
    const bool line = drawing.contains(u"lines");
    const auto cells = cellsNamed(line ? drawing[u"lines"][0] : drawing[u"cells"], plan);
    return cells && std::ranges::any_of(plan.constraints(), [&](const Constraint& rule) {
               return marked ? rule.area().intersects(CellSet::of(*cells)) &&
                                   (!line || rule.area().contains(CellSet::of(*cells)))
                             : line && drawing[u"lines"].toArray().size() == 1 && rule.kind->layout == Layout::Path &&
                                   rule.cells == *cells;
           });
}

/// The circles of arrows that have no line are drawings, of which the setter's text may speak.
void keepBareCircles(const QJsonArray& arrows, QJsonObject& annex)
{
    QJsonArray circles = annex.value(u"circle").toArray();
    for (const auto& arrow : arrows)
        if (const QJsonObject clue = arrow.toObject(); clue[u"lines"].toArray().isEmpty())
            for (const auto& cell : clue[u"cells"].toArray())
                circles.append(QJsonObject{{"cells", QJsonArray{cell}},
                                           {"width", 0.8},
                                           {"height", 0.8},
                                           {"baseC", "#FFFFFF00"},
                                           {"outlineC", "#999999"}});
    if (!circles.isEmpty())
        annex[u"circle"] = circles;
}

/// Beside a text, the small digits that a file has in its cells are its setter's.
void keepPencilMarks(const QJsonArray& rows, QJsonObject& annex)
{
    QJsonArray texts = annex.value(u"text").toArray();
    for (int index = 0, size = static_cast<int>(rows.size()); index < size * size; ++index) {
        QString figures;
        for (const auto* key : {u"centerPencilMarks", u"cornerPencilMarks"})
            figures += rows[index / size][index % size][key].toVariant().toStringList().join(QString());
        if (!figures.isEmpty())
            texts.append(QJsonObject{{"cells", QJsonArray{fPuzzlesName(index / size, index % size)}},
                                     {"value", figures},
                                     {"size", std::min(0.35, 1.9 / static_cast<double>(figures.size()))}});
    }
    if (!texts.isEmpty())
        annex[u"text"] = texts;
}

/// Puts the rules on the plan, and returns what is left for its annex.
QJsonObject readRules(const QJsonObject& object, Plan& plan)
{
    const QStringList harmless{"size",           "grid",
                               "title",          "author",
                               "solution",       "highlightConflicts",
                               "disabledlogic",  "truecandidatesoptions",
                               "successMessage", "source",
                               "metadata",       "pasapas",
                               "norowcol",       "settings"};
    const QStringList drawn{"line", "circle", "rectangle", "text", "cage"};
    QJsonObject annex;
    for (const QString& key : object.keys()) {
        if (key == u"foglight" || key == u"fogofwar" || key == u"triggereffect") {
            annex[key] = object[key];
            continue;
        }
        if (harmless.contains(key) || drawn.contains(key) || !saysSomething(object[key]))
            continue;
        if (key == u"ruleset" && object[key].isString()) {
            annex[key] = object[key];
        } else if (!readRule(key, object[key], saysSomething(object[u"ruleset"]), plan)) {
            annex[key] = object[key];
            addUnread(key, plan);
        }
    }
    for (const QString& key : drawn) {
        QJsonArray own;
        for (const auto& drawing : object[key].toArray())
            if (!repeatsRule(drawing.toObject(), plan))
                own.append(drawing);
        if (!own.isEmpty())
            annex[key] = own;
    }
    keepBareCircles(object[u"arrow"].toArray(), annex);
    if (annex.contains(u"ruleset"))
        keepPencilMarks(object[u"grid"].toArray(), annex);
    return annex;
}

/// f-puzzles cuts any size into the squarest boxes that it can, which for a prime are its rows.
std::vector<int> usualRegions(int size)
{
    int rows = static_cast<int>(std::sqrt(size));
    while (size % rows != 0)
        --rows;
    std::vector<int> regions(static_cast<std::size_t>(size) * size);
    for (int index = 0; index < size * size; ++index)
        regions[index] = index / size / rows * rows + index % size / (size / rows);
    return regions;
}

/// A cell may be in no region, and a region may be short of cells. Then each is a group in which digits differ.
void setUnevenRegions(const std::vector<int>& regions, const QJsonObject& object, Plan& plan)
{
    plan.latin = true;
    std::map<int, std::vector<Cell>> groups;
    for (const Cell cell : plan.cells())
        if (regions[cell.index()] != noRegion)
            groups[regions[cell.index()]].push_back(cell);
    const bool needed = saysSomething(object[u"disjointgroups"]) || saysSomething(object[u"regionsumline"]);
    if (needed ||
        std::ranges::any_of(groups, [&plan](const auto& group) { return std::ssize(group.second) > plan.size; }))
        addUnread(QStringLiteral("region"), plan);
    else
        for (const auto& [label, cells] : groups)
            if (cells.size() > 1)
                plan.add({&kinds::extraRegion, cells});
}

/// Returns the colours of the cells, as a grid, if any has one. Nothing if it is no grid of cells.
std::optional<QJsonArray> readGridCells(const QJsonObject& object, BoardRecord& board)
{
    const QJsonArray rows = object[u"grid"].toArray();
    const int size = board.plan.size;
    std::vector<int> regions = usualRegions(size);
    std::vector<QJsonArray> colours(size);
    bool coloured = false;
    bool onlyRows = true;
    for (int index = 0; index < board.cellCount(); ++index) {
        const QJsonValue cell = rows[index / size][index % size];
        if (!cell.isObject())
            return std::nullopt;
        (cell[u"given"].toBool() ? board.givens : board.entries)[index] = cell[u"value"].toVariant().toInt();
        if (const QJsonValue region = cell[u"region"]; !region.isUndefined())
            regions[index] = region.isNull() ? noRegion : region.toVariant().toInt();
        onlyRows = onlyRows && regions[index] == index / size;
        Constraint allowed{&kinds::allowed, {Cell(index)}};
        for (const auto& digit : cell[u"givenPencilMarks"].toArray())
            allowed.numbers.push_back(digit.toVariant().toInt());
        if (!allowed.numbers.empty())
            board.plan.add(std::move(allowed));
        const QJsonValue colour = cell[u"c"].isString() ? cell[u"c"] : cell[u"cArray"][0];
        coloured = coloured || colour.isString();
        colours[index / size].append(colour.isString() ? QJsonObject{{"c", colour}} : QJsonObject());
    }
    board.plan.latin = onlyRows;
    const bool even =
        std::ranges::all_of(regions, [&](int region) { return std::ranges::count(regions, region) == size; });
    if (!onlyRows && (!even || !board.setRegions(regions)))
        setUnevenRegions(regions, object, board.plan);

    QJsonArray grid;
    for (const QJsonArray& row : coloured ? colours : std::vector<QJsonArray>())
        grid.append(row);
    return grid;
}

/// The lists of digits that cells allow, as a Sukaku's candidates and no longer as rules.
std::vector<Candidate> takeExcluded(Plan& plan)
{
    std::vector<Candidate> excluded;
    for (const Constraint& list : plan.constraints())
        for (int value = 1; list.kind == &kinds::allowed && value <= plan.size; ++value)
            if (std::ranges::count(list.numbers, value) == 0)
                excluded.push_back({list.cells.front(), Digit(value)});
    plan.removeIf([](const Constraint& list) { return list.kind == &kinds::allowed; });
    return excluded;
}

} // namespace

std::vector<Reading> readFPuzzles(const QJsonObject& source)
{
    const QJsonArray rows = source[u"grid"].toArray();
    const int size = source[u"size"].toVariant().toInt();
    if (rows.size() != size || !rows[0][0].isObject())
        return {};
    if (!BoardRecord::fits(size))
        return {BoardRecord::misfit(0, size, "f-puzzles")};
    QJsonObject object = withMetadataInPlace(source);
    if (hasOwnRuleset(object))
        object.remove(u"ruleset");

    BoardRecord board(size);
    const auto colours = readGridCells(object, board);
    if (!colours)
        return {BoardRecord::damaged(0, "f-puzzles")};
    QJsonObject annex = readRules(object, board.plan);
    // Values with no given and no rule beside them are some other program's way to write a grid.
    if (std::ranges::max(board.givens) == 0 && std::ranges::max(board.entries) > 0 &&
        board.plan.constraints().empty() && annex.isEmpty())
        return {};
    // Those that fill the grid are the setter's answer.
    QJsonArray answer;
    for (int cell = 0; cell < board.cellCount(); ++cell)
        if (const int value = std::max(board.givens[cell], board.entries[cell]); value > 0)
            answer.append(value);
    if (answer.size() == board.cellCount()) {
        board.entries.clear();
        if (!saysSomething(object[u"solution"]))
            object[u"solution"] = answer;
    }

    // An earlier release's links spell their rules out too, and the rules card need not say them twice.
    if (annex.contains(u"ruleset") && !board.plan.flaw() &&
        annex.value(u"ruleset") == Boards::rules(board.plan).plain())
        annex.remove(u"ruleset");
    if (!colours->isEmpty())
        annex[u"grid"] = *colours;
    // One of our own is worked out again, unless the setter's words or drawings may hold a rule.
    if (!annex.isEmpty() || !isOwnLink(object))
        annex[u"solution"] = object[u"solution"];
    board.plan.annex = annexOf(annex, size);
    addOwnRules(object[u"pasapas"].toString(), board.plan);
    if (object[u"norowcol"].toVariant().toBool())
        board.plan.annex.free = FreeGrid{size, size};

    const std::vector<Candidate> excluded = isOwnSukaku(object) ? takeExcluded(board.plan) : std::vector<Candidate>();
    Reading reading = readPublished(std::move(board), object[u"title"].toString(), object[u"author"].toString());
    if (auto* sheet = std::get_if<Sheet>(&reading))
        sheet->puzzle.excluded = excluded;
    return {std::move(reading)};
}

} // namespace pasapas
