#include "ui/print/tree_exercise.h"

#include "core/explain/algorithm.h"
#include "core/explain/composer.h"
#include "core/logic/grading.h"
#include "core/setter/equivalence.h"
#include "ui/print/paper.h"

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

/// Two more copies of the board to try branches on.
Illustration besideSpares(const Illustration& words, Scene spare)
{
    spare.notes = {};
    return {words.heightFor, [words, spare](QPainter& painter, const QFont& font, const QRectF& area) {
                const double side = std::min(area.height(), area.width() * 0.31);
                words.paint(painter, font, area.adjusted(0, 0, -2 * side, 0));
                for (const double left : {area.right() - 2 * side, area.right() - side})
                    Paper::board(painter, {left, area.top(), side, side}, spare, true);
            }};
}

} // namespace

PuzzleSpec TreeExercise::spec(const Variant& board)
{
    return {.variant = board, .methods = Method::fillers(), .guesses = true};
}

std::optional<Puzzle> TreeExercise::suited(const Puzzle& puzzle, Random& random)
{
    // Whoever knows the deep filler must need a guess too.
    Position stuck = puzzle.start();
    deduceAll(stuck, Method::fillers());
    const Puzzle begun = puzzle.withGivens(stuck.grid());
    // A disguise changes which cell and which digit come first, and so the tree.
    const int disguises = canTransform(begun) ? 30 : 0;
    for (int tried = 0; tried <= disguises; ++tried)
        if (Puzzle disguised = tried == 0 ? begun : Transformation::random(*begun.rules, random).appliedTo(begun);
            teachesWell(disguised))
            return disguised;
    return std::nullopt;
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
    const Rules& rules = recording.start().rules();
    const Composer composer(rules, notation);
    std::vector<Text> lines;
    for (int node = 1; node < tree.size(); ++node) {
        const SearchTree::Node& branch = tree.node(node);
        std::vector<Candidate> forced;
        int step = branch.entered + 1;
        for (; step <= recording.size() && recording.summary(step).kind == EventKind::Step; ++step)
            forced.push_back(recording.summary(step).subject);
        const bool solved = step > recording.size();
        const bool dead = !solved && recording.summary(step).kind == EventKind::DeadEnd;
        const std::initializer_list<Word> words{
            {"option", branch.choice, solved ? Role::Placed : Role::Guess},
            {"digits", forced, Role::Plain},
            {"cells", dead ? cellsOf(rules, std::get<DeadEnd>(recording.event(step)).unmet) : CellSet(), Role::Clash}};
        //: {option} reads "A3 = 6", and {digits} lists more like it.
        Text line = composer.sentence(solved           ? tr("{option} leads to the solution.")
                                      : forced.empty() ? tr("{option} gives no other digit.")
                                                       : tr("{option} gives {digits}."),
                                      words);
        lines.push_back(dead ? line + composer.sentence(tr("That is a dead end at {cells}."), words) : line);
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
    blank.task = {Text(tr("The basic filler writes a digit that is its cell's only candidate. Here it is stuck, so go "
                          "on by backtracking, in pencil. A cell with no candidate left is a dead end.")),
                  Text(tr("The tree names a cell with the fewest candidates at each choice. Write its options in the "
                          "nodes, the lowest on the left, and try them in that order.")),
                  Text(tr("Mark the end of each branch: ✕ for a dead end, and ✓ for the solution. Leave blank any that "
                          "you did not need to try."))};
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
    blank.parts.push_back({tr("The algorithm"), besideSpares(Illustration::of(algorithm()), blank.scene), 2});
    filled.parts.push_back({tr("How each branch ends"), Illustration::of(endings(recording, *tree, notation)), 2});
    return AnsweredExercise{std::move(blank), std::move(filled)};
}

} // namespace pasapas
