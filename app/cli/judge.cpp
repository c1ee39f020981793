#include "app/cli/inputs.h"
#include "app/cli/step_printer.h"
#include "core/explain/tellers/judgement.h"
#include "core/formats/chain_reader.h"

#include <QJsonArray>

namespace pasapas::cli {
namespace {

void printJudgement(const Arguments& arguments, const Position& position, const ClaimedChain& chain, Report& report)
{
    using namespace Qt::StringLiterals;
    const Judgement judgement = judge(position, chain);
    const Trail trail(position);
    const JudgementTeller teller(judgement, trail, {});
    StepPrinter printer(arguments, position, {}, report);
    if (judgement.misstep) {
        printer.close("unproved", teller.verdict().text.plain(), {{u"link"_s, judgement.misstep->link}});
        report.raise(Exit::NotOneSolution);
        return;
    }
    QJsonObject more;
    if (!judgement.unfounded.empty())
        more[u"unfounded"] = candidateArray(position.rules(), judgement.unfounded);
    if (judgement.proves())
        printer.follow(judgement.step);
    const Text closing = judgement.proves()
                             ? Text(Cli::tr("The chain is sound.")) + teller.unfounded()
                             : teller.verdict().text + teller.nudge(nudgeFor(position, judgement.links)).text;
    printer.close("proved", closing.plain(), more);
}

Exit runJudge(Arguments& arguments)
{
    const QString text = arguments.takeOperand(QStringLiteral("CHAIN"));
    return forEachPuzzle(arguments, [&](const Sheet& sheet, Report& report) {
        const auto read = ChainReader::read(text, *sheet.puzzle.rules);
        const Position position = sheet.position();
        if (const auto* error = std::get_if<ChainReader::Error>(&read)) {
            report.remark(error->message(), Exit::BadInput);
        } else if (position.clashing()) {
            StepPrinter(arguments, position, {}, report).close("no-solution", Cli::tr("There is no solution."));
            report.raise(Exit::NotOneSolution);
        } else {
            printJudgement(arguments, position, std::get<ClaimedChain>(read), report);
        }
    });
}

} // namespace

Command judgeCommand()
{
    return {"judge",
            "CHAIN [INPUT...]",
            Cli::tr("Judge a chain in Eureka notation: all that it proves, or the first link that fails."),
            {StepPrinter::jsonOption()},
            runJudge};
}

} // namespace pasapas::cli
