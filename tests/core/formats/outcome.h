#pragma once

#include "core/formats/puzzle_reader.h"
#include "core/game/sheets.h"

namespace pasapas::test {

/// A line for each record: the puzzle line with the player's digits (A1=5) and notes (A2~3), or the message.
inline QString outcomeOf(const QByteArray& bytes)
{
    QStringList records;
    for (const Reading& reading : PuzzleReader::readAll(bytes, readSavedGame)) {
        const auto* sheet = std::get_if<Sheet>(&reading);
        if (sheet == nullptr) {
            records << std::get<ReadError>(reading).message();
            continue;
        }
        std::string record = sheet->puzzle.line();
        for (const auto [cell, digit] : sheet->entries)
            record += ' ' + sheet->puzzle.rules->nameOf(cell) + '=' + digit.symbol();
        for (const auto [cell, digit] : sheet->notes)
            record += ' ' + sheet->puzzle.rules->nameOf(cell) + '~' + digit.symbol();
        records << QString::fromStdString(record);
    }
    return records.join('\n');
}

} // namespace pasapas::test
