#include "core/search/solver.h"

#include "core/search/general_search.h"

namespace pasapas {

Solutions findSolutions(const Position& position, std::uint64_t limit, const std::stop_token& stop)
{
    return searchAnyBoard(position, {.limit = limit, .stop = stop});
}

Solutions findSolutionsQuickly(const Position& position, std::uint64_t limit)
{
    constexpr std::uint64_t guesses = 3000;
    return position.rules().isClassic() ? findSolutions(position, limit)
                                        : searchAnyBoard(position, {.limit = limit, .guesses = guesses});
}

std::optional<Grid> findRandomSolution(const Position& position, Random& random)
{
    constexpr std::uint64_t guesses = 1500;
    const Solutions found = searchAnyBoard(position, {.limit = 1, .guesses = guesses, .random = &random});
    return found.count > 0 ? std::optional(found.first) : std::nullopt;
}

} // namespace pasapas
