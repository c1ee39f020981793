#include "core/logic/grading.h"

#include "core/logic/finder.h"

namespace pasapas {

bool deduceAll(Position& position, std::span<const Technique> techniques, const std::stop_token& stop)
{
    while (!position.full()) {
        const auto step = findFirst(position, techniques, stop);
        if (!step)
            return false;
        apply(*step, position);
    }
    return true;
}

Grade gradeOf(Position position, const std::stop_token& stop)
{
    for (const Grade grade : allGrades)
        if (grade == Grade::Extreme || deduceAll(position, deductionsUpTo(grade), stop))
            return grade;
    return Grade::Extreme;
}

} // namespace pasapas
