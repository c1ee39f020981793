#include "app/cli/inputs.h"
#include "app/cli/pdf_output.h"
#include "app/cli/pulse.h"
#include "app/cli/solutions.h"
#include "app/cli/variants.h"
#include "ui/print/press.h"

namespace pasapas::cli {
namespace {

QPageSize::PageSizeId paperOf(const Arguments& arguments)
{
    const auto name = arguments.word("paper");
    if (!name)
        return usualPaper();
    const QString lower = QString::fromStdString(*name).toLower();
    if (lower != u"a4" && lower != u"letter")
        arguments.refuse("paper", QStringLiteral("a4, letter"));
    return lower == u"a4" ? QPageSize::A4 : QPageSize::Letter;
}

Printout::Options optionsOf(const Arguments& arguments)
{
    const int perPage = QString::fromStdString(arguments.word("per-page").value_or("1")).toInt();
    if (std::ranges::count(Printout::layouts, perPage) == 0)
        arguments.refuse("per-page", QStringLiteral("1, 2, 4, 6"));
    return {perPage, arguments.has("notes"), arguments.has("answers"), arguments.has("worked")};
}

Exit runPrint(Arguments& arguments)
{
    const auto output = arguments.word("output");
    if (!output)
        throw UsageError{Cli::tr("The argument %1 is missing.").arg(QStringLiteral("--output FILE.pdf"))};
    const auto paper = paperOf(arguments);
    const Printout::Options options = optionsOf(arguments);
    std::vector<Sheet> sheets;
    Exit status = Exit::Done;
    const bool makesNew =
        arguments.has("grade") || arguments.has("count") || arguments.has("size") || arguments.has("rules");
    const bool readsStandardInput = !makesNew && arguments.inputs().isEmpty();
    const PdfOutput destination(QString::fromStdString(*output),
                                readsStandardInput ? QStringList{QStringLiteral("-")} : arguments.inputs());
    if (makesNew) {
        Order order = boardOrdered(arguments);
        order.symmetry = Symmetry::Rotate;
        if (!arguments.inputs().isEmpty())
            throw UsageError{Cli::tr("--grade, --count, --size and --rules make new puzzles, so they take no input.")};
        const auto count = static_cast<int>(arguments.number("count", 1, Printout::puzzleLimit).value_or(1));
        Pulse().during([&] { sheets = newSheets(order, count, arguments.seed()); });
    } else {
        // On this thread alone, which keeps the order and lets the limit be thrown.
        arguments.useOneThread();
        status = forEachPuzzle(
            arguments,
            [&](const Sheet& sheet, Report& report) {
                if (sheets.size() == Printout::puzzleLimit)
                    throw UsageError{Cli::tr("At most %L1 puzzles can be printed at once.").arg(Printout::puzzleLimit)};
                sheets.push_back(sheet);
                if (options.answers || options.worked)
                    remarkUnlessUnique(findSolutions(sheet.puzzle), report);
            },
            false);
    }
    if (sheets.empty())
        return status;
    QByteArray pdf;
    Pulse().during([&] { pdf = pdfOf(Printout::of(sheets, options), paper); });
    destination.write(pdf);
    return status;
}

} // namespace

Command printCommand()
{
    return {
        "print",
        "[INPUT...]",
        Cli::tr("Put puzzles, their answers or a worked solution in a PDF."),
        {{"output", "FILE.pdf", Cli::tr("The file to write, or - for standard output. Only a PDF is ever replaced.")},
         {"per-page", "N", Cli::tr("How many puzzles on a page: 1, 2, 4 or 6. The default is 1.")},
         {"paper", "a4|letter", Cli::tr("The size of the paper. The default is your country's.")},
         {"notes", nullptr, Cli::tr("Include the player's notes.")},
         {"answers", nullptr, Cli::tr("Add the answers at the back.")},
         {"worked", nullptr, Cli::tr("Add a worked solution of each puzzle.")},
         {"grade", "G", Cli::tr("Print new puzzles of this grade: %1.").arg(listOfKeys(allGrades))},
         sizeOption(),
         rulesOption(),
         {"count", "N", Cli::tr("How many puzzles. The default is 1.")},
         {"seed", "S", Cli::tr("The same number gives the same puzzles.")}},
        runPrint};
}

} // namespace pasapas::cli
