#include "core/logic/techniques/candidate_graph.h"

#include "core/board/budget.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace pasapas {

namespace {

int logarithmOf(int options)
{
    constexpr int scale = 10;
    static const auto table = [] {
        std::array<int, CandidateGraph::met + 1> logarithms{};
        // Whole numbers, so that every platform ranks positions alike.
        for (int count = 2; count <= maxDigits; ++count)
            logarithms[count] = static_cast<int>(std::lround(scale * std::log2(count)));
        return logarithms;
    }();
    return table[options];
}

/// A Zobrist key, by the finaliser of SplitMix64.
std::uint64_t zobristKey(Candidate candidate)
{
    std::uint64_t bits = (candidate.cell.index() * maxDigits + candidate.digit.value()) * 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30U) * 0xBF58476D1CE4E5B9U;
    return bits ^ bits >> 27U;
}

} // namespace

CandidateGraph::CandidateGraph(const Position& position)
{
    const Rules& rules = position.rules();
    Budget::count(500 * position.emptyCells().size());
    const auto addOption = [this](Candidate option) {
        options.add(numberOf(option));
        ++counts.back();
    };
    int count = 0;
    for (const Digit digit : rules.digits())
        count += position.places(digit).size();
    // A candidate is an option of its cell and of three houses, and clashes with a dozen others, give or take.
    constexpr int usualPremises = 4;
    constexpr int usualClashes = 14;
    candidates.reserve(count);
    premises.reserve(usualPremises * position.emptyCells().size());
    options.reserve(usualPremises * position.emptyCells().size(), usualPremises * count);
    meets.reserve(count, usualPremises * count);
    clashes.reserve(count, usualClashes * count);

    std::array<int, maxCells> ofCell{};
    for (const Cell cell : position.emptyCells()) {
        ofCell[cell.index()] = static_cast<int>(premises.size());
        premises.emplace_back(CellPremise{cell});
        counts.push_back(0);
        for (const Digit digit : position.candidates(cell)) {
            numbers_[cell.index()][digit.index()] = static_cast<std::uint16_t>(candidates.size());
            addOption(candidates.emplace_back(Candidate{cell, digit}));
        }
        options.close();
    }
    std::array<std::array<int, maxDigits>, maxHouses> ofHouse{};
    for (const House& house : rules.houses())
        for (const Digit digit : position.missing(house)) {
            ofHouse[house.index()][digit.index()] = static_cast<int>(premises.size());
            premises.emplace_back(HousePremise{house.id, digit});
            counts.push_back(0);
            for (const Cell cell : position.places(house, digit))
                addOption({cell, digit});
            options.close();
        }
    for (const auto [cell, digit] : candidates) {
        meets.add(ofCell[cell.index()]);
        for (const HouseId house : rules.housesOf(cell))
            meets.add(ofHouse[static_cast<int>(house)][digit.index()]);
        meets.close();
        for (const Digit other : position.candidates(cell).without(digit))
            clashes.add(numberOf({cell, other}));
        for (const Cell peer : position.places(digit) & rules.peers(cell))
            clashes.add(numberOf({peer, digit}));
        clashes.close();
    }
}

int CandidateGraph::freedomOf(const std::vector<std::uint8_t>& counts)
{
    int freedom = 0;
    for (const int count : counts)
        freedom += logarithmOf(count);
    return freedom;
}

CandidateGraph::Outlook CandidateGraph::outlook(std::span<const Candidate> placements,
                                                std::span<const Candidate> removals) const
{
    Budget::count(8 * std::ssize(candidates));
    Outlook outlook;
    std::vector<std::uint8_t> left = counts;
    std::vector<std::uint8_t> gone(candidates.size());
    std::vector<int> singles;
    const auto strike = [&](int candidate) {
        if (std::exchange(gone[candidate], 1) == 0)
            for (const int premise : meets[candidate])
                if (--left[premise] <= 1)
                    singles.push_back(premise);
    };
    const auto place = [&](int candidate) {
        ++outlook.placed;
        gone[candidate] = 1;
        for (const int premise : meets[candidate])
            left[premise] = met;
        for (const int other : clashes[candidate])
            strike(other);
    };
    for (const Candidate placed : placements)
        place(numberOf(placed));
    for (const Candidate removed : removals)
        strike(numberOf(removed));
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is walked.
    for (std::size_t next = 0; next < singles.size(); ++next) {
        const int premise = singles[next];
        if (left[premise] == 0)
            return {.deadEnd = true, .placed = outlook.placed};
        if (left[premise] == 1)
            place(*std::ranges::find(options[premise], 0, [&gone](int option) { return gone[option]; }));
    }
    outlook.freedom = freedomOf(left);
    for (std::size_t index = 0; index < candidates.size(); ++index)
        if (gone[index] == 0)
            outlook.key ^= zobristKey(candidates[index]);
    return outlook;
}

} // namespace pasapas
