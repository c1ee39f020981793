#include "tests/fuzz/reader.h"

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

} // namespace pasapas::test

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    if (!pasapas::test::survivesReading(QByteArray(data, static_cast<qsizetype>(size))))
        std::abort();
    return 0;
}
