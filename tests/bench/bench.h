#pragma once

#include "core/board/puzzle.h"

#include <QString>

#include <functional>

namespace pasapas::bench {

/// Milliseconds.
double timeOf(const std::function<void()>& work);
/// Prints the median, one percentile and the worst of some times.
void report(const QString& what, std::vector<double> milliseconds, int percentile);
void report(const QString& what, const QString& figure);

void reportPeakMemory();

/// Each takes the puzzles of the files named on the command line, which may be none.
void benchGenerator(const std::vector<Puzzle>& puzzles);
void benchBoards(const std::vector<Puzzle>& puzzles);
void benchVariants(const std::vector<Puzzle>& puzzles);
void benchPictures(const std::vector<Puzzle>& puzzles);
void benchHints(const std::vector<Puzzle>& puzzles);
void benchShortest(const std::vector<Puzzle>& puzzles);
void benchRating(const std::vector<Puzzle>& puzzles);
void benchTypos(const std::vector<Puzzle>& puzzles);
void benchCollection(const std::vector<Puzzle>& puzzles);
void benchReading(const std::vector<Puzzle>& puzzles);
void benchSolver(const std::vector<Puzzle>& given);
void benchSearch(const std::vector<Puzzle>& puzzles);
void benchCounting(const std::vector<Puzzle>& puzzles);
void benchFewest(const std::vector<Puzzle>& puzzles);
void benchReview(const std::vector<Puzzle>& puzzles);
void benchPractice(const std::vector<Puzzle>& puzzles);
void benchStart(const std::vector<Puzzle>& puzzles);
void benchMoves(const std::vector<Puzzle>& puzzles);
void benchRepaint(const std::vector<Puzzle>& puzzles);
void benchWatch(const std::vector<Puzzle>& puzzles);

} // namespace pasapas::bench
