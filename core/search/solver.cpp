#include "core/search/solver.h"

#include "core/search/classic_search.h"
#include "core/search/general_search.h"

namespace pasapas {

namespace {

const ClassicSearch* fastSearchFor(const Rules& rules)
{
    const std::vector<ClassicSearch>& searches = ClassicSearch::available();
    return rules.isClassic() && !searches.empty() ? &searches.back() : nullptr;
}

} // namespace

Solutions searchPosition(const Position& position, const SearchOptions& options)
{
    // With no rule, any digit goes anywhere.
    if (position.rules().plan().annex.free)
        return {std::min<std::uint64_t>(options.limit, 2), position.grid()};
    const ClassicSearch* fast = fastSearchFor(position.rules());
    return fast != nullptr ? fast->run(position, options) : searchAnyBoard(position, options);
}

Solutions findSolutions(const Position& position, std::uint64_t limit, const Budget& budget)
{
    return searchPosition(position, {.limit = limit, .budget = budget});
}

Solutions findSolutions(const Puzzle& puzzle, std::uint64_t limit, const Budget& budget)
{
    const ClassicSearch* fast = fastSearchFor(*puzzle.rules);
    return fast != nullptr && puzzle.excluded.empty() ? fast->run(puzzle.givens, {.limit = limit, .budget = budget})
                                                      : findSolutions(puzzle.start(), limit, budget);
}

Solutions visitSolutions(const Position& position, std::uint64_t limit, const std::function<void(const Grid&)>& visit,
                         const Budget& budget)
{
    return searchPosition(position, {.limit = limit, .budget = budget, .visit = visit});
}

Solutions findSolutionsWithin(const Position& position, std::uint64_t guesses, std::uint64_t limit)
{
    return searchPosition(position, {.limit = limit, .guesses = guesses});
}

Solutions findSolutionsQuickly(const Position& position, std::uint64_t limit)
{
    return findSolutionsWithin(position, position.rules().isClassic() ? 20'000 : 3000, limit);
}

std::optional<Grid> findRandomSolution(const Position& position, Random& random)
{
    constexpr std::uint64_t guesses = 1500;
    const Solutions found = searchAnyBoard(position, {.limit = 1, .guesses = guesses, .random = &random});
    return found.count > 0 ? std::optional(found.first) : std::nullopt;
}

} // namespace pasapas
