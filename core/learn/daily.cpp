#include "core/learn/daily.h"

namespace pasapas {

std::optional<Puzzle> dailyPuzzle(QDate date, Grade grade, const std::stop_token& stop)
{
    Random random(static_cast<std::uint64_t>(date.toJulianDay()) * allGrades.size() +
                  static_cast<std::uint64_t>(grade));
    return generate({grade, Symmetry::Rotate}, random, stop);
}

} // namespace pasapas
