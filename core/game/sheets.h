#pragma once

#include "core/formats/reading.h"
#include "core/game/game.h"

namespace pasapas {

/// Where the player stands, without the history.
Sheet sheetOf(const Game& game);
/// A game whose first move, if it has one, is all that the player had done.
Game gameOf(const Sheet& sheet);

/// Give this to a PuzzleReader, which cannot replay a game itself.
Reading readSavedGame(const QByteArray& bytes);

} // namespace pasapas
