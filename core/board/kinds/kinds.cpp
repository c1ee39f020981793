#include "core/board/kinds/kinds.h"

namespace pasapas::kinds {

std::span<const ConstraintKind* const> all()
{
    static constexpr std::array every{
        &magic,
        &diagonals,
        &cage,
    };
    return every;
}

} // namespace pasapas::kinds
