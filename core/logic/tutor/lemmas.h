#pragma once

#include "core/logic/tutor/goal.h"

namespace pasapas {

/// The cheapest way found so far to place or to rule out each candidate of a position, and the cheapest proof of a goal
/// that those make up. A lemma costs its own line and, once each, those of all the lemmas that it rests on.
class Lemmas {
public:
    static constexpr int none = 1 << 28;

    /// It draws only those singles, and keeps only a proof that costs less than the bound.
    Lemmas(const Position& start, const Goal& goal, std::vector<Technique> singles, int bound);

    const Proof& best() const { return best_; }
    /// What the best proof costs, or the bound that it began with.
    int bound() const { return bound_; }
    /// What it costs to rule a candidate out, or `none`.
    int costOfRemoving(Candidate candidate) const;
    /// What it costs to bring a premise to the options that it has now.
    int costOfReaching(const Position& now, const Premise& premise) const;
    /// Whether a line that costs at least so much could be the cheapest way to its conclusion.
    bool couldImprove(Candidate concluded, bool places, int cost) const;

    /// Takes note of a line that holds in `now`, which is the start with some lemmas applied.
    void offer(const Position& now, Line line);
    /// Draws every single that the lemmas allow.
    void drawSingles();
    /// Applies the cheapest lemmas that `now` lacks, and those not much dearer. Returns the least that one of them
    /// costs; `none` if no lemma is left that could lead to a better proof.
    int advance(Position& now, int atLeast) const;

private:
    struct Lemma {
        Line line;
        int own = 0;
        int total = 0;
        std::vector<int> support{}; ///< In order, itself last.
    };

    static int slotOf(Candidate candidate) { return candidate.cell.index() * maxDigits + candidate.digit.index(); }
    int totalOf(int lemma) const { return lemma >= 0 ? lemmas_[lemma].total : none; }
    /// Adds all that some lemmas rest on to them, and returns what they cost together.
    int close(std::vector<int>& support) const;
    void add(Line line, int own, std::vector<int> support);
    void consider(const Lemma& last);

    const Position& start_;
    Goal goal_;
    std::vector<Technique> singles_;
    std::vector<Lemma> lemmas_;
    std::vector<int> removers_; ///< For each candidate its cheapest lemma, or -1.
    std::vector<int> placers_;
    Proof best_;
    int bound_;
};

} // namespace pasapas
