#pragma once

#include "core/logic/event.h"

namespace pasapas {

/// Lines in the order that they are read. Each holds in the position that those before it leave.
using Proof = std::vector<Line>;

/// The candidate leads to a dead end, so it goes.
struct Supposition {
    Candidate supposed;
    Proof inside;
    Premise deadEnd;

    friend bool operator==(const Supposition&, const Supposition&);
};

/// Every option of the premise leads to the conclusions, by singles and sums alone, so they hold.
struct Cases {
    struct Case {
        Candidate option;
        Proof inside;

        friend bool operator==(const Case&, const Case&);
    };

    Premise premise;
    std::vector<Case> cases;
    std::vector<Candidate> placements{};
    std::vector<Candidate> removals{};

    friend bool operator==(const Cases&, const Cases&) = default;
};

struct Line {
    /// Among the needs, it stands for the supposition or the case that the line is in.
    static constexpr int assumption = -1;

    std::variant<Step, Supposition, Cases> argument;
    std::vector<int> needs{}; ///< The earlier lines of its own proof that it rests on, in order. See trim.h.

    friend bool operator==(const Line&, const Line&) = default;
};

std::span<const Candidate> placementsOf(const Line& line);
std::span<const Candidate> removalsOf(const Line& line);
void apply(const Line& line, Position& position);
void applyAll(const Proof& proof, Position& position);
/// The position under a supposition, where the puzzle is no longer known to have one solution.
Position supposing(Position position, Candidate candidate);

/// A step as a line. A net is unfolded.
Line lineOf(Step step);
/// A line as one step. None for a supposition with advanced patterns or other suppositions inside, or one too long.
std::optional<Step> folded(Line line);

enum class Suppositions : std::uint8_t {
    Folded,   ///< Into one step each, where they can be.
    Unfolded, ///< The outermost ones always as a guess, what follows, a dead end and a backtrack.
};

/// The flat view of a proof.
std::vector<Event> eventsOf(const Proof& proof, Suppositions form = Suppositions::Folded);

} // namespace pasapas
