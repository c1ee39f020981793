#include "ui/learn/screens.h"

#include "core/explain/clues.h"
#include "core/explain/composer.h"
#include "core/learn/bank.h"
#include "core/logic/finder.h"
#include "core/search/solver.h"
#include "ui/learn/first_steps.h"
#include "ui/learn/searching.h"
#include "ui/learn/solving.h"

namespace pasapas {

namespace {

const char* const ideaTitle = QT_TRANSLATE_NOOP("Screens", "The idea");
const char* const spottingTitle = QT_TRANSLATE_NOOP("Screens", "How to spot it");

template <typename Kind, typename... Parts>
Screens::Maker screenOf(Parts... parts)
{
    return [parts...] { return std::make_unique<Kind>(parts...); };
}

Wording ideaOf(const Lesson& lesson)
{
    return [&lesson] { return Lessons::idea(lesson); };
}

Wording spottingOf(const Lesson& lesson)
{
    return [&lesson] { return Lessons::spotting(lesson); };
}

Puzzle solvedFrom(const Exercise& exercise)
{
    return {exercise.puzzle.rules, findSolutions(exercise.puzzle).first};
}

} // namespace

Screens::Maker Screens::telling(const char* title, Wording words, const Scene& scene, const Highlights& highlights)
{
    return screenOf<Telling>([=, pattern = std::move(words)](Notation notation) {
        return Activity::Showing{{.title = tr(title),
                                  .text = Composer(*scene.rules, notation).sentence(pattern()),
                                  .highlights = highlights},
                                 scene};
    });
}

std::vector<Screens::Maker> Screens::of(const Lesson& lesson, Technique featured)
{
    return lesson.is("rules")          ? ofRules(lesson)
           : lesson.is("notes")        ? ofNotes(lesson)
           : lesson.is("backtracking") ? ofBacktracking(lesson)
           : lesson.is("seventeen")    ? ofSeventeen(lesson)
                                       : ofTechnique(lesson, featured);
}

std::vector<Screens::Maker> Screens::ofTechnique(const Lesson& lesson, Technique technique)
{
    const std::vector<Exercise> bank = bankOf(keyOf(technique));
    const Exercise& first = bank.at(0);
    const Step step = findFirst(first.position, {&technique, 1}).value();
    const Trail trail(first.position);
    const Scene scene = sceneOf(first, technique);
    const auto idea = [&lesson, technique] {
        return (Lessons::idea(lesson) + u' ' + Lessons::gist(technique)).trimmed();
    };
    std::vector<Maker> screens{
        telling(ideaTitle, idea, scene, explain(step, trail).highlights),
        telling(spottingTitle, spottingOf(lesson), scene, Clues(step, trail, {}).whatToTry().highlights),
        screenOf<Example>(bank.at(1), technique), screenOf<Solving>(technique, bank.at(2 % bank.size()))};
    if (technique == Technique::CrossHatch)
        screens.insert(screens.begin() + 1, screenOf<Marking>(first));
    return screens;
}

std::vector<Screens::Maker> Screens::ofRules(const Lesson& lesson)
{
    const Exercise exercise = bankOf("rules").at(0);
    const Rules& rules = *exercise.puzzle.rules;
    const Cell named = rules.cellAt(1, 2);

    const Maker lettered =
        telling(QT_TRANSLATE_NOOP("Screens", "The names"), spottingOf(lesson), Scene(exercise.puzzle),
                {.houses = {rules.houseOf(named, HouseKind::Row)->id, rules.houseOf(named, HouseKind::Column)->id},
                 .frames = {{{named}, Role::Strong}}});
    return {telling(QT_TRANSLATE_NOOP("Screens", "The rules"), ideaOf(lesson),
                    Scene(exercise.puzzle, solvedFrom(exercise).givens),
                    {.houses = {rules.houseOf(Cell(), HouseKind::Row)->id, rules.houseOf(Cell(), HouseKind::Column)->id,
                                rules.houseOf(rules.cellAt(3, 3), HouseKind::Box)->id}}),
            lettered, screenOf<Naming>(exercise.puzzle), screenOf<Completing>(exercise)};
}

std::vector<Screens::Maker> Screens::ofNotes(const Lesson& lesson)
{
    const std::vector<Exercise> bank = bankOf(keyOf(Technique::BasicFiller));
    const Exercise& exercise = bank.at(3);
    const std::vector<Cell> cells = exercise.position.cellsWithCandidates(3).toList();
    Scene noted(exercise.puzzle, exercise.position.grid());
    Scene one = noted;
    noted.showCandidates(exercise.position);
    one.notes[cells.at(0).index()] = exercise.position.candidates(cells.front());
    const auto payoff = [] {
        return tr("With notes, the basic filler is there to be seen: a cell with a single candidate, like the framed "
                  "ones, must be that digit. When you write it, the notes that it rules out go by themselves.");
    };
    return {telling(ideaTitle, ideaOf(lesson), noted),
            telling(QT_TRANSLATE_NOOP("Screens", "How to find them"), spottingOf(lesson), one,
                    {.houses = exercise.puzzle.rules->housesOf(cells.front()),
                     .frames = {{{cells.front()}, Role::Strong}}}),
            telling(QT_TRANSLATE_NOOP("Screens", "What they show"), payoff, noted,
                    {.frames = {{exercise.position.cellsWithCandidates(1), Role::Placed}}}),
            screenOf<Jotting>(exercise, cells.back())};
}

std::vector<Screens::Maker> Screens::ofBacktracking(const Lesson& lesson)
{
    const Exercise stuck = bankOf("guessing").at(0);
    Scene scene(stuck.puzzle, stuck.position.grid());
    scene.showCandidates(stuck.position);
    Highlights pairs;
    for (const Cell cell : stuck.position.cellsWithCandidates(2))
        pairs.frames.push_back({{cell}, Role::Row});
    Random random(1);
    return {telling(ideaTitle, ideaOf(lesson), scene),
            telling(QT_TRANSLATE_NOOP("Screens", "Where to guess"), spottingOf(lesson), scene, pairs),
            screenOf<Guessing>(stuck, Guessing::Guesser::Solver),
            screenOf<Guessing>(stuck.disguised(random), Guessing::Guesser::Player), screenOf<Costing>(bankOf("cost"))};
}

std::vector<Screens::Maker> Screens::ofSeventeen(const Lesson& lesson)
{
    const Puzzle solved = solvedFrom(bankOf("cost").back());
    const std::vector<Unavoidable> sets = findUnavoidable(solved, 6);
    Highlights disjoint;
    for (const int set : disjointAmong(sets, {}, 4))
        disjoint.tints.push_back({sets[set].cells, partRole(disjoint.tints.size())});
    const auto proof = [] {
        return tr("Thousands of puzzles with 17 givens are known. In 2012, McGuire, Tugemann and Civario had computers "
                  "try every way of hitting the sets with 16, in each of the 5,472,730,538 really different solutions. "
                  "None worked. On the Create page you can run that search on any solution.");
    };
    return {telling(ideaTitle, ideaOf(lesson), Scene(solved),
                    {.tints = {{sets.at(0).cells, Role::Guess}}, .rings = {{sets.front().cells, Role::Guess}}}),
            telling(QT_TRANSLATE_NOOP("Screens", "Hitting them all"), spottingOf(lesson), Scene(solved), disjoint),
            screenOf<Hitting>(solvedFrom(bankOf("rules").at(0))),
            telling(QT_TRANSLATE_NOOP("Screens", "Sixteen is too few"), proof, Scene(solved))};
}

} // namespace pasapas
