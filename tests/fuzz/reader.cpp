#include "tests/fuzz/reader.h"

#include "core/explain/tellers/judgement.h"
#include "core/formats/chain_reader.h"
#include "core/formats/puzzle_reader.h"
#include "core/formats/writers/writer.h"
#include "core/game/saved_game.h"
#include "core/game/sheets.h"

#include <cstdlib>

namespace pasapas::test {

bool survivesReading(const QByteArray& bytes)
{
    const std::vector<Reading> readings = PuzzleReader::readAll(bytes, readSavedGame);
    for (const Reading& reading : readings)
        if (const auto* error = std::get_if<ReadError>(&reading); error != nullptr && error->message().isEmpty())
            return false;
    const auto* sheet = readings.empty() ? nullptr : std::get_if<Sheet>(&readings.front());
    if (sheet == nullptr)
        return true;
    const bool classic = canHold(Format::Hodoku, sheet->puzzle);
    const auto back = PuzzleReader::readAll(writeSheet(*sheet, classic ? Format::Hodoku : Format::Line).toUtf8());
    const auto saved = SavedGame::read(SavedGame::write(gameOf(*sheet)));
    return back.size() == 1 &&
           std::get<Sheet>(back.front()).grid() == (classic ? sheet->grid() : sheet->puzzle.givens) &&
           std::holds_alternative<Game>(saved) && std::get<Game>(saved).grid() == sheet->grid();
}

bool survivesJudging(const QByteArray& bytes)
{
    static const Puzzle puzzle =
        Puzzle::fromLine(".2.6...8..86.5.2.939..827.6.572.8....1.943675.39....2897...4.62.6......7.43726..1").value();
    static const Grid solution = findSolutions(puzzle).first;
    const QString text = QString::fromUtf8(bytes);
    ChainReader::read(text, *Rules::of(Plan(maxDigits)));
    const auto read = ChainReader::read(text, *puzzle.rules);
    if (const auto* error = std::get_if<ChainReader::Error>(&read))
        return error->place <= text.size() && !error->message().isEmpty();
    const Trail trail(puzzle.start());
    const Judgement judgement = judge(trail.position(), std::get<ClaimedChain>(read));
    const auto isRight = [](Candidate candidate) { return solution.holds(candidate); };
    return !JudgementTeller(judgement, trail, {}).verdict().text.empty() &&
           std::ranges::all_of(judgement.step.placements, isRight) &&
           std::ranges::none_of(judgement.step.removals, isRight);
}

} // namespace pasapas::test

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    const QByteArray bytes(data, static_cast<qsizetype>(size));
    static const bool onlyChains = qEnvironmentVariableIsSet("PASAPAS_FUZZ_CHAINS");
    if (!pasapas::test::survivesJudging(bytes) || (!onlyChains && !pasapas::test::survivesReading(bytes)))
        std::abort();
    return 0;
}
