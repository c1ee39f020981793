#include "app/cli/tutoring.h"

#include "app/cli/solutions.h"
#include "app/cli/techniques.h"
#include "core/board/fog.h"
#include "core/explain/verdict.h"
#include "core/game/mistakes.h"
#include "core/game/sheets.h"

namespace pasapas::cli {
namespace {

CellSet mistakenCells(const Sheet& sheet, const Solutions& ofGivens)
{
    CellSet cells;
    if (sheet.entries.empty() && sheet.struck.empty())
        return cells;
    Game game = gameOf(sheet);
    game.settle(ofGivens);
    for (const Mistake& mistake : findMistakes(game))
        cells.insert(mistake.candidate.cell);
    return cells;
}

void closeVerdict(StepPrinter& printer, const Position& position, Candidate about, const Answer& answer, int effort)
{
    constexpr std::array results{"ruled-out", "forced", "possible", "no-solution"};
    const QString verdict = Verdict::after(answer.proof, position, about, answer.kind, {}).text.plain();
    if (answer.limit)
        printer.close("limit", verdict + u' ' + budgetSpent(effort));
    else
        printer.close(results.at(static_cast<int>(answer.kind)), verdict);
}

} // namespace

Option effortOption()
{
    return {"effort", "N", Cli::tr("Spend up to N times the usual work on each puzzle.")};
}

int effortOf(const Arguments& arguments)
{
    return static_cast<int>(arguments.number("effort", 1, Question::mostEffort).value_or(1));
}

QString budgetSpent(int effort)
{
    return Cli::tr("The search has spent its budget of work. With --effort %1 it goes further.")
        .arg(std::min(effort * 10, Question::mostEffort));
}

Tutoring::Tutoring(const Arguments& arguments) : arguments_(arguments), effort_(effortOf(arguments))
{
    if (const auto used = methodUsed(arguments))
        learner_.known = techniquesMeant(used->techniques);
    else if (arguments.has("easiest"))
        learner_.known.clear();
}

std::vector<Option> Tutoring::options(std::vector<Option> own)
{
    own.insert(own.end(),
               {{"use", "LIST",
                 Cli::tr("The techniques that the player knows, between commas; or none, patterns or all. They come "
                         "first and are told briefly, and any other is marked as new.")},
                {"easiest", nullptr, Cli::tr("Keep to the easiest techniques that will do, however long that gets.")},
                effortOption(),
                StepPrinter::jsonOption()});
    return own;
}

void Tutoring::answer(const Sheet& sheet, Question question, Report& report) const
{
    question.effort = effort_;
    Standing standing = standingOf(sheet, countingBudget(question));
    const CellSet lit = litCells(sheet.puzzle, sheet.grid());
    const bool fogged = lit != sheet.puzzle.rules->cells();
    if (fogged) {
        Sheet seen = sheet;
        seen.puzzle = litPart(sheet.puzzle, lit);
        standing.position = seen.position();
    }
    const Position& position = standing.position;
    StepPrinter printer(arguments_, position, GuessReason::Supposition, report);
    if (const CellSet cells = mistakenCells(sheet, standing.ofGivens); !cells.empty()) {
        printer.closeAtMistake(cells);
        remarkUnlessUnique(standing.ofGivens, report);
        return;
    }
    if (arguments_.has("use"))
        printer.setKnown(learner_.known);
    if (!fogged)
        question.solutions = standing.solutions;
    const Answer answer = ask(position, question, learner_);
    const bool why = question.kind == Question::Kind::WhyNot;
    for (const Event& event : eventsOf(answer.proof, why ? Suppositions::Unfolded : Suppositions::Folded))
        printer.follow(event);
    if (fogged && answer.kind == Answer::Kind::Possible)
        printer.close("possible", Cli::tr("The clues that the fog leaves in view do not settle it."));
    else if (why)
        closeVerdict(printer, position, question.about, answer, effort_);
    else if (answer.limit)
        printer.close("limit", budgetSpent(effort_));
    else if (answer.kind == Answer::Kind::Steps)
        printer.close("hint", {});
    else
        printer.closeWhereLogicEnds(standing.solutions);
    remarkUnlessUnique(standing.solutions, report);
}

} // namespace pasapas::cli
