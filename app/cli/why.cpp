#include "app/cli/inputs.h"
#include "app/cli/tutoring.h"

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
    const Tutoring tutoring(arguments);
    return forEachPuzzle(arguments, [&](const Sheet& sheet, Report& report) {
        if (const auto candidate = candidateNamed(*sheet.puzzle.rules, question))
            tutoring.answer(sheet, {Question::Kind::WhyNot, *candidate}, report);
        else
            report.remark(refusal, Exit::BadInput);
    });
}

} // namespace

Command whyCommand()
{
    return {"why", "CELL=DIGIT [INPUT...]", Cli::tr("Tell why a digit cannot go in a cell, or why it must."),
            Tutoring::options(), runWhy};
}

} // namespace pasapas::cli
