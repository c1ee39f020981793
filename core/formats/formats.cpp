#include "core/formats/formats.h"

#include "core/formats/fpuzzles/fpuzzles.h"
#include "core/formats/fpuzzles/puzzle_links.h"
#include "core/formats/json/json_text.h"
#include "core/formats/programs/gnome_sudoku.h"
#include "core/formats/programs/hodoku_line.h"
#include "core/formats/programs/ipuz.h"
#include "core/formats/programs/killer_strings.h"
#include "core/formats/programs/ksudoku.h"
#include "core/formats/programs/libre_sudoku.h"
#include "core/formats/programs/open_sudoku.h"
#include "core/formats/programs/solo.h"
#include "core/formats/programs/sudoku_coach.h"
#include "core/formats/programs/sudoku_exchange.h"
#include "core/formats/programs/sudoku_wiki.h"
#include "core/formats/sudokupad/sudokumaker.h"
#include "core/formats/sudokupad/sudokupad.h"
#include "core/formats/writers/text_writer.h"

#include <algorithm>

namespace pasapas {

std::span<const FormatRow> formatTable()
{
    // Readers are tried in this order.
    static const std::vector<FormatRow> table{
        {.key = "line",
         .name = QT_TRANSLATE_NOOP("Formats", "Line of cells"),
         .holds = {Content::Rules},
         .format = Format::Line,
         .write = writeLine},
        {.key = "grid",
         .name = QT_TRANSLATE_NOOP("Formats", "Text grid"),
         .holds = {Content::Rules},
         .format = Format::Grid,
         .write = writeGrid},
        {.key = "pencil-marks",
         .name = QT_TRANSLATE_NOOP("Formats", "Grid of candidates"),
         .holds = {Content::Digits, Content::Struck},
         .format = Format::PencilMarks,
         .write = writePencilMarks},
        {.key = "sdk",
         .name = "SadMan, SudoCue (.sdk)",
         .suffix = "sdk",
         .holds = {Content::Digits, Content::Title},
         .format = Format::Sdk,
         .write = writeSdk},
        {.key = "ss",
         .name = "Simple Sudoku (.ss)",
         .suffix = "ss",
         .holds = {Content::Digits, Content::Struck},
         .format = Format::Ss,
         .write = writeSimpleSudoku},
        {.key = "sdm", .name = "SadMan (.sdm)", .suffix = "sdm", .format = Format::Sdm, .write = writeSdm},
        {.key = "opensudoku",
         .name = "OpenSudoku",
         .suffix = "opensudoku",
         .holds = {Content::Digits, Content::Notes},
         .mark = "opensudoku",
         .readXml = OpenSudoku::readNext,
         .format = Format::OpenSudoku,
         .write = OpenSudoku::element,
         .opening = OpenSudoku::opening,
         .closing = OpenSudoku::closing},
        {.key = "hodoku",
         .name = QT_TRANSLATE_NOOP("Formats", "HoDoKu library line"),
         .holds = {Content::Digits, Content::Struck},
         .readLine =
             [](const TextLine& line) {
                 return HodokuLine::matches(line.text) ? std::optional(HodokuLine::read(line)) : std::nullopt;
             },
         .format = Format::Hodoku,
         .write = writeHodoku},
        {.key = "sukaku", .name = "Sukaku", .holds = {Content::Sukaku}, .format = Format::Sukaku, .write = writeSukaku},
        {.key = "sudokupad",
         .name = QT_TRANSLATE_NOOP("Formats", "SudokuPad link"),
         .holds = {Content::Rules, Content::Sukaku, Content::Title, Content::Annex},
         .readLine = PuzzleLinks::read,
         .format = Format::SudokuPad,
         .write = PuzzleLinks::write},
        {.key = "sdx", .name = "SudoCue (.sdx)", .suffix = "sdx", .holds = {Content::Digits, Content::Struck}},
        {.key = "csv", .name = "CSV", .suffix = "csv", .holds = {Content::Rules}},
        {.key = "exchange", .name = "Sudoku Exchange", .readLine = readSudokuExchange},
        {.key = "coach",
         .name = "sudoku.coach",
         .holds = {Content::Rules, Content::Digits, Content::Notes},
         .readLine = readSudokuCoach},
        {.key = "sudokuwiki",
         .name = "SudokuWiki",
         .holds = {Content::Rules, Content::Digits, Content::Notes},
         .readLine = readSudokuWiki},
        {.key = "killer", .name = "3x3::k:", .holds = {Content::Rules}, .readLine = readKillerString},
        {.key = "sumocue", .name = "SumoCue", .holds = {Content::Rules}, .readLine = readSumoCue},
        {.key = "solo",
         .name = "Solo",
         .suffix = "sav",
         .holds = {Content::Rules, Content::Digits, Content::Notes},
         .readLine = Solo::readId,
         .mark = "SAVEFILE:",
         .readText = Solo::readSavedGame},
        {.key = "ksudoku",
         .name = "KSudoku",
         .suffix = "xml",
         .holds = {Content::Rules, Content::Digits, Content::Notes},
         .mark = "ksudoku",
         .readXml = readKSudoku},
        {.key = "scl",
         .name = "SudokuPad",
         .suffix = "json",
         .holds = {Content::Rules, Content::Title, Content::Annex},
         .mark = "cells",
         .readObject = readSudokuPadFile},
        {.key = "sudokumaker",
         .name = "Sudoku Maker",
         .suffix = "json",
         .holds = {Content::Rules, Content::Title, Content::Annex},
         .mark = "puzzle",
         .readObject = readSudokuMaker},
        {.key = "gnome",
         .name = "GNOME Sudoku",
         .suffix = "save",
         .holds = {Content::Digits, Content::Notes},
         .mark = "cells",
         .readObject = readGnomeSudoku},
        {.key = "ipuz",
         .name = "ipuz",
         .suffix = "ipuz",
         .holds = {Content::Rules, Content::Digits, Content::Title},
         .mark = "kind",
         .readObject = readIpuz},
        {.key = "libresudoku",
         .name = "LibreSudoku",
         .suffix = "json",
         .holds = {Content::Rules, Content::Digits, Content::Notes},
         .mark = "boards",
         .readObject = readLibreSudoku},
        {.key = "f-puzzles",
         .name = "f-puzzles",
         .suffix = "json",
         .holds = {Content::Rules, Content::Digits, Content::Title, Content::Annex},
         .mark = "grid",
         .readObject = readFPuzzles},
        {.key = "json", .name = "JSON", .suffix = "json", .holds = {Content::Rules, Content::Digits, Content::Title}},
        {.key = "pasapas",
         .name = QT_TRANSLATE_NOOP("Formats", "Pas a Pas game"),
         .suffix = "pasapas",
         .holds = {Content::Rules, Content::Sukaku, Content::Digits, Content::Notes, Content::Struck, Content::Title,
                   Content::Annex}},
    };
    return table;
}

const FormatRow& rowOf(Format format)
{
    return *std::ranges::find(formatTable(), std::optional(format), &FormatRow::format);
}

std::optional<Reading> readKnownLine(const TextLine& line)
{
    for (const FormatRow& row : formatTable())
        if (auto reading = row.readLine != nullptr ? row.readLine(line) : std::nullopt)
            return reading;
    return std::nullopt;
}

std::vector<Reading> readKnownObject(const QJsonValue& object, const std::vector<JsonMember>& members)
{
    for (const FormatRow& row : formatTable())
        if (row.readObject != nullptr &&
            std::ranges::any_of(members, [&row](const JsonMember& one) { return one.key == QLatin1String(row.mark); }))
            if (auto readings = row.readObject(withoutNumbers(object).toObject()); !readings.empty())
                return readings;
    return {};
}

} // namespace pasapas
