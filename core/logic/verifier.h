#pragma once

#include "core/logic/proof.h"

#include <span>

namespace pasapas {

/// Whether a step's conclusions follow from its premises alone. This denies each conclusion and looks for any way to
/// satisfy the premises all the same. Only the two arguments from uniqueness are spelt out.
bool followsFromPremises(const Position& position, const Step& step);

enum class Rigour : std::uint8_t {
    Full,
    /// Sums and relations are worked out as their finders do. Trying every way to fill them can take hours, which a
    /// search with a budget cannot spare.
    Quick,
};

/// Whether they follow, and the evidence that is told of them holds too. A net is proved line by line.
bool proves(const Position& position, const Step& step, Rigour rigour = Rigour::Full);

/// Whether every line of a proof holds where it stands, those inside suppositions and cases too.
bool proves(Position position, const Proof& proof, Rigour rigour = Rigour::Full);

/// The index of the first event of a solve that is not justified, if there is one.
std::optional<std::size_t> firstUnproved(const Position& start, std::span<const Event> events);

} // namespace pasapas
