#include "core/logic/tutor/learner.h"

#include "core/board/cell.h"

#include <algorithm>
#include <map>

namespace pasapas {

std::vector<Rung> ladderOf(const Learner& learner)
{
    enum class Flight : std::uint8_t { Known, New, Nets };
    // An idea would stand in for a plain step about one clue that the learner lacks, and be worse told.
    const bool grounded = std::ranges::all_of(basicTechniques(), [&learner](Technique technique) {
        return !usesConstraints(technique) || gradeOf(technique) > Grade::Hard || learner.knows(technique);
    });
    std::map<std::pair<Flight, int>, Rung> rungs;
    for (const Technique technique : allTechniques())
        if (familyOf(technique) == Family::Net)
            rungs[{Flight::Nets, 0}].push_back(technique);
        else if (learner.knows(technique) && isIdea(technique) && grounded)
            // Each is slow to seek, and plainer than the chains of its grade.
            rungs[{Flight::Known, 2 * static_cast<int>(gradeOf(technique)) * maxCells - maxCells + rankOf(technique)}]
                .push_back(technique);
        else if (learner.knows(technique) && !isIdea(technique))
            // To someone who knows them, no single is harder than another.
            rungs[{Flight::Known, 2 * static_cast<int>(std::max(gradeOf(technique), Grade::Medium)) * maxCells}]
                .push_back(technique);
        else
            rungs[{Flight::New, rankOf(technique)}].push_back(technique);
    std::vector<Rung> ladder;
    ladder.reserve(rungs.size());
    for (auto& [place, rung] : rungs)
        ladder.push_back(std::move(rung));
    return ladder;
}

std::vector<Technique> climbing(const std::vector<Rung>& ladder)
{
    std::vector<Technique> order;
    for (const Rung& rung : ladder)
        order.insert(order.end(), rung.begin(), rung.end());
    return order;
}

} // namespace pasapas
