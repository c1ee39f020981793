#pragma once

#include "core/explain/inference_teller.h"
#include "core/learn/cue.h"
#include "core/logic/proof.h"

namespace pasapas {

/// Takes a step apart into the pieces that a learner can find one by one. Every cell, digit and house that the words
/// name comes from the step, so they cannot disagree with the board.
class Cues : public InferenceTeller {
    Q_DECLARE_TR_FUNCTIONS(Cues)

public:
    Cues(const Step& told, const Trail& before, Notation notation);

    /// The last cue ends with the step's conclusion.
    Script script() const;
    /// For a step that refutes one of a cell's two candidates by singles: the guess, its dead end and the way back.
    Script backtracking() const;

private:
    // In cues.cpp: the singles, and what all families share.
    Script ofFamily() const;
    Script fullHouse() const;
    Script hiddenSingle() const;
    Script basicFiller() const;
    /// The deep filler's picture, with the sets of just those other cells filled in.
    Picture setsOf(const CellSet& known) const;
    Cue unionCue(const CellSet& others) const;
    Text thatIs(Cell cell) const;
    Text holdsAlready(Cell cell) const;
    /// For a digit that is no candidate of the cell.
    Text whyNot(Candidate candidate) const;
    Text notIn(Cell cell, const std::vector<HouseId>& houses) const;
    /// The whole telling, which has every premise.
    View conclusion() const { return {whole_.whole(), whole_.highlights}; }
    /// Asks for any cell that the step changes.
    Cue outcome(const Text& question) const;

    // In pattern_cues.cpp.
    Script lockedDigit() const;
    Script nakedSubset() const;
    Script hiddenSubset() const;
    Script fish() const;
    Script sum() const;
    Script rule() const;
    Script rectangle() const;
    Script bug() const;
    Script colouring() const;
    Script sueDeCoq() const;
    Cue places(HousePremise premise, Role role = Role::True) const;
    /// Asks for the cells of some houses, outside the pattern, that still have some digits.
    Cue otherCells(const std::vector<HouseId>& houses, DigitSet digits, const CellSet& pattern) const;

    // In idea_cues.cpp.
    Script line() const;
    Script tally() const;
    Script unknown() const;

    // In chain_cues.cpp.
    Script chain() const;
    Script blossom() const;
    Script medusa() const;
    Script net() const;
    /// `lead` says why the link's first end is false.
    Cue linkCue(const Link& link, const Text& lead) const;
    /// What follows from a supposition, a single at a time, and then its dead end.
    Script followed(const Supposition& supposition) const;
    /// A digit that is supposed, with the notes of other cells that it rules out.
    static Highlights supposed(const Position& now, Candidate placed);
    Cue forced(const Position& now, const Premise& premise, Candidate placed) const;
    Cue deadEnd(const Position& now, const Premise& premise) const;
    /// The premise's house or cell, with the options struck that it has lost since the start.
    Highlights focusOn(const Position& now, const Premise& premise) const;

    Explanation whole_;
};

} // namespace pasapas
