#include "app/cli/busy_indicator.h"
#include "app/cli/inputs.h"
#include "app/cli/pdf_output.h"
#include "app/cli/solutions.h"
#include "app/cli/techniques.h"
#include "app/cli/variants.h"
#include "core/learn/lessons.h"
#include "core/setter/methods.h"
#include "ui/print/page_painter.h"
#include "ui/print/sheet_sets.h"
#include "ui/print/tree_exercise.h"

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

bool asksForNew(const Arguments& arguments)
{
    return std::ranges::any_of(std::array{"grade", "technique", "count", "size", "rules", "guess"},
                               [&](const char* option) { return arguments.has(option); }) ||
           (arguments.has("use") && !arguments.has("worked") && arguments.inputs().isEmpty());
}

/// Whether --use chooses the new puzzles, and not only how to work them.
bool usesMethods(const Arguments& arguments)
{
    const std::string list = arguments.word("use").value_or("none");
    const bool named = list != "none" && list != "all" && list != "patterns";
    const bool graded = arguments.has("grade") || arguments.has("technique");
    return arguments.has("guess") ||
           (arguments.has("use") && asksForNew(arguments) && (!arguments.has("worked") || (named && !graded)));
}

PuzzleSpec worksheetSpec(const Arguments& arguments)
{
    if (arguments.has("tree"))
        return TreeExercise::spec(arguments.has("size") || arguments.has("rules") ? specOf(arguments).variant
                                                                                  : Variant{.size = 6});
    // A solution can be worked by methods that no puzzle on its board needs.
    if (usesMethods(arguments))
        if (PuzzleSpec spec = specForMethods(arguments); !arguments.has("worked") || spec.guesses || !obstacleTo(spec))
            return spec;
    PuzzleSpec spec = specOf(arguments);
    spec.symmetry = Symmetry::Rotate;
    if (arguments.has("sets") && !spec.technique && !arguments.has("grade") && !spec.variant.magic)
        spec.methods = {Technique::BasicFiller};
    // The pupils may not know every easier technique.
    if (spec.technique && Lessons::taughtUpTo(*spec.technique) != deductionsUpTo(*spec.technique))
        spec = {.variant = spec.variant, .methods = Lessons::taughtUpTo(*spec.technique)};
    return spec;
}

using PrintOptions = Printout::Options;

PrintOptions optionsOf(const Arguments& arguments)
{
    const int perPage = QString::fromStdString(arguments.word("per-page").value_or("1")).toInt();
    if (std::ranges::count(Printout::layouts, perPage) == 0)
        arguments.refuse("per-page", QStringLiteral("1, 2, 4, 6"));
    for (const char* option : {"use", "shortest"})
        if (arguments.has(option) && !arguments.has("worked") &&
            (option != std::string_view("use") || !usesMethods(arguments)))
            throw UsageError{
                Cli::tr("--%1 says how to work a solution, so it needs --worked.").arg(QLatin1String(option))};
    const auto refuseWith = [&arguments](const char* exercise, std::initializer_list<const char*> others) {
        for (const char* other : others)
            if (arguments.has(exercise) && arguments.has(other))
                throw UsageError{Cli::tr("--%1 sets an exercise of its own on each puzzle, so it cannot take --%2.")
                                     .arg(QLatin1String(exercise), QLatin1String(other))};
    };
    refuseWith("sets", {"worked", "tree"});
    refuseWith("tree", {"worked", "use", "guess", "grade", "technique"});
    if (arguments.has("use") && arguments.has("shortest"))
        throw UsageError{
            Cli::tr("--shortest chooses its own techniques and never guesses blindly, so it cannot take --%1.")
                .arg(QStringLiteral("use"))};
    const bool forClass = arguments.has("class-set");
    return {.perPage = perPage,
            .notes = arguments.has("notes"),
            .answers = arguments.has("answers") || forClass,
            .worked = arguments.has("worked"),
            .working = {methodUsed(arguments), arguments.has("shortest")},
            .title = QString::fromStdString(arguments.word("title").value_or("")).simplified(),
            .labels = arguments.has("labels"),
            .nameLine = arguments.has("name-line") || forClass,
            .onlyAnswers = arguments.has("only-answers"),
            .classSet = forClass,
            .exercise = arguments.has("sets")   ? std::optional(ExerciseKind::Sets)
                        : arguments.has("tree") ? std::optional(ExerciseKind::Tree)
                                                : std::nullopt};
}

std::vector<Sheet> madeSheets(const Arguments& arguments, const PuzzleSpec& spec)
{
    if (!arguments.inputs().isEmpty())
        throw UsageError{Cli::tr(
            "--grade, --technique, --guess, --count, --size and --rules make new puzzles, so they take no input.")};
    refuseIfHopeless(spec);
    const auto patience = patienceFor(spec);
    const auto count = static_cast<int>(arguments.number("count", 1, Printout::puzzleLimit).value_or(1));
    std::vector<Sheet> sheets;
    BusyIndicator().during([&, seed = arguments.seed()] {
        sheets = arguments.has("tree") ? newTreeSheets(spec, count, seed) : newSheets(spec, count, seed, {}, patience);
    });
    if (patience && std::ssize(sheets) < count)
        throw UsageError{NoPuzzles::notFoundIn(*patience)};
    return sheets;
}

std::vector<Sheet> disguisedSheets(const Arguments& arguments, const std::vector<Sheet>& sheets, int pupils)
{
    if (sheets.size() > 1)
        throw UsageError{Cli::tr("--class-set disguises one puzzle, but there are %L1.").arg(sheets.size())};
    std::vector<Sheet> set = classSet(sheets.front().puzzle, pupils, arguments.seed());
    if (set.empty())
        throw UsageError{Cli::tr("Only an ordinary sudoku, with nothing but givens, can be disguised.")};
    if (std::ssize(set) < pupils)
        throw UsageError{Cli::tr("Only %L1 different disguises of that puzzle were found.").arg(set.size())};
    return set;
}

Exit runPrint(Arguments& arguments)
{
    const auto output = arguments.word("output");
    if (!output)
        throw UsageError{Cli::tr("The argument %1 is missing.").arg(QStringLiteral("--output FILE.pdf"))};
    const auto paper = paperOf(arguments);
    PrintOptions options = optionsOf(arguments);
    const auto pupils = arguments.number("class-set", 1, Printout::puzzleLimit);
    std::vector<Sheet> sheets;
    Exit status = Exit::Done;
    const bool makesNew = asksForNew(arguments);
    const bool readsStandardInput = !makesNew && arguments.inputs().isEmpty();
    const PdfOutput destination(QString::fromStdString(*output),
                                readsStandardInput ? QStringList{QStringLiteral("-")} : arguments.inputs());
    if (makesNew) {
        const PuzzleSpec spec = worksheetSpec(arguments);
        options.nameWhatIsNeeded(spec);
        sheets = madeSheets(arguments, spec);
    } else {
        // On this thread alone, which keeps the order and lets the limit be thrown.
        arguments.useOneThread();
        status = forEachPuzzle(
            arguments,
            [&](const Sheet& sheet, Report& report) {
                if (sheets.size() == Printout::puzzleLimit)
                    throw UsageError{Cli::tr("At most %L1 puzzles can be printed at once.").arg(Printout::puzzleLimit)};
                sheets.push_back(sheet);
                if ((options.answers || options.onlyAnswers || options.worked) && !options.exercise)
                    remarkUnlessUnique(findSolutions(sheet.puzzle), report);
            },
            false);
    }
    if (sheets.empty())
        return status;
    if (pupils)
        sheets = disguisedSheets(arguments, sheets, static_cast<int>(*pupils));
    QByteArray pdf;
    std::size_t exercises = 0;
    BusyIndicator().during([&] {
        const Printout printout = Printout::of(sheets, options);
        exercises = std::max(printout.exercises.size(), printout.filledExercises.size());
        pdf = pdfOf(printout, paper);
    });
    if (options.exercise && exercises < sheets.size())
        throw UsageError{options.exercise == ExerciseKind::Sets
                             ? Cli::tr("A full grid has no cell to ask about.")
                             : Cli::tr("--tree needs puzzles on which the basic filler gets stuck, with a tree that "
                                       "fits a page. Use --count for new ones.")};
    // With only answers asked for and none to give, the remarks above have said why.
    if (pdf.isEmpty())
        return status;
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
         {"use", "LIST",
          Cli::tr("Print new puzzles that these techniques solve, and that need the last of them. With "
                  "--worked, work the solution by them and backtracking, as explain does.")},
         guessOption(),
         {"sets", nullptr,
          Cli::tr("In place of each puzzle, an exercise: write the sets of three cells, and their intersection.")},
         {"tree", nullptr,
          Cli::tr("In place of each puzzle, an exercise: complete its search tree. New ones are 6×6 by default.")},
         {"shortest", nullptr, Cli::tr("Work it by the solve that is least to read.")},
         {"only-answers", nullptr, Cli::tr("Print the answers without the puzzles.")},
         {"title", "TEXT", Cli::tr("A title for each page of puzzles.")},
         {"labels", nullptr, Cli::tr("Label the rows and columns.")},
         {"name-line", nullptr, Cli::tr("Leave room for a name and a date.")},
         {"class-set", "N", Cli::tr("Print N different disguises of one puzzle, with room for a name, and their key.")},
         {"technique", "T",
          Cli::tr("Print new puzzles that need this technique, and only those that the lessons teach before it.")},
         {"grade", "G", Cli::tr("Print new puzzles of this grade: %1.").arg(listOfKeys(allGrades))},
         sizeOption(),
         rulesOption(),
         {"count", "N", Cli::tr("How many puzzles. The default is 1.")},
         {"seed", "S", Cli::tr("The same number gives the same puzzles.")}},
        runPrint};
}

} // namespace pasapas::cli
