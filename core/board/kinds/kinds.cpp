#include "core/board/kinds/kinds.h"

namespace pasapas::kinds {

std::span<const ConstraintKind* const> all()
{
    static constexpr std::array every{&magic,         &diagonals,    &fallingDiagonal, &risingDiagonal, &disjointGroups,
                                      &antiKnight,    &antiKing,     &nonConsecutive,  &allRatios,      &allXv,
                                      &cage,          &extraCage,    &openCage,        &extraRegion,    &odd,
                                      &even,          &allowed,      &minimum,         &maximum,        &rowIndexer,
                                      &columnIndexer, &boxIndexer,   &clone,           &regionSumLine,  &whisper,
                                      &renban,        &nabner,       &palindrome,      &zipper,         &entropicLine,
                                      &modularLine,   &thermometer,  &slowThermometer, &betweenLine,    &lockout,
                                      &doubleArrow,   &arrow,        &difference,      &ratio,          &xv,
                                      &quadruple,     &littleKiller, &sandwich};
    return every;
}

} // namespace pasapas::kinds
