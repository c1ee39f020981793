#include "ui/print/tree_exercise.h"

#include "core/explain/algorithm.h"
#include "core/explain/composer.h"
#include "core/logic/finder.h"

namespace pasapas {
namespace {

constexpr int mostTreeSteps = 2000;
constexpr int mostTreeNodes = 24;
constexpr int mostTreeLevels = 8;
constexpr double roomToWrite = 1.5;

/// Whether each branch is one option of a cell, as the sheet's task takes it to be.
bool branchesByOptions(const SearchTree& tree)
{
    for (int node = 0; node < tree.size(); ++node)
        if (tree.node(node).kind == SearchTree::Kind::Denial)
            return false;
    return true;
}

} // namespace

PuzzleSpec TreeExercise::spec(const Variant& board)
{
    return {.variant = board, .methods = method().techniques, .guesses = true};
}

bool TreeExercise::teachesWell(const Puzzle& puzzle)
{
    const Recording recording(puzzle.start(), method(), mostTreeSteps);
    const SearchTree tree(recording);
    if (recording.outcome() != Outcome::Solved || recording.deadEnds().size() < 2 || tree.size() > 9 ||
        !branchesByOptions(tree))
        return false;
    // That every option of a cell fails is the heart of the algorithm.
    const auto exhausts = [&recording](int step) {
        return Algorithm::at(recording, step).run.back() == Algorithm::Part::Exhausted &&
               recording.summary(step).depth > 0;
    };
    return std::ranges::any_of(recording.deadEnds(), exhausts) &&
           recording.deadEnds().back() - recording.guesses().front() <= 3 * puzzle.rules->size();
}

std::vector<Text> TreeExercise::algorithm()
{
    std::vector<Text> lines;
    for (const Algorithm::Line& line : Algorithm::lines(method()))
        lines.emplace_back().append(
            {QString(5 * line.indent, QChar::Nbsp) + line.words, line.indent == 0 ? Role::Strong : Role::Plain});
    return lines;
}

std::vector<Text> TreeExercise::endings(const Recording& recording, const SearchTree& tree, Notation notation)
{
    const Composer composer(recording.start().rules(), notation);
    std::vector<Text> lines;
    for (int node = 1; node < tree.size(); ++node) {
        const SearchTree::Node& leaf = tree.node(node);
        if (leaf.end > node + 1)
            continue;
        std::vector<Candidate> path;
        for (int above = node; above > 0; above = tree.node(above).parent)
            path.insert(path.begin(), tree.node(above).choice);
        const bool dead = leaf.failed != SearchTree::never;
        const CellSet stuck =
            dead ? cellsOf(recording.start().rules(), std::get<DeadEnd>(recording.event(leaf.failed)).unmet)
                 : CellSet();
        //: {path} lists the digits written on a branch of the tree.
        lines.push_back(composer.sentence(dead ? tr("With {path}: a dead end at {cells}, in step {step}.")
                                               : tr("With {path}: the solution, in step {step}."),
                                          {{"path", path, dead ? Role::Clash : Role::Placed},
                                           {"cells", stuck},
                                           {"step", dead ? leaf.failed : recording.size()}}));
    }
    lines.emplace_back(tr("Filling in another order, a pupil may meet the same dead end at another cell."));
    return lines;
}

std::optional<AnsweredExercise> TreeExercise::of(const Puzzle& puzzle, Notation notation)
{
    const Recording recording(puzzle.start(), method(), mostTreeSteps);
    const auto tree = std::make_shared<const SearchTree>(recording);
    if (recording.outcome() != Outcome::Solved || tree->size() == 1 || tree->size() > mostTreeNodes ||
        tree->node(0).height > mostTreeLevels || !branchesByOptions(*tree))
        return std::nullopt;

    const Position stuck = recording.after(recording.guesses().front() - 1).position();
    ExerciseSheet blank{Scene(puzzle.withGivens(stuck.grid()), stuck.grid())};
    blank.scene.showCandidates(stuck);
    blank.task = {
        Text(tr("The basic filler is stuck, so go on by backtracking, in pencil.")),
        Text(tr("In each node of the tree, write a digit that its cell can be at that moment, the lowest on the "
                "left. After each digit, use only the basic filler, until it is stuck again.")),
        Text(tr("Mark the end of each branch: ✕ for a dead end, ✓ for the solution, or – if there was no need "
                "to try it."))};
    ExerciseSheet filled{Scene(puzzle.withGivens(stuck.grid()), recording.after(recording.size()).position().grid()),
                         blank.task};
    for (ExerciseSheet* sheet : {&blank, &filled}) {
        sheet->scene.notation = notation;
        sheet->scene.largeLabels = true;
        sheet->parts.push_back(
            {tr("Search tree"),
             Illustration::of(TreeShot{tree, puzzle.rules, recording.size(), notation, sheet == &blank}, roomToWrite),
             3});
    }
    blank.parts.push_back({tr("The algorithm"), Illustration::of(algorithm()), 2});
    filled.parts.push_back({tr("How each branch ends"), Illustration::of(endings(recording, *tree, notation)), 2});
    return AnsweredExercise{std::move(blank), std::move(filled)};
}

} // namespace pasapas
