#include "app/cli/inputs.h"
#include "app/cli/tutoring.h"

namespace pasapas::cli {
namespace {

Exit runHint(Arguments& arguments)
{
    const Tutoring tutoring(arguments);
    const Question question{arguments.has("step") ? Question::Kind::NextStep : Question::Kind::NextDigit};
    return forEachPuzzle(arguments,
                         [&](const Sheet& sheet, Report& report) { tutoring.answer(sheet, question, report); });
}

} // namespace

Command hintCommand()
{
    return {"hint", "[INPUT...]", Cli::tr("Tell the way to one more digit, or just the next step."),
            Tutoring::options({{"step", nullptr, Cli::tr("Tell one whole step, of the easiest grade that has one.")}}),
            runHint};
}

} // namespace pasapas::cli
