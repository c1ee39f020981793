#pragma once

#include "core/logic/finder.h"

namespace pasapas {

/// Finds the shortest chains that some links make. Every kind of chain is this search over its own links.
class LinkGraph {
public:
    struct Shape {
        int leastLinks = 2;
        int mostLinks = 16;
        bool mixesDigits = false; ///< A cell may join two links, and the ends may be different digits.
        bool mayLoop = true;
    };

    explicit LinkGraph(const Position& position) : position_(position) { vertices_.reserve(maxCells); }

    /// Each serves in both directions. Of two between the same nodes, the one through fewer cells is kept.
    void add(const std::vector<Link>& links);
    /// Adds the links between every two digits of an almost locked set.
    void addSet(const CellSet& cells, DigitSet digits);

    /// The shortest chain; or, if the sink wants all, the shortest for each candidate that any can settle.
    std::vector<Step> search(const Shape& shape, const StepSink& sink);

private:
    class Search;

    struct Edge {
        int to;
        int reason; ///< An index into reasons_.
    };
    struct Reason {
        std::optional<HouseId> house;
        CellSet cells;
        int weight = 0;
    };
    struct Vertex {
        Node node;
        CellSet sees; ///< The places of its digit that it rules out.
        int cell;     ///< Its one cell, or -1 for a group.
        std::vector<Edge> strong{};
        std::vector<int> weak{};
    };

    int vertexOf(const Node& node);
    void connect(int from, int to);

    const Position& position_;
    std::vector<Vertex> vertices_;
    std::vector<Reason> reasons_;
    std::array<std::vector<int>, maxDigits> ofDigit_;
    std::array<std::vector<CellSet>, maxDigits> cellsOfDigit_; ///< Their cells, side by side for quick scans.
};

} // namespace pasapas
