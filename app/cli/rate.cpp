#include "app/cli/inputs.h"
#include "app/cli/solutions.h"
#include "core/logic/grading.h"
#include "core/logic/rating.h"

namespace pasapas::cli {
namespace {

Exit runRate(Arguments& arguments)
{
    return forEachPuzzle(arguments, [](const Sheet& sheet, Report& report) {
        if (printUnlessUnique(findSolutions(sheet.puzzle), report))
            return;
        const Rating rating = rate(sheet.puzzle);
        report.print(std::to_string(rating.tenths / 10) + '.' + std::to_string(rating.tenths % 10) + '\t' +
                     std::string(keyOf(gradeOf(sheet.puzzle))) + '\t' +
                     std::string(rating.hardest ? keyOf(*rating.hardest) : "guess"));
    });
}

} // namespace

Command rateCommand()
{
    return {"rate",
            "[INPUT...]",
            Cli::tr("Print the rating, the grade and the hardest technique of each puzzle."),
            {},
            runRate};
}

} // namespace pasapas::cli
