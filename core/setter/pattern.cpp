#include "core/setter/pattern.h"

#include "core/logic/grading.h"
#include "core/search/solver.h"
#include "core/setter/unavoidable.h"

namespace pasapas {

std::optional<Puzzle> withGivensIn(const Puzzle& draft, const CellSet& pattern, Grade grade, Random& random,
                                   const std::stop_token& stop, Deadline deadline)
{
    // Hill climbing: it changes a few givens at a time, and keeps any change that leaves no more solutions.
    constexpr std::uint64_t mostCounted = 3000;
    constexpr int changedAtOnce = 3;
    constexpr int patience = 400;
    const Puzzle bare = draft.withGivens(Grid(*draft.rules));
    Puzzle current = bare;
    std::uint64_t fewest = mostCounted;
    std::optional<Puzzle> nearest;
    int least = static_cast<int>(allGrades.size());
    for (int idle = 0;
         !pattern.empty() && least > 0 && !stop.stop_requested() && std::chrono::steady_clock::now() < deadline;
         ++idle) {
        if (idle > patience) {
            current = bare;
            fewest = mostCounted;
            idle = 0;
        }
        Puzzle loosened = current;
        for (int count = 0; count < changedAtOnce; ++count)
            loosened.givens.set(random.pick(pattern), std::nullopt);
        const auto solution = findRandomSolution(loosened.start(), random);
        if (!solution)
            continue;
        const Puzzle changed = givingOnly(bare.withGivens(*solution), pattern);
        const Solutions solutions = findSolutionsQuickly(changed.start(), std::min(fewest + 1, mostCounted));
        const std::uint64_t count = solutions.settled ? solutions.count : mostCounted;
        if (count > fewest || changed == current)
            continue;
        idle = count < fewest ? 0 : idle;
        fewest = count;
        current = changed;
        if (const int miss =
                count == 1 ? std::abs(static_cast<int>(gradeOf(changed, stop)) - static_cast<int>(grade)) : least;
            miss < least) {
            nearest = changed;
            least = miss;
        }
    }
    return stop.stop_requested() ? std::nullopt : nearest;
}

} // namespace pasapas
