#include "core/search/classic_search.h"

#include <algorithm>

namespace pasapas {

namespace {

using ClassicCells = std::array<std::uint16_t, classic::cellCount>;

/// Keeps the count for a kernel.
class Tally {
public:
    Tally(void (*kernel)(const classic::Task&), const ClassicCells& candidates, const SearchOptions& options)
        : candidates_(candidates), options_(options)
    {
        Budget::count(5 * Budget::microsecond);
        found_.settled = !options.budget.over();
        if (found_.settled)
            kernel({candidates.data(), this,
                    [](void* self, const std::uint16_t* digits) { return static_cast<Tally*>(self)->record(digits); },
                    [](void* self) { return static_cast<Tally*>(self)->persists(); }});
    }

    const Solutions& found() const { return found_; }

private:
    bool record(const std::uint16_t* digits)
    {
        if (found_.count == 0 || options_.visit) {
            Grid grid(*Rules::classic());
            for (int index = 0; index < classic::cellCount; ++index)
                grid.set(Cell(index), DigitSet::fromBits(digits[index]).first());
            if (found_.count == 0)
                found_.first = grid;
            if (options_.visit)
                options_.visit(grid);
        }
        if (++found_.count % Crew::batch == 0 && options_.crew != nullptr)
            options_.crew->countBatch();
        return found_.count < options_.limit;
    }

    bool persists()
    {
        guesses_ += classic::guessesBetweenQuestions;
        Budget::count(200 * classic::guessesBetweenQuestions);
        // Solutions that have been visited cannot be looked for again.
        if (guesses_ >= patience_ && found_.count < (options_.visit ? 1U : 2U) && handOver())
            return false;
        return found_.settled = !options_.budget.over() && guesses_ <= options_.guesses;
    }

    /// The kernel does not learn from its failures, so a contradiction in one corner of a sparse grid can hold it for
    /// minutes. But it is far quicker on a hard Sukaku. So the general search gets ever longer turns, and takes over if
    /// it tells none, one and several apart first.
    bool handOver()
    {
        CellOptions start{};
        std::ranges::transform(candidates_, start.begin(), DigitSet::fromBits);
        SearchOptions rest = options_;
        rest.guesses -= std::min(rest.guesses, guesses_);
        const SearchOptions turn{.limit = std::min<std::uint64_t>(rest.limit, 2),
                                 .budget = rest.budget,
                                 .guesses = std::min(rest.guesses, 4096 + patience_ / 16)};
        const Solutions glance = searchAnyBoard(*Rules::classic(), start, turn);
        guesses_ += turn.guesses;
        patience_ *= 4;
        if (!glance.settled)
            return false;
        const bool enough = !rest.visit && (glance.count < turn.limit || turn.limit == rest.limit);
        found_ = enough ? glance : searchAnyBoard(*Rules::classic(), start, rest);
        return true;
    }

    const ClassicCells& candidates_;
    const SearchOptions& options_;
    Solutions found_;
    std::uint64_t guesses_ = 0;
    std::uint64_t patience_ = std::uint64_t{16} * classic::guessesBetweenQuestions; ///< No proper sudoku takes so many.
};

} // namespace

const std::vector<ClassicSearch>& ClassicSearch::available()
{
    static const std::vector<ClassicSearch> searches = [] {
        std::vector<ClassicSearch> list;
#ifdef PASAPAS_VECTORS
        list.push_back({"baseline", classic::searchBaseline});
#endif
#ifdef PASAPAS_VECTORS_X86
        if (static_cast<bool>(__builtin_cpu_supports("avx2")))
            list.push_back({"AVX2", classic::searchAvx2});
        if (static_cast<bool>(__builtin_cpu_supports("avx512vl")) &&
            static_cast<bool>(__builtin_cpu_supports("avx512bw")))
            list.push_back({"AVX-512", classic::searchAvx512});
#endif
        return list;
    }();
    return searches;
}

Solutions ClassicSearch::run(const Position& position, const SearchOptions& options) const
{
    ClassicCells candidates{};
    for (int index = 0; index < classic::cellCount; ++index) {
        const auto digit = position.grid().at(Cell(index));
        candidates[index] = (digit ? DigitSet{*digit} : position.candidates(Cell(index))).bits();
    }
    if (position.clashing())
        return {};
    return Tally(kernel_, candidates, options).found();
}

Solutions ClassicSearch::run(const Grid& givens, const SearchOptions& options) const
{
    // A table, because blanks come in no order that a processor could predict.
    constexpr std::array<std::uint16_t, 10> bitsOf{0x1FF, 1, 2, 4, 8, 16, 32, 64, 128, 256};
    ClassicCells candidates{};
    for (int index = 0; index < classic::cellCount; ++index)
        candidates[index] = bitsOf[givens.valueAt(Cell(index))];
    return Tally(kernel_, candidates, options).found();
}

} // namespace pasapas
