#pragma once

#include "core/board/puzzle.h"
#include "core/board/random.h"
#include "core/logic/walk.h"
#include "core/setter/variant.h"

#include <QString>

namespace pasapas::test {

/// Made by our generator, or from one of its puzzles.
namespace lines {
extern const char* const easy;
extern const char* const medium;
/// The fillers need several guesses, and take some back.
extern const char* const backtracks;
/// Nothing clashes.
extern const char* const noSolution;
extern const char* const severalSolutions;
/// The easiest techniques take many steps to a digit, where one short net does.
extern const char* const longWayRound;
/// Plain backtracking does not finish it within the step limit.
extern const char* const defeatsPlainBacktracking;
} // namespace lines

/// The length of the line gives the board.
Puzzle puzzleOf(std::string_view line);
Cell cell(const char* name);
Candidate candidate(const char* name, int digit);
HouseId house(const char* name);
Grid solutionOf(const Puzzle& puzzle);
QString lineOf(const Grid& grid);

/// Digs a random grid down to a puzzle with one solution and no given to spare, of whatever difficulty.
Puzzle minimalPuzzle(Random& random, const RulesPtr& rules = Rules::classic());
/// Totals of every long diagonal that starts at the top, which leave many solutions and a long search.
QString littleKillers();

/// Each kind of board, in sizes that are quick to make.
std::vector<Variant> everyKind();
/// Of its easiest grade.
Puzzle puzzleOf(const Variant& variant, Random& random);
/// Where the singles run out, which may be a full grid.
Position stuckPosition(const Puzzle& puzzle);

std::vector<Event> stepsOf(const Position& start, const Method& method, std::size_t limit = 20000);

} // namespace pasapas::test
