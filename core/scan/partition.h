#pragma once

#include "core/board/plan.h"
#include "core/scan/vision_plugin.h"

namespace pasapas {

/// Parts the cells of a grid where its walls seem to be, though some may be too faint to see, or not be walls at all.
class Partition {
public:
    using Parts = std::vector<CellSet>;
    /// What a part is worth besides its walls, as odds are.
    using Merit = std::function<float(const CellSet&)>;

    /// A cell that may belong to the part beside its own.
    struct Move {
        Cell cell;
        int part = 0;
        float cost = 0;
    };

    Partition(const GridReading& reading, Wall wall, Merit merit);

    /// Parts that hang together, and that no merger and no Move would better.
    Parts best() const;
    /// Those that leave both parts in one piece.
    std::vector<Move> movesFrom(const Parts& parts) const;
    /// The parts' merits, less the odds of every wall that they leave out and those against every wall that they need.
    float scoreOf(const Parts& parts) const;
    /// The mean odds of the walls that they need.
    float clearnessOf(const Parts& parts) const;

private:
    struct Side {
        Cell one;
        Cell other;
        float odds = 0;
    };

    /// Its merit, less the odds of the walls within it.
    float worthOf(const CellSet& part) const;
    bool merge(Parts& parts) const;

    Plan board_;
    std::vector<Side> sides_;
    std::vector<std::vector<Side>> sidesOf_;
    Merit merit_;
};

/// The index of each cell's part.
std::vector<int> labelsOf(const Partition::Parts& parts, int cellCount);

} // namespace pasapas
