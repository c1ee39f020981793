#pragma once

#include "app/cli/command.h"
#include "core/setter/generator.h"

namespace pasapas::cli {

Option sizeOption();
Option rulesOption();
/// The board of --size and --rules, in the grade of --grade or else its easiest.
PuzzleSpec specOf(const Arguments& arguments);

} // namespace pasapas::cli
