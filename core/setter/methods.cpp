#include "core/setter/methods.h"

#include "core/logic/grading.h"

#include <algorithm>

namespace pasapas {
namespace {

/// One pattern in its sizes, from 1 to 4.
using PatternSizes = std::array<Technique, 4>;

/// In a house of n cells, a naked set of k is a hidden set of n - k at most, and the other way round. A fish in k rows
/// is likewise one in the other columns.
bool hasItsComplements(Technique last, std::span<const Technique> earlier, int size)
{
    using enum Technique;
    constexpr PatternSizes naked{BasicFiller, NakedPair, NakedTriple, NakedQuad};
    constexpr PatternSizes hidden{DeepFiller, HiddenPair, HiddenTriple, HiddenQuad};
    constexpr PatternSizes fish{DeepFiller, XWing, Swordfish, Jellyfish};
    const auto known = [earlier](Technique technique) { return std::ranges::count(earlier, technique) > 0; };
    return std::ranges::any_of(std::array{std::pair(naked, hidden), std::pair(hidden, naked), std::pair(fish, fish)},
                               [&](const auto& pair) {
                                   const auto order = std::ranges::find(pair.first, last) - pair.first.begin() + 1;
                                   const auto rest = std::max<std::ptrdiff_t>(size - order, 0);
                                   return order >= 2 && order <= 4 && rest <= 4 &&
                                          std::all_of(pair.second.begin(), pair.second.begin() + rest, known);
                               });
}

bool isCovered(Technique last, std::span<const Technique> earlier)
{
    using enum Technique;
    const auto known = [earlier](Technique technique) { return std::ranges::count(earlier, technique) > 0; };
    return known(last) || ((last == FullHouse || last == CrossHatch) && known(DeepFiller)) ||
           (last == FullHouse && known(BasicFiller));
}

std::optional<Obstacle> lackOf(Technique last, const Variant& variant)
{
    const bool crosses = last == Technique::Pointing || last == Technique::Claiming;
    if (usesSums(last) && !variant.killer && !variant.magic)
        return Obstacle::NoSums;
    if (usesRules(last) && (variant.genre == nullptr || variant.genre->uses.front()->layout == Layout::Board))
        return Obstacle::NoClues;
    if (isIdea(last) && !variant.suitsIdea(last))
        return Obstacle::NoClues;
    if (variant.latin && !variant.jigsaw && (last == Technique::CrossHatch || (crosses && !variant.diagonal)))
        return Obstacle::NoBoxes;
    return std::nullopt;
}

} // namespace

bool isSolvedBy(const Puzzle& puzzle, std::span<const Technique> techniques, const std::stop_token& stop)
{
    Position position = properStart(puzzle);
    deduceAll(position, techniques, stop);
    return position.full();
}

std::optional<Obstacle> obstacleTo(const PuzzleSpec& spec)
{
    assert(spec.technique || !spec.methods.empty());
    PuzzleSpec asked = spec;
    if (const auto technique = std::exchange(asked.technique, std::nullopt))
        asked.methods = deductionsUpTo(*technique);
    const Technique last = asked.methods.back();
    const auto earlier = std::span(asked.methods).first(asked.methods.size() - 1);
    if (!spec.guesses) {
        if (const auto lack = lackOf(last, spec.variant))
            return lack;
        if (isCovered(last, earlier))
            return Obstacle::Covered;
        if (hasItsComplements(last, earlier, spec.variant.size))
            return Obstacle::TooSmall;
    }
    if (spec.variant.magic)
        return std::ranges::any_of(asked.methods, usesSums) ? std::nullopt : std::optional(Obstacle::OnlySums);
    if (spec.variant.size > 4)
        return std::nullopt;
    // The smallest boards have so few different puzzles that what these tries miss is not worth waiting for.
    constexpr int tries = 600;
    Random random(1);
    for (int tried = 0; tried < tries; ++tried)
        if (tryForMethods(asked, random))
            return std::nullopt;
    return Obstacle::TooSmall;
}

} // namespace pasapas
