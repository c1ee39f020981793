#include "core/board/kinds/kinds.h"

namespace pasapas::kinds {

std::span<const ConstraintKind* const> all()
{
    // Laid out in columns, one more would move them all.
    // clang-format off
    static constexpr std::array every{
        &magic, &diagonals, &fallingDiagonal, &risingDiagonal, &disjointGroups,
        &antiKnight, &antiKing, &nonConsecutive, &allRatios, &allXv,
        &cage, &extraCage, &openCage, &sumCage, &equalCage, &productCage, &extraRegion,
        &odd, &even, &allowed, &minimum, &maximum, &countingCircle,
        &rowIndexer, &columnIndexer, &boxIndexer, &clone,
        &regionSumLine, &whisper, &renban, &nabner, &palindrome, &zipper, &entropicLine, &modularLine,
        &parityLine, &tenLine, &sameDifference,
        &thermometer, &slowThermometer, &betweenLine, &lockout, &doubleArrow, &arrow,
        &difference, &ratio, &xv, &greaterThan, &quadruple, &littleKiller, &sandwich, &xSum, &skyscraper,
        &numberedRoom,
    };
    // clang-format on
    return every;
}

} // namespace pasapas::kinds
