#include "core/setter/generator.h"

#include "core/explain/boards.h"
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

void benchBoards(const std::vector<Puzzle>& /*puzzles*/)
{
    Random random(1);
    for (const Variant::Kind kind : Variant::named)
        for (const int size : {4, 9, 16}) {
            const Variant variant = Variant::of(kind, size);
            for (const Grade grade : size == 4 && !variant.magic ? std::vector<Grade>() : variant.grades()) {
                std::vector<double> times(21);
                for (double& time : times)
                    time = timeOf([&] { generate({grade, Symmetry::Rotate, {}, variant}, random); });
                report(QStringList{Boards::name(kind), Boards::size(size), Names::grade(grade)}.join(", "), times, 75);
            }
        }
}

void benchVariants(const std::vector<Puzzle>& /*puzzles*/)
{
    Random random(1);
    for (const Genre& genre : Genre::all()) {
        const Variant variant{.genre = &genre};
        for (const Grade grade : variant.grades()) {
            std::vector<double> times(7);
            for (double& time : times)
                time = timeOf([&] { generate({grade, Symmetry::Rotate, {}, variant}, random); });
            report(QStringList{QString::fromUtf8(genre.name), Names::grade(grade)}.join(", "), times, 75);
        }
    }
}

} // namespace pasapas::bench
