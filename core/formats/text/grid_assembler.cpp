#include "core/formats/text/grid_assembler.h"

#include "core/formats/text/grid_cutter.h"
#include "core/formats/text/labels.h"

#include <algorithm>

namespace pasapas {

namespace {

/// Enough to see where the first grid ends.
constexpr std::size_t lookAhead = 3 * maxDigits;
/// Grids with nothing between them are cut when there are so many rows, which is a whole number of each usual size.
constexpr std::size_t longestRun = 14'400;

/// How many rows a grid has whose first ones are these.
int heightOf(std::vector<Row> rows)
{
    for (Row& row : rows)
        if (row.cells.isEmpty() || (row.lettered.size() > maxDigits - 5 && usualWidth(rows) != Plan().size))
            row.cells = row.lettered;
    const int width = usualWidth(rows);
    const bool numbered = width > Plan().size && width <= Plan().size + 2 && dropRowLabels(rows);
    return numbered || width > maxDigits + 2 ? Plan().size : width;
}

} // namespace

void GridAssembler::add(Row row)
{
    if (row.kind == Row::Kind::Gap) {
        gap_ = true;
        while (rows_.size() > 2 * lookAhead) {
            dropRules();
            if (extent() + lookAhead > rows_.size())
                break;
            cut(extent());
        }
    } else if (row.kind == Row::Kind::Rule) {
        if (!rows_.empty() && !gap_)
            rows_.back().underlined = true;
    } else {
        if (rows_.size() >= longestRun + lookAhead)
            cut(std::min(extent(), longestRun));
        row.afterGap = std::exchange(gap_, false);
        rows_.push_back(std::move(row));
    }
}

/// A row of nothing but dashes is a rule, unless the rows around it use a dash for a blank.
void GridAssembler::dropRules()
{
    for (const char16_t* symbol : {u"-", u"*", u"_", u" "}) {
        const auto isAll = [symbol](const Row& row) {
            return !row.cells.isEmpty() && row.cells.count(QStringView(symbol)) == row.cells.size();
        };
        std::vector<bool> rules(rows_.size());
        for (std::size_t index = 0; index < rows_.size(); ++index) {
            const auto from = index - std::min(index, lookAhead / 3);
            rules[index] =
                isAll(rows_[index]) &&
                std::ranges::none_of(std::span(rows_).subspan(from, std::min(lookAhead, rows_.size() - from)),
                                     [&](const Row& other) {
                                         return other.cells.size() == rows_[index].cells.size() && !isAll(other) &&
                                                other.cells.contains(QStringView(symbol));
                                     });
        }
        std::vector<Row> kept;
        bool gap = false;
        for (std::size_t index = 0; index < rows_.size(); ++index) {
            gap = gap || rows_[index].afterGap;
            if (!rules[index])
                kept.emplace_back(std::move(rows_[index])).afterGap = std::exchange(gap, false);
            else if (!kept.empty() && !gap)
                kept.back().underlined = true;
        }
        rows_ = std::move(kept);
    }
}

/// Gaps may part a grid's bands, or one grid from the next. A grid takes whole paragraphs while they fit.
std::size_t GridAssembler::extent() const
{
    const auto endOfParagraph = [this](std::size_t from) {
        return static_cast<std::size_t>(std::find_if(rows_.begin() + static_cast<int>(from) + 1, rows_.end(),
                                                     [](const Row& row) { return row.afterGap; }) -
                                        rows_.begin());
    };
    const auto widthAt = [this](std::size_t index) {
        return std::max(rows_[index].cells.size(), rows_[index].lettered.size());
    };
    if (rows_.empty())
        return 0;
    std::size_t end = endOfParagraph(0);
    while (end < rows_.size() && std::abs(widthAt(end) - widthAt(end - 1)) <= 3) {
        const std::size_t further = endOfParagraph(end);
        if (further > maxDigits + 2)
            break;
        const std::vector both(rows_.begin(), rows_.begin() + static_cast<int>(further));
        if (std::ssize(both) - std::min<std::ptrdiff_t>(2, std::ranges::count_if(both, isRuler)) > heightOf(both))
            break;
        end = further;
    }
    return end;
}

void GridAssembler::cut(std::size_t count)
{
    const auto end = rows_.begin() + static_cast<int>(count);
    const bool last = end == rows_.end();
    std::vector<Row> rows(std::make_move_iterator(rows_.begin()), std::make_move_iterator(end));
    rows_.erase(rows_.begin(), end);
    std::vector<Block> blocks =
        cutIntoGrids(std::move(rows), (ruleWords_ + u' ' + (last ? lastWords_ : QString())).trimmed());
    if (!blocks.empty()) {
        blocks.front().ruleWords = std::exchange(ruleWords_, {});
        if (last)
            blocks.back().ruleWords = (blocks.back().ruleWords + u' ' + std::exchange(lastWords_, {})).trimmed();
    }
    std::ranges::move(blocks, std::back_inserter(blocks_));
}

void GridAssembler::finish(const QString& ruleWords)
{
    lastWords_ = ruleWords;
    if (!rows_.empty())
        dropRules();
    while (!rows_.empty())
        cut(extent());
    ruleWords_ += std::exchange(lastWords_, {});
    gap_ = false;
}

std::optional<Block> GridAssembler::take()
{
    if (blocks_.empty())
        return std::nullopt;
    Block block = std::move(blocks_.front());
    blocks_.pop_front();
    return block;
}

} // namespace pasapas
