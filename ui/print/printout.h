#pragma once

#include "core/explain/explanation.h"
#include "core/formats/reading.h"
#include "core/setter/generator.h"
#include "ui/print/exercise_sheet.h"
#include "ui/print/worked_solution.h"

namespace pasapas {

/// What goes on paper, worked out but not yet laid out.
struct Printout {
    Q_DECLARE_TR_FUNCTIONS(Printout)

public:
    static constexpr int puzzleLimit = 1000;
    static constexpr std::array layouts{1, 2, 4, 6};

    struct Figure {
        Scene scene;
        QString caption;
        QString rules{}; ///< Where they are not a sudoku's.
    };

    struct Options {
        int perPage = 1;
        bool notes = false;
        bool answers = false;
        bool worked = false;
        Notation notation = Notation::Letters;
        Working working{};
        QString title{};     ///< Somebody's text, never markup.
        bool labels = false; ///< Of rows and columns. A worked solution always has them.
        bool nameLine = false;
        bool onlyAnswers = false;
        std::optional<Technique> technique{};   ///< What the puzzles were made to need.
        bool backtracking = false;              ///< The same, for puzzles on which the fillers get stuck.
        bool classSet = false;                  ///< The sheets are one puzzle in disguise.
        std::optional<ExerciseKind> exercise{}; ///< To set on each puzzle, in place of solving it.

        void nameWhatIsNeeded(const PuzzleSpec& spec);
    };

    /// Each sheet as it stands, with the player's digits; then worked solutions, and answers at the back. Only a puzzle
    /// with one solution gets those.
    static Printout of(const std::vector<Sheet>& sheets, const Options& options, const std::stop_token& stop = {});

    Options options;
    std::vector<Figure> puzzles;
    std::vector<std::pair<QString, std::vector<WorkedStep>>> solutions;
    std::vector<Figure> answers;
    std::vector<ExerciseSheet> exercises;
    std::vector<ExerciseSheet> filledExercises;

private:
    void addExercise(const Puzzle& puzzle, const QString& caption);
};

} // namespace pasapas
