#pragma once

#include "core/board/kinds/cages.h"
#include "core/board/puzzle.h"
#include "core/game/aid.h"
#include "core/game/marks.h"
#include "core/logic/proof.h"
#include "core/search/solver.h"

#include <QDate>
#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>

#include <chrono>
#include <map>
#include <set>
#include <span>

namespace pasapas {

/// What the player has put in a cell.
struct Entry {
    std::optional<Digit> digit{};
    Marks marks{};

    friend bool operator==(const Entry&, const Entry&) = default;
};

/// One action of the player's, with every note that it clears.
struct Move {
    enum class Kind : std::uint8_t {
        Write,
        Erase,
        Note,
        FillNotes,
        Hint,
        Restart,
        Rewind,
        Import,
        Colour,
        Suppose, ///< Writing beyond a bookmark.
        Link,
        Singles,
        Pen, ///< Lines, shading and letters.
    };

    struct Change {
        Cell cell;
        Entry before;
        Entry after;

        /// The digit that it puts in the cell, if any.
        std::optional<Candidate> written() const
        {
            return after.digit && after.digit != before.digit ? std::optional(Candidate{cell, *after.digit})
                                                              : std::nullopt;
        }
        friend bool operator==(const Change&, const Change&) = default;
    };

    Kind kind{};
    std::vector<Change> changes;
    std::optional<std::chrono::milliseconds> time{}; ///< On the game's clock, if that is known.

    friend bool operator==(const Move&, const Move&) = default;
};

/// A puzzle, a list of moves and a cursor. An action that changes nothing is no move, and returns false.
class Game {
public:
    /// What is kept about a game besides its moves. Undo leaves it alone.
    struct Record {
        std::optional<Grade> grade{};
        std::chrono::milliseconds played{};
        int hints = 0;               ///< The positions in which one was asked for.
        std::optional<int> rating{}; ///< In tenths.
        QString title{};             ///< These two come from a file: somebody's text, never markup.
        QString author{};
        int mistakes = 0; ///< Wrong digits written, apart from those tried beyond a bookmark.
        std::set<Technique> hinted{};
        QDate daily{};        ///< The day whose puzzle it is, if any.
        bool counted = false; ///< Its finish is in the player's progress.
        QDate uncounted{};    ///< The day of a finish that has yet to be stored there.
        QString lastHint{};   ///< The digits, and how many strikes, when the latest hint was asked for.
        QStringList aids{};   ///< The keys of those used.
        QJsonArray stuck{};   ///< See stuck.h.

        bool guided = false; ///< It is a stage of the guided game.

        /// What a later version wrote and this one does not understand, to be written back.
        QStringList unknownHinted{};
        QJsonObject unknown{};

        bool unaided() const { return hints == 0 && aids.isEmpty(); }
        friend bool operator==(const Record&, const Record&) = default;
    };

    /// A removal that a hint has shown, whether or not the player applied it.
    struct Lesson {
        Candidate removed;
        int cursor = 0; ///< When. Undoing past that, or restarting, forgets it.

        friend bool operator==(const Lesson&, const Lesson&) = default;
    };

    /// A wrong digit that was undone and then played over, so that no move is left of it.
    struct Slip {
        Candidate written;
        int cursor = 0; ///< The moves that came before it.

        friend bool operator==(const Slip&, const Slip&) = default;
    };

    explicit Game(const Puzzle& puzzle = {}, std::optional<Grade> grade = {});

    /// The whole of it, with what its fog hides.
    const Puzzle& puzzle() const { return puzzle_; }
    /// The part that is in view. All that the player is shown or told comes from this.
    const Puzzle& known() const { return known_; }
    /// A move that clears some fog replaces them.
    const Rules& rules() const { return *known_.rules; }
    const CellSet& covered() const { return rules().plan().annex.covered; }
    /// For the same board, when the player has said what a drawing means. It is no move.
    void setRules(const Plan& plan);

    /// Of the givens alone, counted up to two. On a hard enough board they are not settled until settle() is called.
    const Solutions& solutions() const { return solutions_; }
    void settle(const Solutions& solutions);
    /// Whether it has more rules than those that we know.
    bool hidesRules() const;
    /// Whether those are known to hold, so that what follows from them is true.
    bool trustsRules() const;
    /// What is wrong even so: a digit twice in a row, a column or a box, unless the board may allow that.
    CellSet plainRepeats() const;
    /// Whether the rules in view give the one solution.
    bool seesAll() const { return !hidesRules() && covered().empty(); }

    /// The answer is the setter's solution or, if the file has none, the only one that the rules give.
    bool hasAnswer() const { return !answer_.empty(); }
    /// A dot where it is not known, or not judged.
    char answerAt(Cell cell) const;
    std::optional<Digit> digitOfAnswer(Cell cell) const;
    bool isWrong(Candidate written) const { return answerAt(written.cell) != '.' && !isRight(written); }
    bool isRight(Candidate written) const { return answerAt(written.cell) == written.digit.symbol(); }
    /// What the player has put in a cell as its answer, or a dot.
    char symbolAt(Cell cell) const;

    const Record& record() const { return record_; }
    Record& record() { return record_; }

    const Entry& entry(Cell cell) const { return entries_[cell.index()]; }
    const Marks& marks(Cell cell) const { return entry(cell).marks; }
    /// The cells that show no given.
    const CellSet& playable() const { return playable_; }
    /// The givens and the player's digits.
    Grid grid() const;
    /// The givens alone, knowing whether they have one solution.
    Position start() const { return positionOf(known_.givens); }
    /// The player's grid, less the candidates that have been struck or shown to be wrong, `spared` apart.
    Position position(std::optional<Candidate> spared = {}) const;
    /// The player's grid, less only the candidates that have been struck.
    Position ownPosition() const;
    /// Whether every empty cell has notes. Then they are the player's candidates, and not just jottings.
    bool fullyNoted() const;
    /// The player's own position and, if it is fully noted, only the candidates that are among the notes.
    Position notedPosition() const;
    bool solved() const;

    bool write(const CellSet& cells, Digit digit);
    /// Takes out the digits, which gives back the notes that they cleared; or, where there are none, the notes.
    bool erase(const CellSet& cells);
    /// Unmarks the note if every empty cell has it, and marks it otherwise.
    bool toggleNote(const CellSet& cells, Digit digit);
    bool toggleCornerNote(const CellSet& cells, Digit digit);
    /// For when candidates show by themselves: strikes the digit if any of the cells has it, and otherwise restores it.
    bool toggleCandidate(const CellSet& cells, Digit digit);
    /// Writes the candidates in the cells that have no notes. What the player has left out of the others stays out.
    bool fillNotes();
    /// The cells with notes that leave out a candidate which has not been struck.
    CellSet partlyNoted() const;
    /// Writes every candidate that has not been struck, in those cells too.
    bool completeNotes();
    bool clearNotes();
    /// Colours the cells or, given a digit, that candidate of each. If they all have the colour, it takes it off.
    /// With `mixing`, a cell keeps its other colours.
    bool paint(const CellSet& cells, std::optional<Digit> digit, int colour, bool mixing = false);
    /// These three take a mark off if it is all there already.
    bool draw(const std::vector<PenStroke>& strokes);
    bool shade(const CellSet& cells, Shade shade);
    bool toggleLetter(const CellSet& cells, char letter);
    /// Takes off the lines and the shading.
    bool clearPen();
    /// Draws a link between two candidates or, if that very link is there, takes it off.
    bool toggleLink(Candidate one, Candidate other, bool strong);
    /// Those whose ends are both still candidates. The others come back if their ends do.
    std::vector<DrawnLink> links() const;
    /// The same, in the order that they were drawn.
    std::vector<DrawnLink> linksAsDrawn() const;
    /// Takes off the colours and the links.
    bool clearDrawing();
    bool toggleCombination(const Cage& cage, DigitSet digits);
    std::vector<DigitSet> struckCombinations(const Cage& cage) const;
    /// Writes naked and hidden singles until there are none, or the position has reached a dead end.
    bool fillSingles();
    /// Makes the placements and removals of a hint, and those that earlier hints showed and it may rest on.
    bool take(std::span<const Line> lines) { return commit(Move::Kind::Hint, taken(entries_, lines)); }
    /// The same, and in the same move writes the candidates in the cells that have no notes.
    bool takeIntoNotes(std::span<const Line> lines) { return commit(Move::Kind::Hint, taken(withNotes(), lines)); }
    /// The same, but writes them only in the cells that lose some.
    bool takeAndJot(std::span<const Line> lines);
    /// Makes the placements and removals of the player's own reasoning, and takes off the links that showed it.
    bool conclude(const Step& step);
    /// Writes the digit that a hint leads to, and nothing of the way there.
    bool reveal(Candidate placed);
    /// Writes what the answer has there.
    bool showCell(Cell cell);
    bool restart();
    /// Returns the board to how it was just before a move, as a new move.
    bool rewind(int move);
    /// How many of the digits on the board that would take out.
    int digitsSince(int move) const;
    /// Takes back the claim that a digit is ruled out.
    bool restoreNote(Candidate candidate);
    /// Makes a move out of new entries for some cells.
    bool play(Move::Kind kind, const std::vector<std::pair<Cell, Entry>>& entries);

    /// Hints will not teach these removals again.
    void remember(const std::vector<Candidate>& removals);
    const std::vector<Lesson>& lessons() const { return lessons_; }
    void setLessons(std::vector<Lesson> lessons) { lessons_ = std::move(lessons); }

    /// The cursor when the player set out to try something. Undoing past it and playing on forgets it.
    std::optional<int> bookmark() const { return bookmark_; }
    void setBookmark(std::optional<int> cursor) { bookmark_ = cursor; }
    /// The cells whose digit has been written since.
    CellSet supposed() const;
    /// As a move, which can be undone. The bookmark has then served.
    bool returnToBookmark();

    /// The time that the next moves are given.
    void setClock(std::optional<std::chrono::milliseconds> time) { clock_ = time; }
    const std::vector<Slip>& undoneSlips() const { return undoneSlips_; }
    void setUndoneSlips(std::vector<Slip> slips) { undoneSlips_ = std::move(slips); }

    const std::vector<Move>& moves() const { return moves_; }
    /// Games in which a move has the same serial have the same moves up to it.
    std::uint64_t serialOf(int move) const { return serials_[move]; }
    /// The latest move in force that wrote, or struck, that digit in that cell.
    std::optional<int> moveThatWrote(Candidate candidate) const { return latest(wrote_, candidate); }
    std::optional<int> moveThatStruck(Candidate candidate) const { return latest(struck_, candidate); }
    /// How many of the moves are in force.
    int cursor() const { return cursor_; }
    bool canUndo() const { return cursor_ > 0; }
    bool canRedo() const { return cursor_ < static_cast<int>(moves_.size()); }
    bool undo();
    /// Undoes a move for good, so that it cannot be redone.
    bool takeBack();
    bool redo();

private:
    using Entries = std::vector<Entry>;
    /// For a cell and a digit, some of the moves in force, oldest first.
    using MoveIndex = std::map<std::pair<int, int>, std::vector<int>>;

    static std::optional<int> latest(const MoveIndex& index, Candidate candidate);
    /// Enters a move in the indexes, or takes it out, so that no question has to search the history.
    void indexMove(int move, bool inForce);
    CellSet rightCells() const;
    /// After any change to the entries.
    void followFog();
    Position positionOf(const Grid& grid) const;
    Entries entriesBefore(int move) const;
    Entries withNotes() const;
    Entries taken(Entries entries, std::span<const Line> lines) const;
    void takeOut(Entries& entries, Cell cell) const;
    void put(Entries& entries, Candidate placed) const;
    void takeInto(Entries& entries, const Line& line) const;
    /// Before the moves beyond the cursor are dropped.
    void keepSlips();
    bool commit(Move::Kind kind, const Entries& entries);

    Puzzle puzzle_;
    Puzzle known_;
    Solutions solutions_;
    std::string answer_;
    CellSet playable_;
    CellSet fixed_; ///< The givens in view from the start.
    Record record_;
    Entries entries_;
    std::vector<Move> moves_;
    std::vector<std::uint64_t> serials_;
    MoveIndex wrote_;
    MoveIndex struck_;
    std::vector<int> restarts_;
    int cursor_ = 0;
    std::optional<int> bookmark_;
    std::vector<Lesson> lessons_;
    std::vector<Slip> undoneSlips_;
    std::optional<std::chrono::milliseconds> clock_;
};

} // namespace pasapas
