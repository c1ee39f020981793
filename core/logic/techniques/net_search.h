#pragma once

#include "core/logic/proof.h"
#include "core/logic/techniques/candidate_graph.h"

#include <functional>
#include <limits>

namespace pasapas {

/// Follows a supposition through singles and relations, always taking next the inference that is cheapest
/// together with all that it rests on, so that whatever it reaches has a small proof. This is Knuth's generalisation of
/// Dijkstra's algorithm, with a set of inferences in place of a path.
class NetSearch {
public:
    enum class Reach : std::uint8_t {
        Pairs,    ///< Premises of two options alone, so that each digit follows from one other.
        OneDigit, ///< The places of the supposed digit alone.
        Everything,
    };

    /// That a candidate, by its number in the graph, is placed or ruled out, and what it takes to show that.
    struct Consequence {
        int candidate = 0;
        bool placed = false;
        int cost = 0;
    };

    static constexpr int unbounded = std::numeric_limits<int>::max() / 4;

    /// The position must outlive the search.
    explicit NetSearch(const Position& position, Reach reach = Reach::Everything);

    const CandidateGraph& graph() const { return graph_; }
    /// Makes premises dearer, by what it took to bring them to the options that they have.
    void surcharge(const std::function<int(const Premise&)>& extra);
    int weightOf(int premise) const { return weights_[premise]; }

    /// Follows a candidate, or the position as it stands, as far as a cost. Returns that of the dead end, if it meets
    /// one.
    std::optional<int> follow(std::optional<Candidate> supposed, int bound);

    /// How much choice a candidate leaves once it is followed to the end.
    int freedomAfter(Candidate supposed);

    // These speak of the latest follow().
    /// The lines to its dead end, and the dead end.
    std::pair<Proof, Premise> deadEnd() const;
    /// The premises of those alone.
    std::vector<Premise> premisesUsed() const;
    std::vector<Consequence> consequences() const;
    /// If it ran its course with no dead end, the candidates that it placed, which lead to none either.
    std::vector<int> harmless() const;
    Proof proofOf(int candidate) const;

private:
    static constexpr int mostInferences = maxCells;
    static constexpr std::int16_t open = -1;
    /// The inferences are numbered as cells are, so that the same sets serve.
    using Inferences = CellSet;

    struct Inference {
        int premise = -1; ///< None for the supposition.
        int placed = -1;  ///< None for a relation's removals.
        int weight = 0;
        int cost = 0;
        Inferences proof{};
    };
    struct Pending {
        int cost;
        int premise;
    };

    /// The premises of the graph come first, and then the relations.
    int firstRelation() const { return static_cast<int>(graph_.premises.size()); }
    const Relation& relationAt(int premise) const
    {
        return position_.rules().relation(static_cast<RelationId>(premise - firstRelation()));
    }
    Premise premiseAt(int premise) const;
    void indexRelations();
    /// Calls `visit` with the inference that settled each of the premise's options that is no longer open.
    template <typename Visit>
    void forEachCause(int premise, Visit visit) const;
    Inference inferenceFrom(int premise) const;
    int record(Inference inference);
    void place(Inference inference, int candidate);
    void strike(int candidate, int by);
    void touchRelations(int candidate);
    void weighTouched();

    void followRelation(int premise);
    void strikeAll(const Inference& inference, const std::vector<Candidate>& removals);
    Proof linesOf(const Inferences& proof) const;
    Step stepOf(int number) const;

    const Position& position_;
    CandidateGraph graph_;
    Reach reach_;
    std::vector<int> weights_;
    std::vector<int> singles_; ///< Premises that had one option before anything was supposed.
    CandidateGraph::Lists relationOptions_;
    std::vector<std::vector<int>> relationsOfCell_;

    Digit digit_;
    std::vector<std::uint8_t> counts_;
    std::vector<std::int16_t> settledBy_;
    std::optional<Position> now_; ///< Kept only where there are relations.
    std::vector<bool> changed_;
    std::vector<Inference> inferences_;
    std::vector<int> touched_;
    std::vector<Pending> pending_;
    Inference deadEnd_;
};

} // namespace pasapas
