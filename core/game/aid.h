#pragma once

#include <QLatin1String>

#include <array>

namespace pasapas {

/// Help other than a hint. Notes and candidates are none, since they show only what the rules say.
enum class Aid : std::uint8_t {
    Frames,  ///< Mark framed a digit's only place.
    Check,   ///< The program said whether digits were right.
    Singles, ///< It filled in the singles.
    Solver,  ///< Its steps on this puzzle were watched.
};

inline constexpr std::array allAids{Aid::Frames, Aid::Check, Aid::Singles, Aid::Solver};

/// The word that files use.
constexpr QLatin1String keyOf(Aid aid)
{
    constexpr std::array keys{"frames", "check", "singles", "solver"};
    return QLatin1String(keys.at(static_cast<std::size_t>(aid)));
}

} // namespace pasapas
