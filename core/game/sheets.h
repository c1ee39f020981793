#pragma once

#include "core/formats/reading.h"
#include "core/game/game.h"

#include <istream>
#include <memory>

namespace pasapas {

/// Where the player stands, without the history.
Sheet sheetOf(const Game& game);
/// A game whose first move, if it has one, is all that the player had done.
Game gameOf(const Sheet& sheet);

/// The bytes of a file, which for a game of our own are completed from any journal. Null if it may not be read.
std::unique_ptr<std::istream> openPuzzleFile(const QString& path);

/// Give this to a PuzzleReader, which cannot replay a game itself.
Reading readSavedGame(const QByteArray& bytes);

} // namespace pasapas
