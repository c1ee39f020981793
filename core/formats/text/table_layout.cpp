#include "core/formats/text/table_layout.h"

#include "core/formats/board_cells.h"

#include <algorithm>
#include <set>

namespace pasapas {

namespace {

using Starts = std::vector<int>;

/// The ways to cover every line in use with windows of a size, evenly spaced or each as late as it can be. The last
/// may overhang the end by so many lines.
std::set<Starts> windowsOver(const std::vector<bool>& used, int size, int overhang)
{
    constexpr int widestGap = 4;
    const int count = static_cast<int>(used.size());
    const auto nextUsed = [&](int from) {
        return static_cast<int>(std::find(used.begin() + std::min(from, count), used.end(), true) - used.begin());
    };
    std::set<Starts> ways;
    // A gap of -1 stands for whatever it takes to reach the next line in use.
    for (int first = std::max(0, nextUsed(0) - size + 1); first <= nextUsed(0); ++first)
        for (int gap = -1; gap <= widestGap; ++gap) {
            Starts starts{first};
            bool covers = true;
            for (int next = nextUsed(first + size); covers && next < count; next = nextUsed(starts.back() + size)) {
                starts.push_back(gap < 0 ? next : starts.back() + size + gap);
                covers = starts.back() <= next && next < starts.back() + size;
            }
            if (covers && starts.back() + size <= count + overhang)
                ways.insert(std::move(starts));
        }
    return ways;
}

bool hasEmptyEdge(const Block& block)
{
    const int size = block.size;
    const auto isEmptyLine = [&](int first, int step) {
        for (int place = 0; place < size; ++place)
            if (!block.cells[first + place * step].isEmpty())
                return false;
        return true;
    };
    return isEmptyLine(0, 1) || isEmptyLine(0, size);
}

class TableLayout {
public:
    TableLayout(std::span<const Row> rows, const QString& ruleWords)
        : rows_(rows), words_(ruleWords), usedRows_(rows.size()), usedColumns_(rows.front().cells.size())
    {
        for (std::size_t row = 0; row < rows.size(); ++row)
            for (int column = 0; const QString& cell : rows[row].cells) {
                if (!cell.isEmpty())
                    usedRows_[row] = usedColumns_[column] = true;
                while (digits_ < maxDigits && !isCellText(cell, digits_) && isCellText(cell, maxDigits))
                    ++digits_;
                ++column;
            }
    }

    std::vector<Block> blocks() const
    {
        const std::vector<Way> ways = waysWith(0);
        if (ways.empty())
            return {};
        const Block& first = ways.front().front();
        const bool emptyEdge = !usedRows_.front() || !usedColumns_.front();
        if (ways.size() == 1 && !emptyEdge && first.size == std::ssize(usedColumns_))
            return ways.front();

        std::vector<int> scores(ways.size());
        std::ranges::transform(ways, scores.begin(), [this](const Way& way) { return scoreOf(way); });
        const auto best = std::ranges::max_element(scores) - scores.begin();
        bool tied = false;
        for (auto other = best + 1; other < std::ssize(ways); ++other)
            tied = tied || (scores[other] == scores[best] && ways[other].front().size == ways[best].front().size);
        // A spreadsheet does not save the empty rows and columns at its end.
        if (scores[best] < proper)
            tied = tied || std::ranges::any_of(waysWith(2), [this](const Way& way) { return scoreOf(way) == proper; });
        const Block& chosen = ways[best].front();
        if (scores[best] < proper && chosen.size != Plan().size && std::ssize(usedColumns_) == Plan().size)
            return {};
        // Among margins, an empty edge may be one more of them, beside a grid that has lost a row or a column.
        const bool margins = (scores[best] == 0 && !usedRows_.front() && !usedColumns_.front()) ||
                             std::ssize(rows_) % chosen.size != 0 || std::ssize(usedColumns_) != chosen.size;
        tied = tied || (scores[best] < proper && margins && hasEmptyEdge(chosen));
        if (!tied)
            return ways[best];
        Block unclear = first;
        unclear.fault = {first.lines.first(), [] {
                             return ReadError::tr("With its empty rows or columns, the grid could lie in more than one "
                                                  "place in this table. Put a dot or a 0 in its empty cells.");
                         }};
        return {unclear};
    }

private:
    using Way = std::vector<Block>;

    static constexpr int proper = 200;

    /// Up to `proper`, by its first few grids and its last.
    int scoreOf(const Way& way) const
    {
        constexpr std::size_t sample = 12;
        int total = 0;
        int count = 0;
        for (std::size_t index = 0; index < way.size();
             index = std::max(index + 1, index + 1 < sample ? 0 : way.size() - 1), ++count)
            total += static_cast<int>(way[index].sense(words_)) * proper / 2;
        return total / count;
    }

    /// The likeliest size first.
    std::vector<Way> waysWith(int overhang) const
    {
        const int width = static_cast<int>(usedColumns_.size());
        std::vector<int> sizes{Plan().size};
        for (const int size : {width, 16, 12, 8, 6, 4})
            if (std::ranges::count(sizes, size) == 0 && size <= maxDigits && (isSudokuSize(size) || !words_.isEmpty()))
                sizes.push_back(size);
        // Candidates are not digits of a large board, and neither are a magic square's.
        const bool classicFits = width == Plan().size || digits_ <= Plan().size;
        std::vector<Way> ways;
        for (const int size : sizes)
            if (size == Plan().size ? classicFits : size == width || size >= digits_)
                for (const Starts& down : windowsOver(usedRows_, size, overhang))
                    for (const Starts& across : windowsOver(usedColumns_, size, overhang))
                        ways.push_back(blocksAt(down, across, size));
        return ways;
    }

    Way blocksAt(const Starts& down, const Starts& across, int size) const
    {
        Way way;
        for (const int row : down)
            for (const int column : across)
                if (Block block = Block::at(rows_, row, column, size);
                    block.cells.count(QString()) < block.cells.size())
                    way.push_back(std::move(block));
        return way;
    }

    std::span<const Row> rows_;
    const QString& words_;
    std::vector<bool> usedRows_;
    std::vector<bool> usedColumns_;
    int digits_ = 1; ///< The fewest that its cells need.
};

} // namespace

std::vector<Block> layOutTable(std::span<const Row> rows, const QString& ruleWords)
{
    const bool empty = std::ranges::all_of(rows, &Row::isEmpty);
    return empty ? std::vector<Block>() : TableLayout(rows, ruleWords).blocks();
}

} // namespace pasapas
