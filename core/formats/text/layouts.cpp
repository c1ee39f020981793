#include "core/formats/text/layouts.h"

#include "core/formats/board_cells.h"

#include <algorithm>

namespace pasapas {

namespace {

/// How the cells of one grid are set out.
struct Shape {
    int size;
    int height;
    int width;
    int digits = size;
};

/// What to do with a line that could be a row of blanks, or only a spacer.
enum class Spacers : std::uint8_t { AreRows, BetweenBands, Anywhere };

std::vector<Shape> shapesOf(const QString& ruleWords)
{
    const bool magic = ruleWords.contains(u"magic", Qt::CaseInsensitive);
    std::vector<Shape> shapes{{classicSize, 3, 3 * classicSize}};
    for (int size = 3; size <= maxDigits; ++size)
        // A magic square has a digit for each cell.
        if (const int digits = magic && size <= 4 ? size * size : size; !ruleWords.isEmpty() || isSudokuSize(size))
            shapes.insert(shapes.end(),
                          {{size, size, size, digits}, {size, 1, size * size, digits}, {size, size * size, 1, digits}});
    return shapes;
}

/// Lists the layouts of one shape over one choice of rows.
class Band {
public:
    Band(std::span<const GridLine> lines, Split split, Shape shape) : lines_(lines), split_(split), shape_(shape) {}

    /// Takes the rows from a line on. False if there are too few, or if they are those of an earlier choice.
    bool takeRows(int first, Spacers spacers)
    {
        const int band = shape_.height == shape_.size ? std::max(Plan::boxRowsOf(shape_.size), 1) : 1;
        int passed = 0;
        int breaks = 0;
        bool afterGap = false;
        bool spaced = spacers == Spacers::AreRows;
        layout_ = {.first = first, .end = first, .split = split_, .size = shape_.size, .height = shape_.height};
        for (rows_.clear(); std::ssize(rows_) < shape_.height; ++layout_.end) {
            if (layout_.end == std::ssize(lines_) || passed > maxDigits)
                return false;
            const GridLine& line = lines_[layout_.end];
            const bool between = std::ssize(rows_) % band == 0;
            const bool optional = !line.hasFigures() && mayBeRow(layout_.end);
            const bool spacer =
                optional && !rows_.empty() &&
                (spacers == Spacers::Anywhere || (spacers == Spacers::BetweenBands && between && passed == 0));
            if (line.hasFigures() || (optional && !spacer)) {
                breaks += afterGap && !between ? 1 : 0;
                rows_.push_back(&line);
                passed = 0;
                afterGap = false;
            } else if (rows_.empty()) {
                return false;
            } else {
                ++passed;
                spaced = spaced || spacer;
                afterGap = afterGap || spacer || line.kind == GridLine::Kind::Gap;
            }
        }
        // Double spacing has a gap after every row.
        layout_.liberties.setFlag(Liberty::Broken, breaks > 0 && breaks < shape_.height - shape_.height / band);
        layout_.liberties.setFlag(Liberty::Spacer, spacers != Spacers::AreRows);
        return spaced;
    }

    int end() const { return layout_.end; }

    void addLayouts(std::vector<GridLayout>& layouts)
    {
        if (!measureRows() || !classifyColumns())
            return;
        std::vector<std::vector<int>> chosen;
        int budget = mostTries;
        cover(0, chosen, budget, layouts);
    }

private:
    enum class Column : std::uint8_t { Margin, Label, Bullet, Cells };
    /// Scattered figures can be covered in more ways than are worth trying.
    static constexpr int mostTries = 400;

    const Row& row(int index) const { return rows_[index]->row(split_); }

    bool mayBeRow(int index) const
    {
        const Row& own = lines_[index].row(split_);
        // A program that trims the tabs at the end of a row leaves nothing of an empty one.
        if (own.cells.empty())
            return own.width >= shape_.width ? makesFields(split_) : split_ == Split::Tabs && !rows_.empty();
        // Dashes are blanks only beside rows that use them so.
        const auto near = lines_.subspan(std::max(index - classicSize, 0));
        return std::ranges::count(own.cells, own.cells.back()) + 1 >= std::ssize(own.cells) &&
               std::ranges::any_of(near.first(std::min<std::size_t>(near.size(), 2 * classicSize)),
                                   [&](const GridLine& line) {
                                       const Row& other = line.row(split_);
                                       return line.hasFigures() && other.width == own.width &&
                                              std::ranges::count(other.cells, own.cells.back()) > 0;
                                   });
    }

    /// Rows have one length, but for those of a table whose writer left out or added empty fields at their ends.
    bool measureRows()
    {
        int longest = 0;
        int shorter = 0;
        bool trimmed = true;
        from_ = std::numeric_limits<int>::max();
        to_ = 0;
        for (int index = 0; index < shape_.height; ++index) {
            const Row& one = row(index);
            if ((!makesFields(split_) && one.width != row(0).width) || (shape_.width == 1 && one.worded))
                return false;
            longest = std::max(longest, one.width);
            from_ = one.cells.empty() ? from_ : std::min(from_, one.first);
            to_ = std::max(to_, one.end());
            trimmed = trimmed && one.end() == one.width &&
                      std::ranges::count(one.cells, WrittenCell::Kind::Blank, &WrittenCell::kind) == 0;
        }
        for (int index = 0; index < shape_.height; ++index)
            shorter += row(index).width < longest ? 1 : 0;
        const bool endsShort = row(shape_.height - 1).width < longest;
        // One short row has lost a cell, from who knows where.
        const bool damaged = trimmed ? endsShort && row(shape_.height - 1).width == 0
                                     : shorter == 1 && (!endsShort || split_ != Split::Tabs);
        const bool gaps = !trimmed && std::ranges::any_of(
                                          rows_, [this](const GridLine* line) { return line->row(split_).width == 0; });
        layout_.liberties.setFlag(
            Liberty::Ragged, shorter > 0 || (shape_.height > 1 && shape_.height != shape_.size && shape_.width > 1));
        width_ = longest;
        return to_ > from_ && to_ - from_ <= Row::widest && !damaged && !gaps &&
               width_ + (makesFields(split_) ? 1 : 0) >= shape_.width;
    }

    bool isCell(const WrittenCell& cell) const
    {
        return cell.fits(shape_.digits) ||
               (shape_.width == classicSize && shape_.size == classicSize && !cell.digits.empty());
    }

    Column kindOfColumn(const WrittenCells& down, int column, bool usable) const
    {
        using enum WrittenCell::Kind;
        const auto count = [&down](auto holds) { return std::ranges::count_if(down, holds); };
        const auto written = count([](WrittenCell cell) { return !cell.empty(); });
        if (written == 0)
            return Column::Margin;
        // Names or remarks. Letters that do not count have lost a row.
        const int digits = shape_.height == 1 ? shape_.size : maxDigits;
        const bool named =
            count([digits](WrittenCell cell) { return cell.kind == Letter || !cell.fits(digits); }) == written &&
            count([](WrittenCell cell) { return cell.kind == Letter; }) < 3;
        if ((counts(down) && count([](WrittenCell cell) { return cell.empty() || cell.kind == Word; }) == 0) ||
            (named && !usable && (makesFields(split_) || split_ == Split::Groups)))
            return Column::Label;
        // Before a puzzle on a line, any field may be its number.
        if (shape_.height == 1)
            return column == 0 && makesFields(split_) ? Column::Bullet : Column::Cells;
        const bool bullets = down[0].kind == Blank && down[0].symbol != u'0' &&
                             std::ranges::count(down, down[0]) == written && written == shape_.height;
        return bullets && (column < from_ + 2 || column == to_ - 1) ? Column::Bullet : Column::Cells;
    }

    /// False as soon as a column is neither cells nor labels.
    bool classifyColumns()
    {
        columns_.clear();
        usable_.clear();
        WrittenCells down(shape_.height);
        for (int column = from_; column < to_; ++column) {
            for (int index = 0; index < shape_.height; ++index)
                down[index] = row(index).at(column);
            const bool usable = std::ranges::all_of(down, [this](WrittenCell cell) { return isCell(cell); });
            columns_.push_back(kindOfColumn(down, column, usable));
            usable_.push_back(usable);
            if (!usable && columns_.back() == Column::Cells)
                return false;
        }
        return true;
    }

    Column kindAt(int column) const
    {
        return column < from_ || column >= to_ ? Column::Margin : columns_[column - from_];
    }

    /// The columns of a grid that starts at one, if it can. A sheet may have an empty one between its boxes.
    std::vector<int> columnsFrom(int start, bool spaced) const
    {
        const int box = spaced ? shape_.size / Plan::boxRowsOf(shape_.size) : shape_.width;
        std::vector<int> columns;
        for (int column = start; std::ssize(columns) < shape_.width; ++column) {
            const bool spacer = (column - start) % (box + 1) == box;
            const bool usable = kindAt(column) == Column::Margin || (!spacer && usable_[column - from_]);
            if (!usable || column >= width_ + (makesFields(split_) && !spaced && shape_.height > 1 ? 1 : 0))
                return {};
            if (!spacer)
                columns.push_back(column);
        }
        return columns;
    }

    /// Goes on from a column with every grid that covers the next one to have cells.
    void cover(int from, std::vector<std::vector<int>>& chosen, int& budget, std::vector<GridLayout>& layouts) const
    {
        int needed = std::max(from, from_);
        while (needed < to_ && kindAt(needed) != Column::Cells)
            ++needed;
        if (needed >= to_) {
            if (!chosen.empty())
                addLayout(chosen, layouts);
            return;
        }
        // Only a wide gap tells grids side by side from a stream of figures.
        if (!chosen.empty() &&
            (shape_.height > shape_.size || (shape_.height == 1 && split_ > Split::Places && split_ != Split::Runs)))
            return;
        const bool maySpace = makesFields(split_) && shape_.height == shape_.size && isSudokuSize(shape_.size);
        for (int start = std::max(from, needed - shape_.width + 1); start <= needed; ++start)
            for (const bool spaced : {false, true})
                if (auto columns =
                        (maySpace || !spaced) && --budget > 0 ? columnsFrom(start, spaced) : std::vector<int>();
                    !columns.empty()) {
                    const int next = columns.back() + 1;
                    chosen.push_back(std::move(columns));
                    cover(next, chosen, budget, layouts);
                    chosen.pop_back();
                }
    }

    void addLayout(const std::vector<std::vector<int>>& chosen, std::vector<GridLayout>& layouts) const
    {
        GridLayout layout = layout_;
        layout.left = chosen.front().front();
        const auto take = [&layout](Liberty liberty, bool taken) { layout.liberties |= taken ? liberty : Liberty(); };
        int outside = 0;
        for (int column = 0; column < std::min(width_, to_ + 1); ++column)
            if (column < layout.left || column > chosen.back().back()) {
                outside += kindAt(column) != Column::Label ? 1 : 0;
                take(Liberty::Ragged, kindAt(column) == Column::Bullet && shape_.height == 1);
            }
        // Any figures may add up to as many as a board has, and rows of a list may stand one above the other.
        take(Liberty::Ragged, (shape_.width == 1 && shape_.size != classicSize) || chosen.size() > 4);
        take(Liberty::Broken, shape_.width == 1);
        take(Liberty::Ragged, shape_.height == 1 && shape_.size < classicSize && split_ > Split::Places &&
                                  split_ != Split::Runs && rows_[0]->row(Split::Groups).width > 1 &&
                                  row(0) != rows_[0]->row(Split::Groups));
        take(Liberty::Small, shape_.size < classicSize);
        take(Liberty::Margin, outside > 0 || chosen.size() > 1 ||
                                  (shape_.size < classicSize && rows_[0]->row(Split::Characters).worded));
        take(Liberty::Overhang, chosen.back().back() >= width_);
        take(Liberty::EmptyEdge, !rows_.front()->hasFigures() || !rows_.back()->hasFigures());
        for (const std::vector<int>& columns : chosen) {
            WrittenCells& grid = layout.grids.emplace_back();
            grid.reserve(shape_.size * shape_.size);
            for (int index = 0; index < shape_.height; ++index) {
                for (const int column : columns)
                    grid.push_back(row(index).at(column));
                take(Liberty::CountingRow,
                     rows_[index]->kind == GridLine::Kind::Labels && counts({grid.end() - shape_.width, grid.end()}));
            }
            // A puzzle on a line has an edge of a whole row.
            const auto isMargin = [this](int column) { return kindAt(column) == Column::Margin; };
            const int edge = shape_.height == 1 ? shape_.size : 1;
            take(Liberty::EmptyEdge, std::all_of(columns.begin(), columns.begin() + edge, isMargin) ||
                                         std::all_of(columns.end() - edge, columns.end(), isMargin));
            if (!weighSymbols(grid, layout))
                return;
        }
        // An empty row is not moved to the edge, nor is a margin a row among written blanks, nor a ruler among labelled
        // rows.
        const auto worded =
            std::ranges::count_if(rows_, [this](const GridLine* line) { return line->row(split_).worded; });
        const bool bare = rows_.front()->kind == GridLine::Kind::Gap || rows_.back()->kind == GridLine::Kind::Gap;
        const bool moved =
            bare && (layout.liberties.testFlags(QFlags(Liberty::Spacer) | Liberty::Broken) ||
                     std::ranges::count(layout.grids.front(), WrittenCell::Kind::Blank, &WrittenCell::kind) > 0);
        if (!moved && (!layout.liberties.testFlag(Liberty::CountingRow) || worded != shape_.height - 1))
            layouts.push_back(std::move(layout));
    }

    /// False if such symbols make no grid of this size.
    bool weighSymbols(const WrittenCells& grid, GridLayout& layout) const
    {
        using enum WrittenCell::Kind;
        const auto count = [&grid](auto holds) { return std::ranges::count_if(grid, holds); };
        const auto blanks = count([](WrittenCell cell) { return cell.blank(); });
        const auto doubtful = count([](WrittenCell cell) { return cell.kind == Doubtful; });
        const auto sign = std::ranges::find(grid, Blank, &WrittenCell::kind);
        if (shape_.size <= classicSize &&
            count([&](WrittenCell cell) { return cell.kind == Blank && cell.symbol != sign->symbol; }) > 0)
            layout.liberties |= Liberty::MixedBlanks;
        if (const auto lists = count([](WrittenCell cell) { return cell.listsCandidates(); });
            shape_.size == classicSize && lists > 0 && lists < blanks)
            layout.liberties |= Liberty::FewCandidates;
        // Sixteen lines with no digit above 4 are sixteen 4×4s.
        const bool small = shape_.size == maxDigits && blanks < std::ssize(grid) &&
                           count([](WrittenCell cell) { return !cell.fits(4); }) == 0;
        const bool noughts =
            shape_.size < classicSize && blanks == std::ssize(grid) &&
            (grid.front().symbol != u'.' || width_ > shape_.width || rows_[0]->row(Split::Characters).worded) &&
            !makesFields(split_);
        return !small && !noughts && (doubtful == 0 || doubtful == blanks);
    }

    std::span<const GridLine> lines_;
    Split split_;
    Shape shape_;
    GridLayout layout_;
    std::vector<const GridLine*> rows_;
    int width_ = 0;
    int from_ = 0; ///< The columns that have anything in them, from this one up to that.
    int to_ = 0;
    std::vector<Column> columns_;
    std::vector<bool> usable_;
};

/// Whether the split finds anything in the lines that an earlier one does not.
bool isNewSplit(std::span<const GridLine> lines, int index)
{
    const auto same = [&](int other) {
        return std::ranges::all_of(
            lines, [&](const GridLine& line) { return !line.hasFigures() || line.rows[index] == line.rows[other]; });
    };
    for (int other = 0; other < index && static_cast<Split>(index) != Split::Runs; ++other)
        if (makesFields(static_cast<Split>(other)) == makesFields(static_cast<Split>(index)) && same(other))
            return false;
    const int fewest = makesFields(static_cast<Split>(index)) ? 3 : 1;
    return std::ranges::any_of(
        lines, [&](const GridLine& line) { return line.hasFigures() && line.rows[index].width >= fewest; });
}

} // namespace

std::vector<GridLayout> layoutsOf(std::span<const GridLine> lines, const QString& ruleWords)
{
    std::vector<GridLayout> layouts;
    for (int index = 0; index < splitCount; ++index) {
        const auto split = static_cast<Split>(index);
        for (const Shape shape : isNewSplit(lines, index) ? shapesOf(ruleWords) : std::vector<Shape>()) {
            if ((split == Split::Runs && shape.width != maxDigits) || (shape.width == 1 && makesFields(split)))
                continue;
            Band band(lines, split, shape);
            // A grid of one cell a line starts where such lines do, or where the last one ended.
            int next = 0;
            for (int first = 0; first + shape.height <= std::ssize(lines); ++first) {
                const int width = lines[first].row(split).width;
                if (!makesFields(split) && (width < shape.width || (shape.height != shape.size &&
                                                                    split != Split::Runs && width > shape.width + 2)))
                    continue;
                if (shape.width == 1 &&
                    (first < next || !lines[first].hasFigures() || lines[first].text.trimmed().size() > 2))
                    continue;
                for (const Spacers spacers : {Spacers::AreRows, Spacers::BetweenBands, Spacers::Anywhere})
                    if (band.takeRows(first, spacers)) {
                        band.addLayouts(layouts);
                        next = band.end();
                    }
            }
        }
    }
    std::ranges::stable_sort(layouts, {}, &GridLayout::first);
    return layouts;
}

} // namespace pasapas
