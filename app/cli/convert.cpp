#include "app/cli/inputs.h"
#include "core/formats/writers/writer.h"

#include <atomic>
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
        arguments.refuse("to", listOfKeys(writtenFormats()));
    std::cout << openingOf(*format).toStdString();
    std::atomic<ContentSet::Int> told = 0;
    const Exit status = forEachPuzzle(arguments, [&](const Sheet& sheet, Report& report) {
        if (!canHold(*format, sheet.puzzle)) {
            report.remark(
                *format == Format::SudokuPad
                    ? Cli::tr("A SudokuPad link cannot hold a magic square.")
                    : Cli::tr("That format is for classic 9×9 puzzles. This one can be written as line or grid."),
                Exit::BadInput);
            return;
        }
        report.write(recordOf(sheet, *format).toStdString());
        // Each kind of loss is told once, however many puzzles have it.
        if (const auto lost = lossesOf(sheet, *format).toInt(); lost != 0)
            for (const QString& sentence : describeLosses(ContentSet::fromInt(lost & ~told.fetch_or(lost))))
                report.remark(sentence, Exit::Done);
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
            {{"to", "FORMAT", Cli::tr("One of: %1.").arg(listOfKeys(writtenFormats()))}},
            runConvert};
}

} // namespace pasapas::cli
