#include "core/setter/fewest.h"

#include "app/cli/inputs.h"
#include "app/cli/interrupt_guard.h"
#include "app/cli/solutions.h"
#include "core/explain/setter_teller.h"
#include "core/formats/puzzle_reader.h"
#include "core/game/sheets.h"

#include <QFile>
#include <QRegularExpression>

#include <atomic>

namespace pasapas::cli {
namespace {

struct Quest {
    int clues = 0;
    std::optional<Puzzle> kept;
    int shard = 0; ///< From 0.
    int shards = 1;
    int threads = 1;
};

std::optional<Puzzle> keptOf(const Arguments& arguments)
{
    const auto text = arguments.word("keep");
    if (!text)
        return std::nullopt;
    QFile file(QString::fromStdString(*text));
    const std::vector<Reading> readings = PuzzleReader::readAll(
        file.open(QIODevice::ReadOnly) ? file.read(TextReader::lineLimit) : QByteArray::fromStdString(*text),
        readSavedGame);
    if (readings.size() != 1)
        throw UsageError{Cli::tr("--keep takes one puzzle, with the givens to keep.")};
    if (const auto* error = std::get_if<ReadError>(readings.data()))
        throw UsageError{QStringLiteral("--keep: ") + error->message()};
    return std::get<Sheet>(readings.front()).puzzle;
}

Quest questOf(const Arguments& arguments)
{
    const auto clues =
        arguments.number("clues", 0, std::uint64_t{FewestSearch::largestSize} * FewestSearch::largestSize);
    if (!clues)
        throw UsageError{Cli::tr("Say how many givens to look for, as in --clues 17.")};
    Quest quest{.clues = static_cast<int>(*clues), .kept = keptOf(arguments), .threads = arguments.threads()};
    if (quest.kept && quest.kept->givens.filled().size() > quest.clues)
        throw UsageError{Cli::tr("--keep has more givens than --clues allows.")};
    if (const auto shard = arguments.word("shard")) {
        const auto match =
            QRegularExpression(QStringLiteral(R"(^(\d{1,9})/([1-9]\d{0,8})$)")).match(QString::fromStdString(*shard));
        if (!match.hasMatch() || match.captured(1).toInt() > match.captured(2).toInt())
            throw UsageError{Cli::tr("--shard takes I/N, such as 2/8, with I no greater than N.")};
        quest.shards = match.captured(2).toInt();
        // Job arrays count from 0 or from 1, and either way each shard comes once.
        quest.shard = match.captured(1).toInt() % quest.shards;
    }
    return quest;
}

void searchGrid(const Quest& quest, const Puzzle& solved, Report& report)
{
    const FewestSearch search(solved, quest.clues, quest.kept ? quest.kept->givens.filled() : CellSet());
    const int total = (search.partCount() - quest.shard + quest.shards - 1) / quest.shards;
    std::atomic<int> done = 0;
    std::atomic<qint64> found = 0;
    const InterruptGuard interrupt([&, began = std::chrono::steady_clock::now()] {
        return SetterTeller::progress(done, total, std::chrono::steady_clock::now() - began, found);
    });
    report.flush();
    int taken = 0;
    report.raise(runJobs(quest.threads, [&]() -> Job {
        if (taken == total || interrupt.stop().stop_requested())
            return {};
        return [&, part = quest.shard + quest.shards * taken++](Report& partReport) {
            search.search(
                part,
                [&](const Puzzle& puzzle) {
                    ++found;
                    partReport.print(puzzle.line());
                },
                interrupt.stop());
            ++done;
        };
    }));
    if (interrupt.stop().stop_requested())
        report.remark(Cli::tr("The search was stopped, so there may be more puzzles."), Exit::Interrupted);
    else if (found == 0 && quest.shards == 1)
        report.remark(Cli::tr("The search is complete, and there is no such puzzle."), Exit::Done);
}

Exit runFewest(Arguments& arguments)
{
    const Quest quest = questOf(arguments);
    // The threads share one grid at a time.
    arguments.useOneThread();
    bool stopped = false;
    return forEachPuzzle(arguments, [&](const Sheet& sheet, Report& report) {
        if (sheet.puzzle.rules->size() > FewestSearch::largestSize) {
            report.remark(Cli::tr("This search is for boards of up to 9×9."), Exit::BadInput);
        } else if (const auto solved = stopped ? std::nullopt : solvedOrRemarked(sheet.puzzle, report)) {
            if (quest.kept && (quest.kept->rules->size() != solved->rules->size() ||
                               !differences(quest.kept->givens, solved->givens).empty()))
                report.remark(Cli::tr("The givens of --keep are not those of this grid."), Exit::BadInput);
            else
                searchGrid(quest, *solved, report);
            stopped = report.status() == Exit::Interrupted;
        }
    });
}

} // namespace

Command fewestCommand()
{
    return {"fewest",
            "[INPUT...]",
            Cli::tr("Find every puzzle of so many givens that a solution has."),
            {{"clues", "K", Cli::tr("How many givens.")},
             {"keep", "PUZZLE", Cli::tr("Only the puzzles that include these givens.")},
             {"shard", "I/N", Cli::tr("Do only one of N shares of the search.")}},
            runFewest};
}

} // namespace pasapas::cli
