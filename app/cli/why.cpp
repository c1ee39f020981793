#include "app/cli/inputs.h"
#include "app/cli/proof_options.h"
#include "app/cli/solutions.h"
#include "app/cli/step_printer.h"
#include "core/explain/verdict.h"

namespace pasapas::cli {
namespace {

std::optional<Candidate> candidateNamed(const Rules& rules, const QString& question)
{
    const auto cell = rules.cellNamed(question.section(u'=', 0, 0).trimmed().toStdString());
    const QString symbol = question.section(u'=', 1).trimmed();
    const int digit = symbol.toInt(nullptr, symbol.size() == 1 ? maxDigits + 1 : 10);
    if (!cell || digit < 1 || digit > rules.digits().size())
        return std::nullopt;
    return Candidate{*cell, Digit(digit)};
}

Exit runWhy(Arguments& arguments)
{
    const QString question = arguments.takeOperand(QStringLiteral("CELL=DIGIT"));
    const QString refusal = Cli::tr("“%1” is not a cell and a digit of the board, such as B9=4.").arg(question);
    if (!candidateNamed(*Rules::of(Plan(maxDigits)), question))
        throw UsageError{refusal};
    return forEachPuzzle(arguments, [&](const Sheet& sheet, Report& report) {
        const auto candidate = candidateNamed(*sheet.puzzle.rules, question);
        if (!candidate) {
            report.remark(refusal, Exit::BadInput);
            return;
        }
        const Position position = positionOf(sheet);
        const Answer answer = askWhy(position, *candidate, styleOf(arguments), ProofProgress().control());
        StepPrinter printer(arguments, position, GuessReason::Supposition, report);
        for (const Event& event : eventsOf(answer.proof, Suppositions::Unfolded))
            printer.follow(event);
        constexpr std::array results{"ruled-out", "forced", "possible", "no-solution"};
        printer.close(results[static_cast<int>(answer.kind)],
                      Verdict::on(position, *candidate, answer.kind, {}).text.plain());
        remarkUnlessUnique(findSolutions(position), report);
    });
}

} // namespace

Command whyCommand()
{
    return {"why",
            "CELL=DIGIT [INPUT...]",
            Cli::tr("Tell why a digit cannot go in a cell, or why it must."),
            {easiestOption(), StepPrinter::jsonOption()},
            runWhy};
}

} // namespace pasapas::cli
