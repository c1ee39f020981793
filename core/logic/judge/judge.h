#pragma once

#include "core/board/budget.h"
#include "core/logic/judge/reasoning.h"
#include "core/logic/step.h"

// The judge reads a player's own reasoning. It checks each piece where the player can check it too, so that a fault has
// a reason on the board, and makes an ordinary Step of what holds, which the verifier and the tellers take as any
// other.
namespace pasapas {

struct Misstep {
    enum class Kind : std::uint8_t {
        Absent,      ///< `from` is no candidate.
        MoreOptions, ///< The premises have the extras too.
        NoTie,       ///< No house or cell makes the link strong.
        NoSet,       ///< The cells are no almost locked set.
        PartOfSet,   ///< The set has the extras too, for the digits of its ends.
        BothCanHold, ///< The link is not weak.
        NotInTurn,   ///< It is of the same kind as the link before.
        NoStrongLink,
        Forks, ///< At `from`.
        TooLong,
        SameColour,
        Untied, ///< No strong link gives `from` its colour.
        NotTwoColours,
        NoPattern,
    };

    Kind kind{};
    int link = 0; ///< In a chain, from 1.
    Node from{};
    Node to{};
    std::vector<Premise> premises{};
    std::vector<Candidate> extras{};
    CellSet cells{};
};

struct Judgement {
    enum class Subject : std::uint8_t { Chain, Colouring, Pattern };

    Subject subject{};
    std::optional<Misstep> misstep{};
    /// With no misstep, all that it proves, which may be nothing. A pattern that is nearly there has its name here too.
    Step step{};
    std::vector<Link> links{};          ///< The strong links of a chain, as far as it holds.
    bool trimmed = false;               ///< A link at one end counted as weak, and was left out.
    std::vector<Candidate> unfounded{}; ///< Conclusions that the player states and the chain does not give.

    bool proves() const { return !misstep && (!step.placements.empty() || !step.removals.empty()); }
};

Judgement judge(const Position& position, const Reasoning& reasoning, const Budget& budget = {});

/// How a sound chain that proves nothing could.
struct Nudge {
    enum class Kind : std::uint8_t { None, Shorten, Lengthen };

    Kind kind{};
    Node end{};   ///< Where to go on from; or one end of the part that is enough,
    Node other{}; ///< and its other end.
    Link next{};
    int linksToGo = 0; ///< Strong ones.
};

Nudge nudgeFor(const Position& position, const std::vector<Link>& links);

/// Whether two steps choose among the same options, whichever houses they name for them.
bool argueAlike(const Position& position, const Step& one, const Step& other);
/// Whether the empty ones among some cells are those that a person would point to, to show that step.
bool showsPattern(const Position& position, const Step& step, const CellSet& cells);

} // namespace pasapas
