#pragma once

#include "core/board/budget.h"
#include "core/logic/techniques/net_search.h"

namespace pasapas {

/// A supposition or a split into cases that has been found and priced, but not yet written out.
struct NetOffer {
    int cost = 0;
    Candidate concluded;
    bool places = false;
    std::optional<int> split{}; ///< The number of the premise whose options are the cases.
};

enum class NetKinds : std::uint8_t { Suppositions, AlsoCases };

/// For each candidate, the cheapest net found that settles it for less than a bound.
std::vector<NetOffer> offerNets(NetSearch& search, int bound, NetKinds kinds, const Budget& budget);

/// The offer written out, by the search that made it.
Line lineOf(NetSearch& search, const NetOffer& offer);

} // namespace pasapas
