#include "ui/print/sheet_sets.h"

#include "core/explain/boards.h"
#include "core/setter/equivalence.h"
#include "core/setter/methods.h"
#include "ui/print/tree_exercise.h"

#include <set>

namespace pasapas {

QString NoPuzzles::whyNone(const PuzzleSpec& spec)
{
    const auto obstacle = spec.technique || !spec.methods.empty() ? obstacleTo(spec) : std::nullopt;
    if (!obstacle)
        return {};
    const QString last = spec.guesses ? Names::event(EventKind::Backtrack)
                                      : Names::technique(spec.technique ? *spec.technique : spec.methods.back());
    switch (*obstacle) {
    //: %1 is a technique.
    case Obstacle::Covered:
        return tr("No puzzle needs “%1” after the other methods: they find all that it does.").arg(last);
    case Obstacle::TooSmall:
        //: %1 is a technique, and %2 reads "4×4".
        return tr("No such %2 puzzle needs “%1” after the other methods. Choose a larger board, or fewer methods.")
            .arg(last, Boards::size(spec.variant.size));
    case Obstacle::NoBoxes: return tr("“%1” needs a board with boxes.").arg(last);
    case Obstacle::NoSums: return tr("“%1” needs a board with sums, such as a killer.").arg(last);
    case Obstacle::NoClues: return tr("“%1” needs a board with modern clues, such as arrows or dots.").arg(last);
    case Obstacle::OnlySums: return tr("A magic square is solved by its sums, and none of those methods uses them.");
    }
    return {};
}

QString NoPuzzles::notFoundIn(std::chrono::seconds patience)
{
    return tr("No puzzle that needs that technique was found in %1 s.").arg(patience.count());
}

std::optional<std::chrono::seconds> patienceFor(const PuzzleSpec& spec)
{
    return spec.technique || !spec.methods.empty() ? std::optional(worksheetPatience) : std::nullopt;
}

std::vector<Sheet> newSheets(const PuzzleSpec& spec, int count, std::uint64_t seed, const std::stop_token& stop,
                             std::optional<std::chrono::seconds> patience, std::atomic<int>* made)
{
    std::vector<Sheet> sheets;
    for (Random seeds(seed); count > 0; --count) {
        Random random(seeds.next());
        auto puzzle =
            generate(spec, random, stop, patience ? std::chrono::steady_clock::now() + *patience : Deadline::max());
        if (!puzzle)
            break;
        sheets.push_back({std::move(*puzzle)});
        if (made != nullptr)
            ++*made;
    }
    return sheets;
}

std::vector<Sheet> newTreeSheets(const PuzzleSpec& spec, int count, std::uint64_t seed, const std::stop_token& stop,
                                 std::atomic<int>* made)
{

    std::vector<Sheet> sheets;
    Random random(seed);
    for (auto deadline = std::chrono::steady_clock::now() + worksheetPatience;
         std::ssize(sheets) < count && std::chrono::steady_clock::now() < deadline;) {
        auto puzzle = generate(spec, random, stop, deadline);
        if (!puzzle || stop.stop_requested())
            break;
        puzzle = TreeExercise::suited(*puzzle, random);
        if (!puzzle)
            continue;
        sheets.push_back({std::move(*puzzle)});
        deadline = std::chrono::steady_clock::now() + worksheetPatience;
        if (made != nullptr)
            ++*made;
    }
    return sheets;
}

std::vector<Sheet> classSet(const Puzzle& puzzle, int pupils, std::uint64_t seed)
{
    constexpr int triesForEach = 50;
    std::vector<Sheet> sheets;
    std::set<std::string> given{puzzle.line()};
    Random random(seed);
    for (int tries = canTransform(puzzle) ? pupils * triesForEach : 0; tries > 0 && std::ssize(sheets) < pupils;
         --tries)
        if (Puzzle disguised = Transformation::random(*puzzle.rules, random).appliedTo(puzzle);
            given.insert(disguised.line()).second)
            sheets.push_back({std::move(disguised)});
    return sheets;
}

} // namespace pasapas
