#include "core/game/sheets.h"

#include "core/game/saved_game.h"

#include <QFileInfo>

#include <fstream>
#include <sstream>

namespace pasapas {

Sheet sheetOf(const Game& game)
{
    Sheet sheet{.puzzle = game.puzzle(), .title = game.record().title, .author = game.record().author};
    if (game.solutions().unique())
        sheet.solution = game.solutions().first;
    for (const Cell cell : game.playable()) {
        const Entry& entry = game.entry(cell);
        if (entry.digit) {
            sheet.entries.push_back({cell, *entry.digit});
            continue;
        }
        for (const Digit digit : entry.marks.struck)
            sheet.struck.push_back({cell, digit});
        for (const Digit digit : entry.marks.notes | entry.marks.corner)
            sheet.notes.push_back({cell, digit});
    }
    return sheet;
}

Game gameOf(const Sheet& sheet)
{
    const Puzzle& puzzle = sheet.puzzle;
    Game game(puzzle);
    game.record().title = sheet.title;
    game.record().author = sheet.author;
    const Position now = sheet.position();
    std::vector<std::pair<Cell, Entry>> cells;
    // Each in its own place, though a free grid has only some of them.
    for (const Cell cell : Plan(puzzle.rules->size()).cells())
        cells.emplace_back(cell, Entry{.digit = puzzle.givens.at(cell) ? std::nullopt : now.grid().at(cell)});
    for (const auto [cell, digit] : sheet.notes)
        if (now.emptyCells().contains(cell))
            cells[cell.index()].second.marks.notes.insert(digit);
    for (const auto [cell, digit] : sheet.struck)
        if (now.emptyCells().contains(cell))
            cells[cell.index()].second.marks.struck.insert(digit);
    // Candidates that have been ruled out can only be seen against those that are left.
    if (sheet.notes.empty() && (!sheet.struck.empty() || !puzzle.excluded.empty()))
        for (const Cell cell : now.emptyCells())
            cells[cell.index()].second.marks.notes = now.candidates(cell);
    game.play(Move::Kind::Import, cells);
    return game;
}

std::unique_ptr<std::istream> openPuzzleFile(const QString& path)
{
    if (const auto text = SavedGame::completedText(path))
        return std::make_unique<std::istringstream>(text->toStdString());
    auto file = std::make_unique<std::ifstream>(QFileInfo(path).filesystemFilePath(), std::ios::binary);
    return *file ? std::move(file) : nullptr;
}

Reading readSavedGame(const QByteArray& bytes)
{
    const auto read = SavedGame::read(bytes);
    if (const auto* game = std::get_if<Game>(&read))
        return sheetOf(*game);
    if (bytes.contains("\"pasapas-backup\""))
        return ReadError{
            0, [] { return SavedGame::tr("It is a backup. To restore it, choose Backup in the Game menu."); }};
    return ReadError{0, std::get<SavedGame::Refusal>(read).cause};
}

} // namespace pasapas
