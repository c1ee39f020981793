#include "core/setter/generator.h"

#include "core/logic/grading.h"
#include "core/logic/rating.h"
#include "core/search/solver.h"
#include "core/setter/drawing.h"
#include "core/setter/killer.h"
#include "core/setter/methods.h"

#include <algorithm>

namespace pasapas {
namespace {

Grade gradeWanted(const PuzzleSpec& spec)
{
    return spec.technique ? gradeOf(*spec.technique) : spec.grade;
}

/// The gentle grades keep more givens than they need, so that there is always more than one way on.
int fewestGivens(const PuzzleSpec& spec, const Rules& rules)
{
    if (!spec.methods.empty())
        return 0;
    // Among a genre's constraints, or a setter's, so many would leave them nothing to do.
    if ((spec.variant.genre != nullptr || !Variant::namesAllOf(rules.plan())) && gradeWanted(spec) > Grade::Easy)
        return gradeWanted(spec) == Grade::Medium ? rules.cellCount() / 7 : 0;
    const int percent = spec.technique == Technique::FullHouse                   ? 75
                        : gradeWanted(spec) == Grade::Easy                       ? 45
                        : gradeWanted(spec) == Grade::Medium && rules.size() > 4 ? 35
                                                                                 : 0;
    return rules.cellCount() * percent / 100;
}

/// Blanks cells in random order, those that are `bare` first, keeping each change that `keeps` allows.
template <typename Keeps>
void dig(const PuzzleSpec& spec, Puzzle& puzzle, Random& random, Keeps keeps, const CellSet& bare = {})
{
    std::vector<CellSet> sets = orbits(*puzzle.rules, spec.symmetry);
    random.shuffle(sets);
    std::ranges::stable_partition(sets, [&bare](const CellSet& cells) { return cells.intersects(bare); });
    int givens = puzzle.givens.filled().size();
    for (const CellSet& cells : sets) {
        if (givens - cells.size() < fewestGivens(spec, *puzzle.rules) || !puzzle.givens.at(cells.first()) ||
            cells.intersects(spec.kept))
            continue;
        Puzzle sparser = puzzle;
        for (const Cell cell : cells)
            sparser.givens.set(cell, std::nullopt);
        if (keeps(sparser)) {
            puzzle = std::move(sparser);
            givens -= cells.size();
        }
    }
}

CellSet cellsToLeaveBare(const PuzzleSpec& spec, Random& random)
{
    // In a house with fewer than nine empty cells, the rest of a hidden quad is a naked set, and easier.
    const std::vector<House>& houses = Rules::classic()->houses();
    return spec.technique == Technique::HiddenQuad ? houses[random.below(static_cast<int>(houses.size()))].cells
                                                   : CellSet();
}

bool isProper(const Puzzle& puzzle)
{
    return (puzzle.rules->isClassic() ? findSolutions(puzzle) : findSolutionsQuickly(puzzle.start())).unique();
}

/// On other boards a minimal puzzle is seldom of the grade wanted, and may be slow to prove. So this digs as far as the
/// gentle techniques reach, and from there only until the grade is right. Returns the grade reached.
Grade digToGrade(const PuzzleSpec& spec, Puzzle& puzzle, Random& random, const std::stop_token& stop)
{
    const Grade wanted = gradeWanted(spec);
    const std::vector<Technique> gentle = deductionsUpTo(std::min(wanted, Grade::Medium));
    dig(spec, puzzle, random, [&](const Puzzle& sparser) {
        Position position = sparser.start();
        deduceAll(position, gentle, stop);
        return position.full();
    });
    Grade reached = gradeOf(puzzle, stop);
    dig(spec, puzzle, random, [&](const Puzzle& sparser) {
        if (reached == wanted || wanted <= Grade::Medium || stop.stop_requested() || !isProper(sparser))
            return false;
        const Grade grade = gradeOf(sparser, stop);
        reached = grade <= wanted ? grade : reached;
        return grade <= wanted;
    });
    return reached;
}

/// Among many constraints, the last few givens take a puzzle from too easy to too hard. One constraint less is a
/// smaller step.
void dropConstraintsUntil(Grade wanted, Puzzle& puzzle, Random& random, const std::stop_token& stop)
{
    std::vector<Constraint> constraints = puzzle.rules->plan().constraints();
    random.shuffle(constraints);
    // Enough stay for it to be a puzzle of its kind.
    for (const Constraint& spare : std::span(constraints).first(constraints.size() / 2)) {
        Plan plan = puzzle.rules->plan();
        plan.removeIf([&spare](const Constraint& constraint) { return constraint == spare; });
        Puzzle sparser{Rules::of(plan), puzzle.givens};
        const Grade grade = gradeOf(sparser, stop);
        if (grade > wanted || !isProper(sparser))
            continue;
        puzzle = std::move(sparser);
        if (grade == wanted)
            return;
    }
}

/// A full grid on a board of the kind wanted, with its regions but without cages.
Puzzle solvedBoard(const Variant& variant, Random& random)
{
    Plan plan = variant.plan();
    Puzzle solved{Rules::of(plan)};
    solved.givens = randomSolution(solved.rules, random);
    // Each new solution allows new trades.
    constexpr int rounds = 6;
    for (int round = 0; variant.jigsaw && round < rounds; ++round) {
        bendRegions(plan, solved.givens, random);
        solved.rules = Rules::of(plan);
        solved.givens = findRandomSolution(Puzzle{solved.rules}.start(), random).value_or(solved.givens);
    }
    if (variant.genre != nullptr) {
        variant.genre->draw(plan, solved.givens, random);
        solved.rules = Rules::of(plan);
    }
    return solved;
}

/// The regions of a small jigsaw may wander back to where they began.
bool isUnbent(const Plan& plan, const Variant& variant)
{
    return variant.jigsaw && plan.regions == variant.plan().regions;
}

/// The techniques that a puzzle for one of them is tried with. A seed always gives the same puzzle, so the rare ones,
/// from Medusa on in `Technique`, take no part in the search for another.
std::vector<Technique> ladderTo(Technique wanted)
{
    std::vector<Technique> techniques = deductionsUpTo(wanted);
    if (wanted < Technique::Medusa)
        std::erase_if(techniques, [](Technique technique) { return technique >= Technique::Medusa; });
    return techniques;
}

/// A dug puzzle that is too hard has many neighbours with a few more givens, and each is another chance of a rare
/// technique for much less than a new grid costs.
std::optional<Puzzle> easedTo(Technique wanted, const Puzzle& dug, const Grid& solution, Symmetry symmetry,
                              const std::stop_token& stop)
{
    const std::vector<Technique> techniques = ladderTo(wanted);
    Position stuck = properStart(dug);
    const auto hardest = deduceAll(stuck, techniques, stop);
    if (stuck.full())
        return hardest == wanted ? std::optional(dug) : std::nullopt;
    for (const CellSet& cells : orbits(*dug.rules, symmetry)) {
        if (!cells.intersects(stuck.emptyCells()))
            continue;
        Puzzle eased = dug;
        Position ahead = stuck;
        for (const Cell cell : cells) {
            eased.givens.set(cell, solution[cell]);
            ahead.place({cell, solution[cell]});
        }
        // Going on from where it was stuck is a quick test; only the solve from the start is the real one.
        ahead.setUniqueGivens(eased.givens.filled());
        if ((deduceAll(ahead, techniques, stop) != wanted && hardest != wanted) || !ahead.full())
            continue;
        if (Position start = properStart(eased); deduceAll(start, techniques, stop) == wanted && start.full())
            return eased;
    }
    return std::nullopt;
}

/// The givens that a puzzle for some methods keeps if it can, so that a beginner has more than one way on.
int roomyGivens(const PuzzleSpec& spec, const Rules& rules)
{
    const bool oneSingle = spec.methods.size() == 1 && !spec.guesses;
    return !std::ranges::all_of(spec.methods, isSingle) ? 0 : rules.cellCount() * (oneSingle ? 45 : 35) / 100;
}

/// Every technique up to one, in order, is what `technique` asks for, and that has a quicker way to the rare ones.
bool isWholeLadder(const PuzzleSpec& spec)
{
    return !spec.guesses && spec.variant == Variant() && !isSingle(spec.methods.back()) &&
           (spec.methods == deductionsUpTo(spec.methods.back()) || spec.methods == ladderTo(spec.methods.back()));
}

std::optional<Puzzle> tryForRatings(PuzzleSpec spec, Random& random, const std::stop_token& stop)
{
    const auto [least, most] = spec.ratings.value();
    // Singles are rated 2.3 at most, and only a puzzle with givens to spare gets the lowest ratings.
    spec.grade = most <= 12 ? Grade::Easy : most <= 23 ? Grade::Medium : Grade::Hard;
    Puzzle puzzle = solvedBoard({}, random);
    dig(spec, puzzle, random, isProper);
    const int rating = rate(puzzle, stop).tenths;
    return rating >= least && rating <= most && !stop.stop_requested() ? std::optional(puzzle) : std::nullopt;
}

} // namespace

std::optional<Puzzle> tryForMethods(const PuzzleSpec& spec, Random& random, const std::stop_token& stop)
{
    assert(!spec.methods.empty());
    Puzzle puzzle = solvedBoard(spec.variant, random);
    if (spec.variant.killer) {
        // Cages of an easier grade would give way without the last method, even with no givens.
        const Grade grade = spec.guesses ? Grade::Hard : std::max(gradeOf(spec.methods.back()), Grade::Medium);
        puzzle.rules = makeKiller(puzzle, grade, random, stop).rules;
    }
    const auto tooFew = std::span(spec.methods).first(spec.methods.size() - (spec.guesses ? 0 : 1));
    const int roomy = roomyGivens(spec, *puzzle.rules);
    const auto isRoomy = [roomy](const Puzzle& some) { return some.givens.filled().size() >= roomy; };

    // The singles are quick, and take it to where a given less may call for the last method.
    std::vector<Technique> singles;
    std::ranges::copy_if(tooFew, std::back_inserter(singles), isSingle);
    dig(spec, puzzle, random,
        [&](const Puzzle& sparser) { return isRoomy(sparser) && isSolvedBy(sparser, singles, stop); });

    // What sound steps solve has one solution, but those from uniqueness are sound only then. On the classic board the
    // search is also the quicker way to say no.
    const bool searches =
        spec.guesses || puzzle.rules->isClassic() || std::ranges::any_of(spec.methods, assumesOneSolution);
    bool needed = false;
    dig(spec, puzzle, random, [&](const Puzzle& sparser) {
        // Past that point guesses would only nest deeper, and a large board's steps take long to find.
        const bool enough = spec.guesses || !isRoomy(sparser) || (roomy == 0 && puzzle.rules->size() > 9);
        if ((needed && enough) || stop.stop_requested() || (searches && !isProper(sparser)) ||
            (!spec.guesses && !isSolvedBy(sparser, spec.methods, stop)))
            return false;
        needed = needed || !isSolvedBy(sparser, tooFew, stop);
        return true;
    });
    return needed && !stop.stop_requested() && !isUnbent(puzzle.rules->plan(), spec.variant) ? std::optional(puzzle)
                                                                                             : std::nullopt;
}

Puzzle minimalPuzzleFor(Technique technique, Random& random)
{
    PuzzleSpec spec{.technique = technique};
    if (usesRules(technique))
        spec = {.grade = Grade::Expert,
                .variant = {.size = 6,
                            .genre = Genre::withWord(
                                std::array{"thermometer", "arrow", "kropki", "whisper", "renban"}[random.below(5)])}};
    else if (isIdea(technique))
        spec = {.grade = Grade::Extreme, .variant = Variant::toShow(technique)};
    Puzzle puzzle = solvedBoard(spec.variant, random);
    dig(spec, puzzle, random, isProper, cellsToLeaveBare(spec, random));
    return puzzle;
}

Grid randomSolution(const RulesPtr& rules, Random& random)
{
    Position position(rules, Grid(*rules));
    while (!rules->isClassic())
        if (const auto grid = findRandomSolution(position, random))
            return *grid;
    Grid witness(*rules);
    for (const Cell cell : rules->cells())
        while (position.emptyCells().contains(cell)) {
            const Candidate choice{cell, random.pick(position.candidates(cell))};
            Position next = position;
            next.place(choice);
            if (!witness.holds(choice)) {
                const Solutions solutions = findSolutions(next, 1);
                if (solutions.none()) {
                    position.remove(choice);
                    continue;
                }
                witness = solutions.first;
            }
            position = std::move(next);
        }
    return position.grid();
}

std::optional<Puzzle> withGivensAdded(const Puzzle& draft, PuzzleSpec spec, Random& random, const std::stop_token& stop,
                                      Deadline deadline)
{
    spec.kept = draft.givens.filled();
    std::optional<Puzzle> nearest;
    int least = 0;
    do {
        const auto drawn = findRandomSolution(draft.start(), random);
        const Solutions first = drawn ? Solutions{1, *drawn} : findSolutions(draft, 1, stop);
        if (first.count == 0)
            break;
        Puzzle puzzle = draft.withGivens(first.first);
        digToGrade(spec, puzzle, random, stop);
        const int miss = std::abs(static_cast<int>(gradeOf(puzzle, stop)) - static_cast<int>(spec.grade));
        if (!nearest || miss < least) {
            nearest = std::move(puzzle);
            least = miss;
        }
    } while (least > 0 && !stop.stop_requested() && std::chrono::steady_clock::now() < deadline);
    return stop.stop_requested() ? std::nullopt : nearest;
}

std::optional<Puzzle> generate(const PuzzleSpec& spec, Random& random, const std::stop_token& stop, Deadline deadline)
{
    if (!spec.methods.empty() && isWholeLadder(spec))
        return generate({.symmetry = spec.symmetry, .technique = spec.methods.back()}, random, stop, deadline);
    const std::vector<Grade> grades = spec.variant.grades();
    const auto goesOn = [&] { return !stop.stop_requested() && std::chrono::steady_clock::now() < deadline; };
    while (spec.ratings && goesOn())
        if (auto puzzle = tryForRatings(spec, random, stop))
            return puzzle;
    while (!spec.methods.empty() && !grades.empty() && goesOn())
        if (auto puzzle = tryForMethods(spec, random, stop))
            return puzzle;
    while (spec.methods.empty() && std::ranges::count(grades, gradeWanted(spec)) > 0 && goesOn()) {
        const Puzzle solved = solvedBoard(spec.variant, random);
        std::optional<Puzzle> puzzle = solved;
        if (spec.variant.killer)
            puzzle = makeKiller(solved, gradeWanted(spec), random, stop);
        else if (solved.rules->isClassic())
            dig(spec, *puzzle, random, isProper, cellsToLeaveBare(spec, random));
        else if (digToGrade(spec, *puzzle, random, stop) < gradeWanted(spec) && spec.variant.genre != nullptr)
            dropConstraintsUntil(gradeWanted(spec), *puzzle, random, stop);
        if (spec.technique)
            puzzle = easedTo(*spec.technique, *puzzle, solved.givens, spec.symmetry, stop);
        else if (gradeOf(*puzzle, stop) != spec.grade)
            puzzle.reset();
        if (puzzle && !stop.stop_requested() && !isUnbent(puzzle->rules->plan(), spec.variant))
            return puzzle;
    }
    return std::nullopt;
}

} // namespace pasapas
