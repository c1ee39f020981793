#include "core/formats/sudokupad/sudokumaker.h"

#include "core/board/kinds/kinds.h"
#include "core/board/sketch.h"
#include "core/formats/published.h"
#include "core/recognise/recognise.h"

#include <QJsonArray>

#include <map>

namespace pasapas {
namespace {

using namespace Qt::StringLiterals;

/// Those that have more to them than a kind of ours.
enum MakerType : std::uint16_t {
    MakerGivens = 0,
    MakerRegions = 1,
    MakerGroupLine = 406,
    MakerScript = 1000,
    MakerLines = 2000,
    MakerCages = 2001,
    MakerSymbols = 2002,
    MakerRowsAndColumns = 2003,
    MakerFog = 4000,
};

const ConstraintKind* kindOfType(int type)
{
    using namespace kinds;
    static const std::map<int, const ConstraintKind*> known{
        {10, &fallingDiagonal}, {11, &risingDiagonal}, {12, &antiKing}, {13, &antiKnight},   {14, &disjointGroups},
        {15, &nonConsecutive},  {100, &even},          {101, &odd},     {102, &maximum},     {103, &minimum},
        {200, &difference},     {201, &ratio},         {202, &xv},      {300, &thermometer}, {301, &cage},
        {303, &quadruple},      {305, &extraRegion},   {400, &renban},  {401, &whisper},     {402, &palindrome},
        {403, &betweenLine},    {404, &regionSumLine}, {407, &lockout}, {408, &arrow},       {409, &doubleArrow},
        {500, &littleKiller},   {501, &sandwich},      {502, &xSum},    {503, &skyscraper},  {504, &numberedRoom},
        {600, &rowIndexer},     {601, &columnIndexer}};
    const auto found = known.find(type);
    return found != known.end() ? found->second : nullptr;
}

QString nameOfType(int type)
{
    static const std::map<int, QString> names{{16, "global-entropy"}, {302, "clone"},         {304, "look-and-say"},
                                              {405, "sequence"},      {406, "entropic-line"}, {1000, "script"},
                                              {4001, "fog-triggers"}};
    const auto found = names.find(type);
    return found != names.end()          ? found->second
           : kindOfType(type) != nullptr ? QString::fromUtf8(kindOfType(type)->word)
                                         : u"type-%1"_s.arg(type);
}

class MakerReader {
public:
    explicit MakerReader(BoardRecord& board) : board_(board), plan_(board.plan), size_(board.plan.size) {}

    void read(const QJsonValue& rule)
    {
        const int type = rule[u"type"].toInt(-1);
        switch (type) {
        case MakerGivens:
        case MakerRowsAndColumns: break;
        case MakerRegions: readRegions(rule[u"regions"].toArray()); break;
        case MakerLines: drawLines(rule); break;
        case MakerCages: drawCages(rule); break;
        case MakerSymbols: drawSymbols(rule); break;
        case MakerFog: plan_.annex.fog = Fog{CellSet::of(cellsOf(rule[u"cells"]))}; break;
        default: readRule(type, rule);
        }
    }

private:
    std::vector<Cell> cellsOf(const QJsonValue& indexes)
    {
        std::vector<Cell> cells;
        for (const auto& index : indexes.toArray()) {
            sound_ = sound_ && index.toInt(-1) >= 0 && index.toInt() < board_.cellCount();
            if (sound_)
                cells.emplace_back(index.toInt());
        }
        return cells;
    }

    /// With `across` places in a row, counting from so far before the grid.
    static Spot spotOf(const QJsonValue& index, int across, int before)
    {
        return {index.toInt(-across * 3) / across - before, index.toInt() % across - before};
    }

    std::vector<Cell> cellsAt(std::initializer_list<Spot> spots)
    {
        std::vector<Cell> cells;
        for (const Spot spot : spots)
            if (const auto cell = plan_.cellAt(spot.row, spot.column))
                cells.push_back(*cell);
        sound_ = sound_ && cells.size() == spots.size();
        return cells;
    }

    std::vector<Cell> cellsOfClue(const QJsonValue& clue, Layout layout)
    {
        if (layout == Layout::Edge) {
            const Spot edge = spotOf(clue[u"edge"], 2 * size_, 0);
            const Spot spot{edge.row, edge.column % size_};
            return cellsAt({spot, spot + (edge.column < size_ ? Spot{0, -1} : Spot{1, 0})});
        }
        if (layout == Layout::Corner) {
            const Spot spot = spotOf(clue[u"corner"], size_ + 1, 1);
            return cellsAt({spot, spot + Spot{0, 1}, spot + Spot{1, 0}, spot + Spot{1, 1}});
        }
        const Spot outside = spotOf(clue[u"outerCell"], size_ + 2, 1);
        const auto inwards = [this](int along) { return along < 0 ? 1 : along >= size_ ? -1 : 0; };
        Spot step{inwards(outside.row), inwards(outside.column)};
        if (const int slope = clue[u"diagonal"].toInt() > 0 ? -1 : 1; layout == Layout::Slant)
            step = step.row != 0 ? Spot{step.row, step.row * slope} : Spot{step.column * slope, step.column};
        const std::vector<Cell> first = cellsAt({outside + step});
        sound_ = sound_ && step != Spot();
        return sound_ ? plan_.ray(first.front(), step.row, step.column) : first;
    }

    /// Its groups are masks with bit d for the digit d.
    const ConstraintKind* kindOfGroups(const QJsonValue& groups) const
    {
        std::vector<int> masks;
        for (const auto& mask : groups.toArray())
            masks.push_back(mask.toInt() & ((2 << size_) - 2));
        std::ranges::sort(masks);
        const auto sortsBy = [&](int count, auto classOf) {
            std::vector<int> classes(count);
            for (int digit = 1; digit <= size_; ++digit)
                classes[classOf(digit)] |= 1 << digit;
            std::ranges::sort(classes);
            return classes == masks;
        };
        return sortsBy(2, [](int digit) { return digit % 2; })                     ? &kinds::parityLine
               : sortsBy(3, [](int digit) { return digit % 3; })                   ? &kinds::modularLine
               : sortsBy(3, [this](int digit) { return (digit - 1) * 3 / size_; }) ? &kinds::entropicLine
                                                                                   : nullptr;
    }

    void addLines(const ConstraintKind& kind, const QJsonValue& rule)
    {
        for (const QJsonValue arrow : rule[u"bulbsWithArrows"].toArray())
            for (const auto& line : arrow[u"arrows"].toArray()) {
                std::vector<Cell> cells = cellsOf(arrow[u"bulbCells"]);
                const CellSet head = CellSet::of(cells);
                std::ranges::sort(cells);
                std::ranges::copy_if(cellsOf(line), std::back_inserter(cells),
                                     [&](Cell cell) { return !head.contains(cell); });
                found_.push_back({&kind, cells, {head.size()}});
            }
        const int least = rule[u"minDifference"].toInt();
        for (const auto& line : rule[&kind == &kinds::thermometer ? u"thermometers" : u"lines"].toArray())
            found_.push_back({rule[u"slow"].toBool() ? &kinds::slowThermometer : &kind, cellsOf(line),
                              least > 0 && &kind == &kinds::whisper ? std::vector{least} : std::vector<int>()});
        // Ours counts each visit to a box by itself.
        sound_ = sound_ && !rule[u"singleRegionTotals"].toBool();
    }

    void addCages(const QJsonValue& rule)
    {
        CellSet caged;
        for (const Constraint& other : plan_.constraints())
            caged |= other.kind == &kinds::cage ? other.area() : CellSet();
        for (const QJsonValue item : rule[u"cages"].toArray()) {
            Constraint cage{&kinds::openCage, cellsOf(item[u"cells"])};
            if (const int total = item[u"value"].toVariant().toInt(); total > 0) {
                cage = {caged.intersects(cage.area()) ? &kinds::extraCage : &kinds::cage, cage.cells, {total}};
                caged |= cage.area();
            }
            found_.push_back(std::move(cage));
        }
    }

    void addClues(const ConstraintKind& kind, const QJsonValue& rule)
    {
        for (const QJsonValue clue : rule[u"clues"].toArray()) {
            Constraint one{&kind, cellsOfClue(clue, kind.layout)};
            for (const auto& number :
                 clue[u"value"].isDouble() ? QJsonArray{clue[u"value"]} : clue[u"digits"].toArray())
                one.numbers.push_back(number.toInt());
            if (!one.numbers.empty())
                found_.push_back(std::move(one));
        }
        static const std::map<const ConstraintKind*, std::pair<QList<int>, const ConstraintKind*>> negatives{
            {&kinds::difference, {{1}, &kinds::nonConsecutive}},
            {&kinds::ratio, {{2}, &kinds::allRatios}},
            {&kinds::xv, {{5, 10}, &kinds::allXv}}};
        QList<int> barred;
        for (const auto& value : rule[u"negative"].toArray())
            barred << value.toInt();
        std::ranges::sort(barred);
        if (const auto usual = negatives.find(&kind); usual != negatives.end() && usual->second.first == barred)
            found_.push_back({usual->second.second});
        else if (!barred.isEmpty())
            addUnread(u"negative"_s, plan_);
    }

    void addConstraints(const ConstraintKind& kind, const QJsonValue& rule)
    {
        if (kind.layout == Layout::Board)
            found_.push_back({&kind});
        else if (kind.layout == Layout::Path)
            addLines(kind, rule);
        else if (&kind == &kinds::cage)
            addCages(rule);
        else if (kind.layout == Layout::Area)
            found_.push_back({&kind, cellsOf(rule[u"cells"])});
        else if (kind.layout != Layout::Cell)
            addClues(kind, rule);
        for (const Cell cell : kind.layout == Layout::Cell ? cellsOf(rule[u"cells"]) : std::vector<Cell>())
            found_.push_back({&kind, {cell}});
        std::erase_if(found_,
                      [](const Constraint& one) { return one.cells.empty() && one.kind->layout != Layout::Board; });
    }

    void readRule(int type, const QJsonValue& rule)
    {
        const ConstraintKind* kind = type == MakerGroupLine ? kindOfGroups(rule[u"groups"]) : kindOfType(type);
        found_.clear();
        sound_ = true;
        if (kind != nullptr)
            addConstraints(*kind, rule);
        // A plain line keeps its own colour, by which the text knows it.
        const bool ownLook = rule[u"lines"].isArray() && (kind == nullptr || rule[u"style"][u"color"].isString());
        Plan with = plan_;
        found_.resize(std::min<std::size_t>(found_.size(), Plan::constraintLimit + 1));
        if (ownLook)
            with.addDrawn(found_);
        for (const Constraint& constraint : ownLook ? std::vector<Constraint>() : found_)
            with.add(constraint);
        if (kind != nullptr && sound_ && !with.flaw()) {
            plan_ = std::move(with);
        } else {
            addUnread(nameOfType(type), plan_);
            drawUnread(rule);
        }
        if (ownLook)
            drawLines(rule);
    }

    /// A rule that is not read is at least shown where it applies.
    void drawUnread(const QJsonValue& rule)
    {
        drawCages(rule);
        for (const auto& group : rule[u"groups"].toArray())
            if (const CellSet cells = CellSet::of(cellsOf(group)); !cells.empty())
                draw({.shape = Decoration::Shape::Shading, .cells = cells, .fill = {Paint::Name::Grey}});
        for (const QJsonValue clue : rule[u"clues"].toArray())
            if (clue[u"outerCell"].isDouble() && !labelText(clue[u"value"]).empty())
                draw(givenAt(spotOf(clue[u"outerCell"], size_ + 2, 1).centre(), labelText(clue[u"value"])));
        for (const Constraint& one :
             rule[u"cages"].isArray() || rule[u"lines"].isArray() ? std::vector<Constraint>() : found_) {
            Plan alone(size_, true);
            alone.add(one);
            for (Decoration& mark :
                 alone.flaw() || one.kind->layout == Layout::Side ? std::vector<Decoration>() : Sketch::of(alone))
                draw(std::move(mark));
        }
    }

    void readRegions(const QJsonArray& numbers)
    {
        std::vector<int> labels;
        for (const auto& number : numbers)
            labels.push_back(number.toInt(-1));
        labels.resize(board_.cellCount(), -1);
        const auto isWhole = [&](int label) { return label >= 0 && std::ranges::count(labels, label) == size_; };
        plan_.latin = !std::ranges::all_of(labels, isWhole);
        if (!plan_.latin && board_.setRegions(labels))
            return;
        std::map<int, std::vector<Spot>> regions;
        for (const Cell cell : plan_.cells())
            if (labels[cell.index()] >= 0)
                regions[labels[cell.index()]].push_back({plan_.rowOf(cell), plan_.columnOf(cell)});
        for (const auto& [label, spots] : regions)
            draw(borderOf(spots));
        if (!regions.empty())
            addUnread(u"region"_s, plan_);
    }

    void draw(Decoration mark) { plan_.annex.drawings.push_back(std::move(mark)); }

    void drawLines(const QJsonValue& rule)
    {
        const QJsonValue style = rule[u"style"];
        for (const auto& line : rule[u"lines"].toArray()) {
            Decoration path{.shape = Decoration::Shape::Path,
                            .width = std::clamp(measureOf(style[u"thickness"], 0.15), 0.0, 2.0),
                            .line = cssPaint(style[u"color"], {Paint::Name::Grey})};
            for (const QJsonValue point : line.toArray())
                path.points.push_back(point.isObject() ? Point{measureOf(point[u"x"]), measureOf(point[u"y"])}
                                                       : spotOf(point, size_, 0).centre());
            if (path.points.size() > 1)
                draw(std::move(path));
        }
    }

    void drawCages(const QJsonValue& rule)
    {
        const Paint black{Paint::Name::Text};
        for (const QJsonValue cage : rule[u"cages"].toArray()) {
            sound_ = true;
            if (const CellSet cells = CellSet::of(cellsOf(cage[u"cells"])); !cells.empty())
                draw({.shape = Decoration::Shape::Outline,
                      .cells = cells,
                      .fill = cssPaint(rule[u"style"][u"text"][u"color"], black),
                      .line = cssPaint(rule[u"style"][u"cage"][u"color"], black),
                      .text = labelText(cage[u"value"])});
        }
    }

    /// Each is its x, its y and, unless it is the first, which of the looks it has.
    void drawSymbols(const QJsonValue& rule)
    {
        for (const QJsonValue symbol : rule[u"symbols"].toArray()) {
            const QJsonValue look = rule[u"params"][symbol[2].toInt()];
            const auto length = [&look](QStringView key, double usual) {
                return std::clamp(measureOf(look[key], usual), 0.0, 20.0);
            };
            const bool round = look[u"type"] == u"ellipse"_s;
            Decoration mark{.shape = round ? Decoration::Shape::Oval : Decoration::Shape::Box,
                            .points = {{measureOf(symbol[0]), measureOf(symbol[1])}},
                            .width = round ? 2 * length(u"rx", 0.25) : length(u"width", 0.5),
                            .height = round ? 2 * length(u"ry", 0.25) : length(u"height", 0.5),
                            .angle = std::fmod(measureOf(look[u"angle"]), 360),
                            .fill = cssPaint(look[u"fill"]),
                            .line = cssPaint(look[u"stroke"]),
                            .rim = length(u"strokeWidth", 0.02)};
            if (const std::string text = labelText(look[u"text"]); !text.empty())
                mark = {Decoration::Shape::Label,
                        mark.points,
                        {},
                        0,
                        length(u"size", 0.5),
                        mark.angle,
                        {},
                        mark.fill,
                        text,
                        true};
            draw(std::move(mark));
        }
    }

    BoardRecord& board_;
    Plan& plan_;
    int size_;
    bool sound_ = true;
    std::vector<Constraint> found_;
};

void readMakerCells(const QJsonArray& cells, BoardRecord& board)
{
    Plan& plan = board.plan;
    QJsonArray values;
    bool full = true;
    for (int index = 0; index < board.cellCount(); ++index) {
        const QJsonValue value = cells[index][u"value"];
        values.append(value.isDouble() ? value : u"."_s);
        full = full && value.isDouble();
        if (!cells[index][u"given"].toBool() || !value.isDouble())
            continue;
        if (plan.annex.free && (value.toInt() < 1 || value.toInt() > maxDigits))
            printGiven(plan, Cell(index), labelText(value));
        else
            board.givens[index] = value.toInt();
    }
    // Fewer are the setter's own jottings.
    if (full)
        plan.annex.solution = solutionSymbols(values);
}

} // namespace

std::vector<Reading> readSudokuMaker(const QJsonObject& object)
{
    const QJsonValue puzzle = object[u"puzzle"];
    const QJsonArray cells = puzzle[u"cells"].toArray();
    if (!puzzle[u"constraints"][0][u"type"].isDouble() || !cells.at(0).isObject())
        return {};
    const int size = puzzle[u"size"].toInt(puzzle[u"width"].toInt(9));
    if (!BoardRecord::fits(size))
        return {BoardRecord::misfit(0, size, "Sudoku Maker")};
    if (const int rows = puzzle[u"height"].toInt(size); rows != size)
        return {ReadError::unknownRule(0, u"%1×%2"_s.arg(rows).arg(size))};
    BoardRecord board(size);
    if (cells.size() != board.cellCount())
        return {BoardRecord::damaged(0, "Sudoku Maker")};

    QJsonArray rules;
    bool lined = puzzle[u"type"] != u"custom"_s;
    for (const QJsonValue rule : puzzle[u"constraints"].toArray())
        if (!rule[u"disabled"].toBool()) {
            // Some rules fit only a board with boxes.
            rules.insert(rule[u"type"] == MakerRegions ? 0 : rules.size(), rule);
            lined = lined || rule[u"type"] == MakerRowsAndColumns;
            constexpr int mostRules = 200;
            if (rules.size() > mostRules)
                return {
                    ReadError{0, [] { return ReadError::tr("The puzzle has more than %1 rules.").arg(mostRules); }}};
        }
    Plan& plan = board.plan;
    plan.latin = true;
    MakerReader reader(board);
    for (const auto& rule : std::as_const(rules))
        if (plan.annex.withinLimits())
            reader.read(rule);
    const int lowest = puzzle[u"minDigit"].toInt(1);
    const int highest = puzzle[u"maxDigit"].toInt(puzzle[u"type"] == u"custom"_s ? 9 : size);
    if (!lined || lowest != 1 || highest != size)
        plan.annex.free = FreeGrid{size, size, highest, lowest == 0};
    readMakerCells(cells, board);
    plan.annex.text = setterText(puzzle[u"comment"].toString());
    plan.annex.beyondFPuzzles = !plan.annex.drawings.empty() || plan.annex.free;
    return {readPublished(std::move(board), puzzle[u"name"].toString(), puzzle[u"author"].toString())};
}

} // namespace pasapas
