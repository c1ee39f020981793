#include "app/cli/inputs.h"
#include "core/formats/writer.h"

#include <iostream>

namespace pasapas::cli {
namespace {

Exit runConvert(Arguments& arguments)
{
    const auto key = arguments.word("to");
    if (!key)
        throw UsageError{Cli::tr("The argument %1 is missing.").arg(QStringLiteral("--to FORMAT"))};
    const auto format = formatWithKey(*key);
    if (!format)
        arguments.refuse("to", listOfKeys(allFormats));
    std::cout << openingOf(*format).toStdString();
    const Exit status = forEachPuzzle(arguments, [&](const Sheet& sheet, Report& report) {
        if (!canHold(*format, sheet.puzzle)) {
            report.remark(Cli::tr("That format is for classic 9×9 puzzles. This one can be written as line or grid."),
                          Exit::BadInput);
            return;
        }
        report.write(recordOf(sheet, *format).toStdString());
        if (!sheet.puzzle.excluded.empty() && *format != Format::Sukaku)
            report.remark(Cli::tr("This puzzle is a Sukaku, and only --to sukaku keeps its candidates as its givens."),
                          Exit::Done);
    });
    std::cout << closingOf(*format).toStdString();
    return status;
}

} // namespace

Command convertCommand()
{
    return {"convert",
            "[INPUT...]",
            Cli::tr("Write each puzzle in another format."),
            {{"to", "FORMAT", Cli::tr("One of: %1.").arg(listOfKeys(allFormats))}},
            runConvert};
}

} // namespace pasapas::cli
