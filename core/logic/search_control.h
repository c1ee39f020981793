#pragma once

#include <functional>
#include <stop_token>

namespace pasapas {

/// How a long search for a proof is watched and called off. Neither changes what it finds.
struct SearchControl {
    std::stop_token stop{};
    /// Told now and then, on the search's own thread, how many positions it has looked into.
    std::function<void(int)> progress{};
};

} // namespace pasapas
