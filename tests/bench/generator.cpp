#include "core/setter/generator.h"

#include "core/explain/names.h"
#include "tests/bench/bench.h"

namespace pasapas::bench {

void benchGenerator(const std::vector<Puzzle>& /*puzzles*/)
{
    Random random(1);
    for (const Grade grade : allGrades) {
        std::vector<double> times(300);
        for (double& time : times)
            time = timeOf([&] { generate({.grade = grade, .symmetry = Symmetry::Rotate}, random); });
        report("new game, " + Names::grade(grade).toLower(), times, 95);
    }
}

} // namespace pasapas::bench
