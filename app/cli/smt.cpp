#include "core/smt/smt.h"

#include "app/cli/inputs.h"

namespace pasapas::cli {
namespace {

Exit runSmt(Arguments& arguments)
{
    const std::string name = arguments.word("encoding").value_or("ints");
    if (name != "ints" && name != "arrays")
        arguments.refuse("encoding", QStringLiteral("ints, arrays"));
    // One thread, so that a script is known to be the first or not.
    arguments.useOneThread();
    bool first = true;
    return forEachPuzzle(arguments, [&](const Sheet& sheet, Report& report) {
        if (!std::exchange(first, false))
            report.print("\n(reset)");
        report.write(
            Smt::script(sheet.puzzle, name == "ints" ? Smt::Encoding::Ints : Smt::Encoding::Arrays).toStdString());
    });
}

} // namespace

Command smtCommand()
{
    return {"smt",
            "[INPUT...]",
            Cli::tr("Write each puzzle as constraints in SMT-LIB 2, for z3 -in."),
            {{"encoding", "E", Cli::tr("ints, the default, for an integer a cell; or arrays.")}},
            runSmt};
}

} // namespace pasapas::cli
