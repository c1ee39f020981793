#include "core/setter/canonical.h"

#include <algorithm>
#include <limits>

namespace pasapas {

namespace {

/// Builds the least form row by row. Blanks come first, so the columns and stacks that have had only blanks so far wait
/// at the left in no particular order, and each takes its place only when a row has a digit in it.
class Minimiser {
public:
    explicit Minimiser(const Puzzle& puzzle)
        : size_(puzzle.rules->size()), height_(bandHeight(*puzzle.rules)), width_(stackWidth(*puzzle.rules))
    {
        for (int row = 0; row < size_; ++row)
            for (int column = 0; column < size_; ++column)
                values_[0][row][column] = values_[1][column][row] =
                    static_cast<std::uint8_t>(puzzle.givens.valueAt(Cell(row * size_ + column)));
        least_.fill(unreached);
        Partial start;
        start.waitingStacks = static_cast<std::uint8_t>(height_);
        start.waitingColumns.fill(static_cast<std::uint8_t>(width_));
        for (int line = 0; line < size_; ++line)
            start.rows[line] = start.columns[line] = static_cast<std::uint8_t>(line);
        addRows(start, 0);
        start.transposed = true;
        if (canTranspose(*puzzle.rules))
            addRows(start, 0);
        descend(0);
    }

    Transformation result()
    {
        Transformation found{best_.transposed,
                             {best_.rows.begin(), best_.rows.begin() + size_},
                             {best_.columns.begin(), best_.columns.begin() + size_},
                             {}};
        for (int value = 1; value <= size_; ++value)
            found.digits.push_back((best_.labels[value] != 0 ? best_.labels[value] : ++best_.labelCount) - 1);
        return found;
    }

private:
    using Line = std::array<std::uint8_t, largestCanonicalSize>;
    static constexpr std::uint64_t unreached = std::numeric_limits<std::uint64_t>::max();

    struct Partial {
        Line rows{};
        Line columns{};
        std::array<std::uint8_t, largestCanonicalSize + 1> labels{};
        std::array<std::uint8_t, 3> waitingColumns{}; ///< In the stack at each place.
        std::uint8_t waitingStacks = 0;
        std::uint8_t labelCount = 0;
        bool transposed = false;
    };

    void descend(int depth)
    {
        if (depth + 1 == size_) {
            if (!ties_[depth].empty())
                best_ = ties_[depth].front();
            return;
        }
        // A batch at a time, since a full grid ties in thousands of ways and a faulty one in millions.
        constexpr std::size_t batch = 512;
        ties_[depth + 1].clear();
        for (std::size_t left = ties_[depth].size(); const Partial& partial : ties_[depth]) {
            addRows(partial, depth + 1);
            if (--left == 0 || ties_[depth + 1].size() > batch) {
                descend(depth + 1);
                ties_[depth + 1].clear();
            }
        }
    }

    void addRows(const Partial& partial, int depth)
    {
        const bool newBand = depth % height_ == 0;
        for (int place = depth; place < (newBand ? size_ : depth - depth % height_ + height_); ++place) {
            const Line& values = values_[static_cast<int>(partial.transposed)][partial.rows[place]];
            Partial next = partial;
            if (const int band = place - place % height_; newBand && band != depth)
                std::swap_ranges(&next.rows[depth], &next.rows[depth] + height_, &next.rows[band]);
            std::swap(next.rows[depth], next.rows[newBand ? depth + place % height_ : place]);
            placeStacks(next, values, depth);
        }
    }

    bool hasDigit(const Partial& partial, const Line& values, int stack) const
    {
        const auto* first = &partial.columns[stack * width_];
        return std::any_of(first, first + width_, [&values](int column) { return values[column] != 0; });
    }

    void placeStacks(const Partial& partial, const Line& values, int depth)
    {
        bool settled = true;
        for (int stack = 0, last = partial.waitingStacks - 1; stack <= last; ++stack)
            if (hasDigit(partial, values, stack)) {
                Partial next = partial;
                for (int column = 0; column < width_; ++column)
                    std::swap(next.columns[stack * width_ + column], next.columns[last * width_ + column]);
                --next.waitingStacks;
                placeStacks(next, values, depth);
                settled = false;
            }
        if (settled)
            placeColumns(partial, values, depth, 0, 0);
    }

    /// `row` has the stacks before this one, four bits for each cell.
    void placeColumns(Partial partial, const Line& values, int depth, int stack, std::uint64_t row)
    {
        for (; stack < height_; ++stack) {
            const int first = stack * width_;
            const int last = first + partial.waitingColumns[stack] - 1;
            bool settled = true;
            for (int place = first; place <= last; ++place)
                if (values[partial.columns[place]] != 0) {
                    Partial next = partial;
                    std::swap(next.columns[place], next.columns[last]);
                    --next.waitingColumns[stack];
                    placeColumns(next, values, depth, stack, row);
                    settled = false;
                }
            if (!settled)
                return;
            for (int place = first; place < first + width_; ++place) {
                const int value = values[partial.columns[place]];
                if (value != 0 && partial.labels[value] == 0)
                    partial.labels[value] = ++partial.labelCount;
                row = row << 4 | partial.labels[value];
            }
            if (row > least_[depth] >> 4 * (size_ - first - width_))
                return;
        }
        if (row < least_[depth]) {
            std::fill(least_.begin() + depth, least_.end(), unreached);
            least_[depth] = row;
            ties_[depth].clear();
        }
        ties_[depth].push_back(partial);
    }

    int size_;
    int height_; ///< Which is also the number of stacks.
    int width_;
    std::array<std::array<Line, largestCanonicalSize>, 2> values_{}; ///< As given, and transposed.
    std::array<std::uint64_t, largestCanonicalSize> least_{};
    std::array<std::vector<Partial>, largestCanonicalSize> ties_;
    Partial best_;
};

} // namespace

bool hasCanonicalForm(const Puzzle& puzzle)
{
    return canTransform(puzzle) && puzzle.rules->size() <= largestCanonicalSize;
}
Transformation toCanonical(const Puzzle& puzzle)
{
    return Minimiser(puzzle).result();
}
Puzzle canonicalOf(const Puzzle& puzzle)
{
    return toCanonical(puzzle).appliedTo(puzzle);
}

std::optional<Transformation> transformationBetween(const Puzzle& from, const Puzzle& to)
{
    if (from.rules != to.rules || !hasCanonicalForm(to))
        return std::nullopt;
    const Transformation found =
        from == to ? Transformation::identity(*from.rules) : toCanonical(from).then(toCanonical(to).inverse());
    return found.appliedTo(from) == to ? std::optional(found) : std::nullopt;
}

} // namespace pasapas
