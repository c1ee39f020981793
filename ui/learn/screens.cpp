#include "ui/learn/screens.h"

#include "core/board/kinds/kinds.h"
#include "core/explain/kinds.h"
#include "core/learn/bank.h"
#include "core/learn/cues.h"
#include "core/learn/primer.h"
#include "core/logic/finder.h"
#include "core/logic/grading.h"
#include "core/search/solver.h"
#include "ui/learn/first_activities.h"
#include "ui/learn/search_activities.h"
#include "ui/learn/solve_activity.h"
#include "ui/learn/tour.h"

namespace pasapas {

namespace {

template <typename Kind, typename... Parts>
Screens::Maker screenOf(Parts... parts)
{
    return [parts...] { return std::make_unique<Kind>(parts...); };
}

Puzzle solvedFrom(const Exercise& exercise)
{
    return {exercise.puzzle.rules, findSolutions(exercise.puzzle).first};
}

/// Gives more digits until there is always a house with one empty cell, which is all that the first lesson teaches.
Exercise withFullHousesOnly(Exercise exercise, const Grid& solution)
{
    for (;;) {
        Position ahead = exercise.position;
        deduceAll(ahead, std::array{Technique::FullHouse});
        if (ahead.full())
            return exercise;
        const Cell cell = ahead.emptyCells().first();
        exercise.puzzle.givens.set(cell, solution[cell]);
        exercise.position.place({cell, solution[cell]});
    }
}

} // namespace

Screens::Maker Screens::rule(const Lesson& lesson, const Scene& scene, const Highlights& highlights)
{
    return screenOf<ReadActivity>([=, &lesson](Notation notation) {
        const Composer composer(*scene.rules, notation);
        return Activity::Showing{{.title = tr("To remember"),
                                  .text = composer.sentence(Lessons::idea(lesson)),
                                  .highlights = highlights,
                                  .conclusion = composer.sentence(Lessons::spotting(lesson))},
                                 scene};
    });
}

Screens::Maker Screens::ruleOf(const Lesson& lesson, const Exercise& exercise, const Step& step)
{
    return screenOf<ReadActivity>([=, &lesson](Notation notation) {
        const Composer composer(*exercise.puzzle.rules, notation);
        Explanation told = explain(step, Trail(exercise.position), {notation});
        //: %1 is a technique.
        told.title = tr("Its name: %1").arg(told.title);
        told.text = composer.sentence(Lessons::idea(step, *exercise.puzzle.rules));
        told.conclusion = composer.sentence(Lessons::spotting(lesson));
        std::vector<Text> others;
        for (const Technique other : lesson.techniques)
            if (other != step.technique)
                others.emplace_back(Names::technique(other));
        if (!others.empty())
            told.conclusion += composer.sentence(tr("The list beside the title has more of this family: {others}."),
                                                 {{"others", others}});
        told.links.clear();
        told.highlights.numbers.clear();
        return Activity::Showing{told, sceneOf(exercise, step.technique)};
    });
}

std::vector<Screens::Maker> Screens::of(const Lesson& lesson, Technique featured)
{
    return lesson.is("rules")                                             ? ofRules(lesson)
           : lesson.is("notes")                                           ? ofNotes(lesson)
           : lesson.is("backtracking")                                    ? ofBacktracking(lesson)
           : lesson.level == Level::Variants && lesson.techniques.empty() ? ofVariant(lesson)
           : lesson.is("seventeen")                                       ? ofSeventeen(lesson)
                                                                          : ofTechnique(lesson, featured);
}

std::vector<Screens::Maker> Screens::ofTechnique(const Lesson& lesson, Technique technique)
{
    const std::vector<Exercise> bank = bankOf(keyOf(technique));
    const Exercise& first = bank.at(0);
    const Step step = findFirst(first.position, {&technique, 1}).value();
    const auto script = [step, trail = Trail(first.position)](Notation notation) {
        return Cues(step, trail, notation).script();
    };
    std::vector<Maker> screens{screenOf<Tour>(sceneOf(first, technique), script),
                               screenOf<SolveActivity>(technique, bank.at(1), SolveActivity::Occasion::Lesson),
                               ruleOf(lesson, first, step)};
    if (technique == Technique::CrossHatch)
        screens.insert(screens.begin() + 1, screenOf<MarkActivity>(first));
    return screens;
}

std::vector<Screens::Maker> Screens::ofRules(const Lesson& lesson)
{
    const Exercise exercise = bankOf("rules").at(0);
    const Rules& rules = *exercise.puzzle.rules;
    const Puzzle solved = solvedFrom(exercise);
    const Puzzle nearly = Primer::nearlySolved(solved);
    return {
        screenOf<Tour>(Scene(nearly), [nearly](Notation notation) { return Primer::rules(nearly, notation); }),
        screenOf<Tour>(Scene(solved), [solved](Notation notation) { return Primer::names(*solved.rules, notation); }),
        screenOf<CompleteActivity>(withFullHousesOnly(exercise, solved.givens)),
        rule(lesson, Scene(exercise.puzzle, solved.givens),
             {.houses = {rules.houseOf(Cell(), HouseKind::Row)->id, rules.houseOf(Cell(), HouseKind::Column)->id,
                         rules.houseOf(rules.cellAt(3, 3), HouseKind::Box)->id}})};
}

std::vector<Screens::Maker> Screens::ofNotes(const Lesson& lesson)
{
    const Exercise exercise = bankOf(keyOf(Technique::BasicFiller)).at(3);
    const Scene bare(exercise.puzzle, exercise.position.grid());
    Scene noted = bare;
    noted.showCandidates(exercise.position);
    return {screenOf<Tour>(bare, [exercise](Notation notation) { return Primer::notes(exercise.position, notation); }),
            rule(lesson, noted)};
}

std::vector<Screens::Maker> Screens::ofBacktracking(const Lesson& lesson)
{
    const Exercise stuck = bankOf("guessing").at(0);
    Scene scene(stuck.puzzle, stuck.position.grid());
    scene.showCandidates(stuck.position);
    Highlights pairs;
    for (const Cell cell : stuck.position.cellsWithCandidates(2))
        pairs.frames.push_back({{cell}, Role::Row});
    const auto script = [step = Primer::shortestWrongGuess(stuck.position), trail = Trail(stuck.position)](
                            Notation notation) { return Cues(step, trail, notation).backtracking(); };
    Random random(1);
    return {screenOf<Tour>(scene, script), screenOf<GuessActivity>(stuck.disguised(random)),
            screenOf<CostActivity>(bankOf("cost")), rule(lesson, scene, pairs)};
}

std::vector<Screens::Maker> Screens::ofVariant(const Lesson& lesson)
{
    const std::vector<Exercise> bank = bankOf(std::string("variant-") + lesson.key);
    const Exercise& first = bank.at(0);
    const Rules& rules = *first.puzzle.rules;
    const bool bySight = rules.relations().empty();
    const Technique technique = bySight ? Technique::BasicFiller : Technique::RuleLimit;
    const Scene scene = sceneOf(first, technique);
    const auto script = [=](Notation notation) {
        return bySight
                   ? Primer::sight(first.position, notation)
                   : Cues(findFirst(first.position, {&technique, 1}).value(), Trail(first.position), notation).script();
    };
    const auto summary = [scene, &lesson](Notation notation) {
        const Composer composer(*scene.rules, notation);
        Activity::Showing showing{
            {.title = tr("To remember"),
             .text = composer.sentence(Lessons::idea(lesson)) + composer.sentence(Lessons::spotting(lesson))},
            scene};
        for (const ConstraintKind* kind : kinds::all())
            if (lesson.is(kind->lesson) && !scene.rules->plan().has(*kind))
                showing.told.conclusion += Kinds::rule(*kind, Plan().size);
        if (!showing.told.conclusion.empty())
            showing.told.conclusion = Text(tr("Other rules are of the same family.")) + showing.told.conclusion;
        return showing;
    };
    return {screenOf<Tour>(scene, script),
            screenOf<SolveActivity>(technique, bank.at(1), SolveActivity::Occasion::Lesson),
            screenOf<ReadActivity>(summary)};
}

std::vector<Screens::Maker> Screens::ofSeventeen(const Lesson& lesson)
{
    const Puzzle small = solvedFrom(bankOf("rules").at(0));
    const Puzzle large = solvedFrom(bankOf("cost").back());
    const std::vector<Unavoidable> sets = findUnavoidable(large, 6);
    Highlights disjoint;
    for (const int set : disjointAmong(sets, {}, 4))
        disjoint.tints.push_back({sets[set].cells, partRole(disjoint.tints.size())});
    const auto script = [small, cells = findUnavoidable(small, 4).at(0).cells](Notation notation) {
        return Primer::unavoidable(small, cells, notation);
    };
    return {screenOf<Tour>(Scene(small), script), screenOf<HittingSetActivity>(small),
            rule(lesson, Scene(large), disjoint)};
}

} // namespace pasapas
