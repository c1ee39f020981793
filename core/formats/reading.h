#pragma once

#include "core/board/puzzle.h"
#include "core/explain/wording.h"

#include <QCoreApplication>

#include <variant>

namespace pasapas {

/// A puzzle as a file holds it: the givens, and whatever a player has added.
struct Sheet {
    static constexpr int longestTitle = 300;

    Puzzle puzzle{};
    std::vector<Candidate> entries{}; ///< The player's digits.
    std::vector<Candidate> struck{};  ///< The candidates that the player has ruled out.
    std::vector<Candidate> notes{};   ///< Jottings, which rule nothing out.
    QString title{};                  ///< These two are somebody's text, never markup.
    QString author{};
    std::optional<Grid> solution{}; ///< If a search has already shown it to be the only one.
    bool titleLost = false;         ///< The title or the author was left out, because it was not UTF-8.

    /// The givens and the player's digits.
    Grid grid() const;
    /// Where the player stands. Pass `oneSolution` if the givens are known to have just one.
    Position position(bool oneSolution = false) const;
    /// Strikes from an empty cell every candidate but these.
    void keepOnly(Cell cell, DigitSet digits);
    /// Takes the digits of a later stage of the same puzzle as the player's.
    void enter(const Grid& stage);

    static QString titleLostMessage();
};

/// For XML and JSON.
inline constexpr int depthLimit = 64;

/// A record that was meant as a puzzle and is not one.
struct ReadError {
    Q_DECLARE_TR_FUNCTIONS(ReadError)

public:
    qint64 line = 0;                 ///< 0 where a format has no lines to speak of.
    Wording cause;                   ///< A sentence.
    std::optional<Puzzle> salvage{}; ///< What could be read, for mending.

    std::optional<Plan> draft{}; ///< Its regions or cages, if they are what is wrong.
    QString shortId{};           ///< Of a short link of SudokuPad, whose puzzle can be fetched.

    QString message() const;

    static ReadError stray(qint64 line, const QString& text, int place);
    static ReadError shortRow(qint64 line, int cells, int needed);
    static ReadError shortGrid(qint64 line, int rows, int needed);
    static ReadError tooDeep(qint64 line);
    static ReadError tooLarge(qint64 line, int size);
    static ReadError samurai(qint64 line);
    static ReadError rounded(qint64 line);
    static ReadError unclearMask(qint64 line);
    /// In JSON, under that key if it has one.
    static ReadError noPuzzle(qint64 line, const QString& key);
    static ReadError onlySolution(qint64 line);
    static ReadError unknownRule(qint64 line, const QString& name);
    static ReadError wrongLength(qint64 line, int cells, int needed);
};

using Reading = std::variant<Sheet, ReadError>;

/// The puzzle, or as much of it as could be read.
std::optional<Puzzle> salvageOf(const Reading& reading);
/// Empty unless it is a short link that has not been fetched.
QString shortIdOf(const Reading& reading);

} // namespace pasapas
