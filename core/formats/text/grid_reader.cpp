#include "core/formats/text/grid_reader.h"

#include "core/formats/board_cells.h"
#include "core/formats/text/layouts.h"
#include "core/formats/text/leftovers.h"
#include "core/search/solver.h"

#include <algorithm>
#include <bitset>
#include <set>

namespace pasapas {

namespace {

/// For each line of figures. A layout that costs as much as leaving its lines unread is never taken.
namespace cost {
constexpr int proper = 0;
constexpr int possible = 8;
constexpr int impossible = 12;
constexpr int unread = 18;
/// Two ways that differ by less are a tie. So only a proper puzzle tells one from another by its solutions.
constexpr int lead = 5;

int of(QFlags<Liberty> liberties)
{
    using enum Liberty;
    constexpr std::array<std::pair<Liberty, int>, 9> costs{{{Small, 5},
                                                            {Margin, 4},
                                                            {EmptyEdge, 6},
                                                            {CountingRow, 6},
                                                            {Broken, 6},
                                                            {MixedBlanks, 5},
                                                            {Ragged, 10},
                                                            {FewCandidates, 10},
                                                            {Overhang, 10}}};
    int total = 0;
    for (const auto& [liberty, one] : costs)
        total += liberties.testFlag(liberty) ? one : 0;
    return total;
}
} // namespace cost

/// Nearly every layout that is out of step has this, and it is far quicker to see than to solve.
bool repeatsInColumn(const WrittenCells& grid, int size)
{
    for (int column = 0; column < size; ++column) {
        std::bitset<2 * maxDigits + 1> seen;
        for (int row = 0; row < size; ++row) {
            const WrittenCell& cell = grid[row * size + column];
            if (cell.blank() || cell.entered || !cell.fits(size))
                continue;
            const int place = cell.number + (cell.kind == WrittenCell::Kind::Letter ? maxDigits : 0);
            if (seen[place])
                return true;
            seen[place] = true;
        }
    }
    return false;
}

bool endsInTwoEmptyLines(const WrittenCells& grid, int size)
{
    std::bitset<maxDigits> rows;
    std::bitset<maxDigits> columns;
    for (int index = 0; index < size * size; ++index)
        if (grid[index].number > 0)
            rows[index / size] = columns[index % size] = true;
    return std::ranges::any_of(std::array{rows, columns}, [size](auto used) {
        return (!used[0] && !used[1]) || (!used[size - 1] && !used[size - 2]);
    });
}

int costOfSolutions(const WrittenCells& grid, int size, const QString& ruleWords)
{
    if (repeatsInColumn(grid, size))
        return cost::impossible;
    // Two empty lines of one band could change places. Most layouts that have slid into a margin have them.
    if (ruleWords.isEmpty() && endsInTwoEmptyLines(grid, size))
        return cost::possible;
    const Reading reading = readBoard(grid, ruleWords, 0);
    const auto* sheet = std::get_if<Sheet>(&reading);
    if (sheet == nullptr)
        return cost::possible;
    const Solutions solutions = findSolutions(sheet->puzzle, 2, Budget(20 * Budget::millisecond));
    return solutions.none() ? cost::impossible : solutions.unique() ? cost::proper : cost::possible;
}

/// A page may set out its cells box by box. They were, if only that makes a proper puzzle of them.
std::vector<WrittenCells> inRows(std::vector<WrittenCells> grids, int size)
{
    for (WrittenCells& grid : grids) {
        if (!isSudokuSize(size) || !repeatsInColumn(grid, size))
            continue;
        if (WrittenCells rows = rowsOfBoxes(grid); costOfSolutions(rows, size, {}) == cost::proper)
            grid = std::move(rows);
    }
    return grids;
}

/// That of its worst grid. On one line, the others may be a mask or a map.
int costOfSolutions(const GridLayout& layout, const QString& ruleWords)
{
    std::set<int> costs;
    for (const WrittenCells& grid : layout.grids)
        costs.insert(costOfSolutions(grid, layout.size, ruleWords));
    return layout.height == 1 ? *costs.begin() : *costs.rbegin();
}

/// The cheapest way through some lines.
class Choice {
public:
    /// A layout, or lines that none covers.
    struct Stretch {
        int first;
        int end;
        const GridLayout* layout = nullptr;
        bool tied = false;
    };

    Choice(std::span<const GridLine> lines, const QString& firstWords, const QString& lastWords,
           const std::stop_token& stop)
        : lines_(lines), layouts_(layoutsOf(lines, firstWords + lastWords)), before_(lines.size() + 1)
    {
        for (int index = 0; index < std::ssize(lines); ++index)
            before_[index + 1] = before_[index] + (lines[index].kind == GridLine::Kind::Figures ? 1 : 0);
        for (const GridLayout& layout : layouts_) {
            // Rule words may stand a title away from their grid.
            const QString words = ((before_[layout.first] <= 1 ? firstWords : QString()) + u' ' +
                                   (before_.back() - before_[layout.end] <= 1 ? lastWords : QString()))
                                      .trimmed();
            const int liberties = cost::of(layout.liberties);
            const bool alone = layouts_.size() == 1 && liberties + cost::impossible < cost::unread;
            const int solutions = alone || stop.stop_requested() ? cost::impossible : costOfSolutions(layout, words);
            const bool sized = isSudokuSize(layout.size) || !words.isEmpty();
            // An empty row moved within its band gives another proper puzzle.
            const int spacer = layout.liberties.testFlag(Liberty::Spacer) ? cost::lead : 0;
            each_.push_back(spacer + (!sized                      ? cost::unread
                                      : solutions == cost::proper ? solutions
                                                                  : solutions + liberties));
        }
        findCosts();
    }

    std::vector<Stretch> stretches() const
    {
        std::vector<Stretch> all;
        auto layout = layouts_.begin();
        for (int at = 0; at < std::ssize(lines_); at = all.back().end) {
            layout =
                std::ranges::find_if(layout, layouts_.end(), [at](const GridLayout& one) { return one.first >= at; });
            const auto best = std::ranges::find_if(layout, layouts_.end(), [&](const GridLayout& one) {
                return one.first > at || (usable(one) && costOf(one) + after_[one.end] == after_[at]);
            });
            if (best != layouts_.end() && best->first == at)
                all.push_back({at, best->end, &*best, hasRival(*best)});
            else if (all.empty() || all.back().layout != nullptr)
                all.push_back({at, at + 1});
            else
                ++all.back().end;
        }
        return withoutDoubtfulNeighbours(all);
    }

private:
    int each(const GridLayout& layout) const { return each_[&layout - layouts_.data()]; }
    bool usable(const GridLayout& layout) const { return each(layout) < cost::unread; }
    int figuresIn(int first, int end) const { return before_[end] - before_[first]; }
    int costOf(const GridLayout& layout) const { return each(layout) * figuresIn(layout.first, layout.end); }

    void findCosts()
    {
        const int count = static_cast<int>(lines_.size());
        upTo_.assign(count + 1, std::numeric_limits<int>::max());
        after_.assign(count + 1, 0);
        upTo_[0] = 0;
        auto layout = layouts_.begin();
        for (int at = 0; at < count; ++at) {
            upTo_[at + 1] = std::min(upTo_[at + 1], upTo_[at] + cost::unread * figuresIn(at, at + 1));
            for (; layout != layouts_.end() && layout->first == at; ++layout)
                upTo_[layout->end] = std::min(upTo_[layout->end], upTo_[at] + costOf(*layout));
        }
        for (int at = count; at-- > 0;) {
            after_[at] = after_[at + 1] + cost::unread * figuresIn(at, at + 1);
            for (; layout != layouts_.begin() && std::prev(layout)->first == at; --layout)
                after_[at] = std::min(after_[at], costOf(*std::prev(layout)) + after_[std::prev(layout)->end]);
        }
    }

    bool hasRival(const GridLayout& best) const
    {
        const auto alike = [](const WrittenCells& one, const WrittenCells& other) {
            return std::ranges::equal(one, other, [](WrittenCell a, WrittenCell b) {
                return a.number == b.number && a.blank() == b.blank();
            });
        };
        const int margin =
            cost::lead * std::min(figuresIn(best.first, best.end), each(best) < cost::possible ? 3 : maxDigits);
        // A table that lacks its last column may have lost one with digits in it.
        return best.liberties.testFlag(Liberty::Overhang) ||
               std::ranges::any_of(layouts_, [&](const GridLayout& other) {
                   return other.first < best.end && other.end > best.first && usable(other) &&
                          figuresIn(std::max(best.first, other.first), std::min(best.end, other.end)) > 0 &&
                          upTo_[other.first] + costOf(other) + after_[other.end] < after_[0] + margin &&
                          !std::ranges::equal(best.grids, other.grids, alike);
               });
    }

    /// Whether the unread line next to a layout, on that side, looks like one more of its rows.
    bool runsOn(const GridLayout& layout, const Stretch& unread, int step) const
    {
        int at = step > 0 ? unread.first : unread.end - 1;
        while (at >= unread.first && at < unread.end && lines_[at].kind == GridLine::Kind::Stroke)
            at += step;
        if (at < unread.first || at >= unread.end || lines_[at].kind != GridLine::Kind::Figures)
            return false;
        const Row& other = lines_[at].row(layout.split);
        const Row& own = lines_[step > 0 ? layout.end - 1 : layout.first].row(layout.split);
        return std::abs(other.width - own.width) <= (makesFields(layout.split) ? 1 : 0) && other.worded == own.worded &&
               other.end() > layout.left &&
               std::all_of(other.cells.begin() + std::max(layout.left - other.first, 0), other.cells.end(),
                           [&](WrittenCell cell) { return cell.fits(maxDigits) || !cell.digits.empty(); });
    }

    /// A grid with a row too many has a layout on either side of it. Only a proper puzzle stands beside rows like its
    /// own, and only if those are enough to be reported.
    std::vector<Stretch> withoutDoubtfulNeighbours(std::vector<Stretch> all) const
    {
        for (const int step : {1, -1}) {
            std::vector<Stretch> kept;
            for (Stretch next : all) {
                if (!kept.empty() && kept.back().layout == nullptr && next.layout != nullptr &&
                    runsOn(*next.layout, kept.back(), -step)) {
                    const bool many = figuresIn(kept.back().first, kept.back().end) >= fewestRows;
                    const bool proper = each(*next.layout) == cost::proper;
                    if (next.layout->height == 1 ? many && !proper : !many || !proper)
                        next.layout = nullptr;
                }
                if (kept.empty() || kept.back().layout != nullptr || next.layout != nullptr)
                    kept.push_back(next);
                else
                    kept.back() = {std::min(kept.back().first, next.first), std::max(kept.back().end, next.end)};
            }
            all.assign(kept.rbegin(), kept.rend());
        }
        return all;
    }

    std::span<const GridLine> lines_;
    std::vector<GridLayout> layouts_;
    std::vector<int> before_; ///< How many lines of figures there are before each line.
    std::vector<int> each_;   ///< What each layout costs for a line.
    std::vector<int> upTo_;   ///< The least that the lines before each cost, and those from it on.
    std::vector<int> after_;
};

} // namespace

void GridReader::add(GridLine line)
{
    Q_ASSERT(line.kind != GridLine::Kind::Prose);
    // Many more lines than any grid has, in bounded memory.
    constexpr int mostLines = 1000;
    constexpr int lookAhead = 2 * classicCells;
    constexpr qsizetype mostCharacters = 1'000'000;

    // A grid can have no more empty rows than this, at its end or before its start.
    gaps_ = line.hasFigures() ? 0 : gaps_ + 1;
    if (gaps_ > maxDigits)
        return;
    figures_ += line.hasFigures() ? 1 : 0;
    characters_ += line.text.size();
    lines_.push_back(std::move(line));
    if (lines_.size() >= mostLines)
        read(mostLines - lookAhead);
    else if (characters_ > mostCharacters && lines_.size() > 4 * maxDigits)
        read(static_cast<int>(lines_.size()) - 2 * maxDigits);
}

void GridReader::finish(const QString& ruleWords)
{
    lastWords_ = ruleWords;
    if (holdsRows())
        read(static_cast<int>(lines_.size()));
    firstWords_ += std::exchange(lastWords_, {});
    lines_.clear();
    characters_ = gaps_ = 0;
}

void GridReader::read(int until)
{
    const auto firstNew = std::ssize(blocks_);
    const Choice choice(lines_, firstWords_, lastWords_, stop_);
    const std::vector<Choice::Stretch> stretches = choice.stretches();
    const bool amongLines = std::ranges::any_of(
        stretches, [](const Choice::Stretch& one) { return one.layout != nullptr && one.layout->height == 1; });
    int done = 0;
    int from = 0;
    for (const auto& [first, end, layout, tied] : stretches) {
        if (first >= until || (layout == nullptr && end > until && first > until / 2))
            break;
        done = layout == nullptr ? std::min(end, until) : end;
        if (layout == nullptr) {
            for (Block& block : leftoversOf(std::span(lines_).subspan(first, done - first),
                                            expectsRules() || !lastWords_.isEmpty(), amongLines))
                blocks_.push_back(std::move(block));
            continue;
        }
        blocks_.push_back({layout->height == 1 ? layout->grids : inRows(layout->grids, layout->size),
                           lines_[first].number, layout->height == 1});
        for (int at = first; at >= std::max(first - 3, from) && blocks_.back().heading.isEmpty(); --at)
            if (std::ranges::any_of(lines_[at].text, [](QChar c) { return c.isLetter() && !isBlankSymbol(c); }) &&
                (at < first || layout->size <= classicSize))
                blocks_.back().heading = lines_[at].text;
        from = end;
        if (tied)
            blocks_.back().fault = unclearPlace(lines_[first].number, makesFields(layout->split));
    }

    if (std::ssize(blocks_) > firstNew) {
        blocks_[firstNew].ruleWords = std::exchange(firstWords_, {});
        blocks_.back().ruleWords = (blocks_.back().ruleWords + u' ' + std::exchange(lastWords_, {})).trimmed();
    }
    for (const GridLine& line : std::span(lines_).first(done)) {
        figures_ -= line.hasFigures() ? 1 : 0;
        characters_ -= line.text.size();
    }
    lines_.erase(lines_.begin(), lines_.begin() + done);
}

std::optional<Block> GridReader::take()
{
    if (blocks_.empty())
        return std::nullopt;
    Block block = std::move(blocks_.front());
    blocks_.pop_front();
    return block;
}

} // namespace pasapas
