#include "core/search/classic_search.h"

#include <algorithm>

namespace pasapas {

namespace {

using ClassicCells = std::array<std::uint16_t, classic::cellCount>;

/// Keeps the count for a kernel.
class Tally {
public:
    Tally(void (*kernel)(const classic::Task&), const ClassicCells& candidates, const SearchOptions& options)
        : options_(options)
    {
        Budget::count(5 * Budget::microsecond);
        found_.settled = !options.budget.over();
        if (found_.settled)
            kernel({candidates.data(), this,
                    [](void* self, const std::uint16_t* digits) { return static_cast<Tally*>(self)->record(digits); },
                    [](void* self) { return static_cast<Tally*>(self)->persists(); }});
    }

    const Solutions& found() const { return found_; }
    /// The kernel does not learn from its failures, so a contradiction in one corner of a sparse grid can hold it for
    /// minutes. No proper puzzle takes this long. Solutions that have been visited cannot be looked for again.
    bool stalled() const
    {
        return found_.count < (options_.visit ? 1U : 2U) &&
               guesses_ >= std::uint64_t{16} * classic::guessesBetweenQuestions;
    }

    /// The options, less the guesses spent.
    SearchOptions rest() const
    {
        SearchOptions rest = options_;
        rest.guesses -= std::min(rest.guesses, guesses_);
        return rest;
    }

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
        return ++found_.count < options_.limit;
    }

    bool persists()
    {
        guesses_ += classic::guessesBetweenQuestions;
        Budget::count(200 * classic::guessesBetweenQuestions);
        return found_.settled = !stalled() && !options_.budget.over() && guesses_ <= options_.guesses;
    }

    const SearchOptions& options_;
    Solutions found_;
    std::uint64_t guesses_ = 0;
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
    const Tally tally(kernel_, candidates, options);
    return tally.stalled() ? searchAnyBoard(position, tally.rest()) : tally.found();
}

Solutions ClassicSearch::run(const Grid& givens, const SearchOptions& options) const
{
    // A table, because blanks come in no order that a processor could predict.
    constexpr std::array<std::uint16_t, 10> bitsOf{0x1FF, 1, 2, 4, 8, 16, 32, 64, 128, 256};
    ClassicCells candidates{};
    for (int index = 0; index < classic::cellCount; ++index)
        candidates[index] = bitsOf[givens.valueAt(Cell(index))];
    const Tally tally(kernel_, candidates, options);
    return tally.stalled() ? searchAnyBoard({Rules::classic(), givens}, tally.rest()) : tally.found();
}

} // namespace pasapas
