#pragma once

#include "app/cli/command.h"
#include "core/setter/generator.h"

namespace pasapas::cli {

Option sizeOption();
Option rulesOption();
/// The board of --size and --rules, in the grade of --grade or else its easiest.
PuzzleSpec specOf(const Arguments& arguments);
/// The same board, for the methods of --use and --guess.
PuzzleSpec specForMethods(const Arguments& arguments);
Option guessOption();
/// Throws if it is plain that there is no such puzzle.
void refuseIfHopeless(const PuzzleSpec& spec);

} // namespace pasapas::cli
