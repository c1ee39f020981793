#include "core/scan/givens.h"

#include <cmath>
#include <optional>

namespace pasapas {
namespace {

using CellList = std::vector<int>;
using Colour = CellReading::Colour;

constexpr float sure = 10;
constexpr float unsure = 1;

/// About the fewest that a puzzle of its size has, without cages.
std::size_t fewestGivensOf(const GridReading& reading)
{
    return static_cast<std::size_t>(reading.cellCount() * 17 / 81);
}

template <typename Test>
CellList cellsWhere(const GridReading& reading, Test test)
{
    CellList cells;
    for (int cell = 0; cell < reading.cellCount(); ++cell)
        if (test(reading.cells[cell]))
            cells.push_back(cell);
    return cells;
}

template <typename Measure>
float medianOf(CellList cells, Measure measure)
{
    const auto middle = cells.begin() + std::ssize(cells) / 2;
    std::ranges::nth_element(cells, middle, {}, measure);
    return measure(*middle);
}

float distance(const Colour& one, const Colour& other, float lightness = 1)
{
    return std::hypot((one[0] - other[0]) * lightness, one[1] - other[1], one[2] - other[2]);
}

bool isBlue(const Colour& colour)
{
    return colour[2] < -15 && colour[1] < -colour[2];
}

/// A thin stroke takes on some of its ground's colour, so a given on the red of a clash looks red itself.
bool sameInk(const CellReading& one, const CellReading& other)
{
    return std::ranges::any_of(std::array{0.0F, 0.15F, 0.3F, 0.45F}, [&](float share) {
        Colour moved = one.ink;
        for (std::size_t axis = 0; axis < moved.size(); ++axis)
            moved[axis] += share * (other.ground[axis] - one.ground[axis]);
        return distance(moved, other.ink, 0.7F) < 9;
    });
}

/// Single-linkage clustering, largest first.
template <typename Near>
std::vector<CellList> clustersOf(CellList cells, Near near)
{
    std::vector<CellList> clusters;
    while (!cells.empty()) {
        CellList& cluster = clusters.emplace_back(1, cells.back());
        cells.pop_back();
        for (std::size_t next = 0; next < cluster.size(); ++next) {
            const auto joining =
                std::ranges::stable_partition(cells, [&](int cell) { return !near(cluster[next], cell); });
            cluster.insert(cluster.end(), joining.begin(), joining.end());
            cells.erase(joining.begin(), joining.end());
        }
    }
    std::ranges::stable_sort(clusters, std::greater(), &CellList::size);
    return clusters;
}

/// Sorts the digits of a screenshot by one cue after another.
class ScreenCues {
public:
    explicit ScreenCues(const GridReading& reading)
        : cells_(reading.cells),
          digits_(cellsWhere(reading, std::mem_fn(&CellReading::hasDigit))),
          blanks_(cellsWhere(reading, std::not_fn(&CellReading::hasDigit))),
          numbers_(reading.symbols == Symbols::Numbers),
          caged_(reading.seemsCaged()),
          fewest_(fewestGivensOf(reading)),
          size_(reading.size),
          textured_(reading.medium == Medium::TexturedScreen)
    {
    }

    GivenOdds odds()
    {
        GivenOdds odds(cells_.size());
        if (digits_.empty())
            return odds;
        const std::vector<CellList> inks =
            clustersOf(digits_, [this](int one, int other) { return sameInk(cells_[one], cells_[other]); });
        const CellList& plain = plainestOf(inks);
        // A killer needs no givens.
        if (const Colour& ink = cells_[plain.front()].ink; caged_ && isBlue(ink) && ink[2] < -30) {
            std::ranges::fill(odds, -sure);
            return odds;
        }
        findBoldness(plain);
        findGround(plain);
        const bool byInk =
            std::ranges::any_of(inks, [&](const CellList& ink) { return &ink != &plain && !isHighlight(ink); });
        for (const CellList& ink : inks)
            for (const int cell : ink) {
                const float other = byWeight(cell) + byGround(cell);
                if (&ink == &plain)
                    odds[cell] = other != 0 ? other : byInk || !ground_ ? sure : unsure;
                else if (invertedIn(cell, plain.front()))
                    odds[cell] = unsure;
                else if (isHighlight(ink))
                    odds[cell] = other != 0 ? other : -unsure;
                else
                    odds[cell] = other > 0 && ground_ ? unsure : -sure;
            }
        return odds;
    }

private:
    /// Of the inks that have digits enough, the greyest and strongest.
    const CellList& plainestOf(const std::vector<CellList>& inks) const
    {
        return *std::ranges::max_element(inks, {}, [&](const CellList& ink) {
            const float plainness = medianOf(ink, [this](int cell) {
                const CellReading& seen = cells_[cell];
                return std::abs(seen.ink[0] - seen.ground[0]) - std::hypot(seen.ink[1], seen.ink[2]);
            });
            return std::pair(std::min(ink.size(), fewest_ * 3 / 4), plainness);
        });
    }

    /// An ink that only one digit has may mark its copies, or its clashes, whoever wrote them.
    bool isHighlight(const CellList& ink) const
    {
        const bool one = std::ranges::all_of(
            ink, [&](int cell) { return cells_[cell].likeliest() == cells_[ink.front()].likeliest(); });
        return one && !isBlue(cells_[ink.front()].ink);
    }

    bool invertedIn(int cell, int usual) const
    {
        const auto darker = [this](int some) { return cells_[some].ink[0] < cells_[some].ground[0]; };
        return darker(cell) != darker(usual);
    }

    /// Numbers of two figures may be set smaller.
    float weightOf(int cell) const { return cells_[cell].stroke / (numbers_ ? cells_[cell].height + 0.01F : 1); }

    /// Otsu's threshold on the width of the strokes, if it parts two clear weights.
    void findBoldness(CellList cells)
    {
        const auto strokeOf = [this](int cell) { return weightOf(cell); };
        std::ranges::sort(cells, {}, strokeOf);
        float best = 0;
        for (std::size_t light = 1; light + fewest_ <= cells.size(); ++light) {
            const float thin = medianOf({cells.begin(), cells.begin() + static_cast<int>(light)}, strokeOf);
            const float bold = medianOf({cells.begin() + static_cast<int>(light), cells.end()}, strokeOf);
            const float gap = strokeOf(cells[light]) - strokeOf(cells[light - 1]);
            if (bold > 1.18F * thin && gap > 0.3F * (bold - thin) && gap > best) {
                best = gap;
                boldFrom_ = strokeOf(cells[light]) - gap / 2;
            }
        }
    }

    bool sharesGround(int cell, const CellList& others) const
    {
        return std::ranges::any_of(others, [&](int other) {
            return distance(cells_[cell].ground, cells_[other].ground) < (textured_ ? 8 : 1.5F);
        });
    }

    std::vector<CellList> groundsOf(const CellList& cells) const
    {
        return clustersOf(cells, [this](int one, int other) { return sharesGround(one, {other}); });
    }

    /// Those that look as that cell would if it were empty. A highlight washed over a row or a column may turn the
    /// givens' ground there into that of the blanks elsewhere.
    CellList blanksLike(int cell) const
    {
        if (!textured_)
            return blanks_;
        const CellList usual = groundsOf(blanks_).front();
        for (const bool row : {true, false}) {
            CellList line = blanks_;
            std::erase_if(
                line, [&](int other) { return row ? other / size_ != cell / size_ : other % size_ != cell % size_; });
            if (line.size() > 1 && std::ranges::find_first_of(line, usual) == line.end())
                return line;
        }
        return blanks_;
    }

    /// A ground that most of the plain digits have, and no empty cell.
    void findGround(CellList cells)
    {
        std::erase_if(cells, [this](int cell) { return sharesGround(cell, blanks_); });
        const std::vector<CellList> grounds = groundsOf(cells);
        if (!blanks_.empty() && !grounds.empty() && grounds.front().size() >= fewest_ * 3 / 4)
            ground_ = grounds.front();
    }

    float byWeight(int cell) const { return !boldFrom_ ? 0 : weightOf(cell) > *boldFrom_ ? sure : -sure; }

    float byGround(int cell) const
    {
        if (!ground_)
            return 0;
        return sharesGround(cell, *ground_) ? sure : sharesGround(cell, blanksLike(cell)) ? -sure : 0;
    }

    const std::vector<CellReading>& cells_;
    CellList digits_;
    CellList blanks_;
    bool numbers_;
    bool caged_;
    std::size_t fewest_;
    int size_;
    bool textured_;
    std::optional<float> boldFrom_;
    std::optional<CellList> ground_; ///< The cells that have the givens' own.
};

} // namespace

GivenOdds oddsOnScreen(const GridReading& reading)
{
    return ScreenCues(reading).odds();
}

GivenOdds oddsOnPaper(const GridReading& reading)
{
    const auto& cells = reading.cells;
    GivenOdds odds(cells.size());
    // The digits that look most like print are taken as a sample of it.
    const CellList digits = cellsWhere(reading, std::mem_fn(&CellReading::hasDigit));
    if (digits.empty())
        return odds;
    CellList print = digits;
    std::ranges::sort(print, {}, [&](int cell) { return cells[cell].handwritten; });
    print.resize(std::min(print.size(), fewestGivensOf(reading)));
    const auto usual = [&](auto measure) {
        return medianOf(print, [&](int cell) { return std::invoke(measure, cells[cell]); });
    };
    const float shape = usual(&CellReading::handwritten);
    const float height = usual(&CellReading::height);
    const auto tintOf = [](int axis) {
        return [axis](const CellReading& seen) { return seen.ink[axis] - seen.ground[axis]; };
    };
    const std::array tint{usual(tintOf(1)), usual(tintOf(2))};
    for (int cell = 0; cell < reading.cellCount(); ++cell) {
        const CellReading& seen = cells[cell];
        // A typeface that imitates handwriting, or a blur, moves the line between the two.
        odds[cell] = std::clamp(std::max(0.0F, shape + 4) - seen.handwritten, -7.0F, 7.0F);
        if (!seen.hasDigit())
            continue;
        // Small letters have heights of their own.
        if (seen.likeliest() <= 9 && reading.size <= 9)
            odds[cell] += std::clamp(2 - 25 * std::abs(std::log(std::max(seen.height, 0.01F) / height)), -3.0F, 1.0F);
        odds[cell] -= std::clamp(std::hypot(tintOf(1)(seen) - tint[0], tintOf(2)(seen) - tint[1]) / 2 - 6, 0.0F, 5.0F);
    }
    return odds;
}

} // namespace pasapas
