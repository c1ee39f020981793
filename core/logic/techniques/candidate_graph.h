#pragma once

#include "core/logic/step.h"

#include <span>

namespace pasapas {

/// The open candidates and the unmet premises of a position, numbered densely, for searches that follow singles
/// thousands of times over. This is the position as an exact cover problem.
class CandidateGraph {
public:
    /// Lists of numbers, end to end (compressed sparse rows).
    class Lists {
    public:
        std::span<const std::uint16_t> operator[](int index) const
        {
            return {items_.data() + starts_[index], items_.data() + starts_[index + 1]};
        }
        void reserve(int lists, int items)
        {
            starts_.reserve(lists + 1);
            items_.reserve(items);
        }
        void add(int item) { items_.push_back(static_cast<std::uint16_t>(item)); }
        void close() { starts_.push_back(static_cast<int>(items_.size())); }

    private:
        std::vector<std::uint16_t> items_;
        std::vector<int> starts_{0};
    };

    /// The count of options of a premise that is met: more than it can ever lose.
    static constexpr std::uint8_t met = 100;

    explicit CandidateGraph(const Position& position);

    /// Of a candidate that is open.
    int numberOf(Candidate candidate) const { return numbers_[candidate.cell.index()][candidate.digit.index()]; }

    /// What the singles make of some conclusions.
    struct Outlook {
        bool deadEnd = false;
        int placed = 0;
        int freedom = 0; ///< How much choice is left, as the logarithm of the options of every premise. 0 if full.
        std::uint64_t key = 0; ///< The same for the same position, however it is reached.
    };
    static int freedomOf(const std::vector<std::uint8_t>& counts);
    Outlook outlook(std::span<const Candidate> placements, std::span<const Candidate> removals) const;

    std::vector<Candidate> candidates;
    std::vector<Premise> premises;    ///< The cells, then each house's digits.
    std::vector<std::uint8_t> counts; ///< Of each premise's options.
    Lists options;                    ///< Of each premise.
    Lists meets;                      ///< For each candidate, the premises that it is an option of: its cell first.
    Lists clashes;                    ///< For each candidate, the others of its cell, then those of its peers.

private:
    std::array<std::array<std::uint16_t, maxDigits>, maxCells> numbers_{};
};

} // namespace pasapas
