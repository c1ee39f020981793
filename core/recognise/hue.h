#pragma once

#include "core/board/decoration.h"

namespace pasapas {

/// A colour as a setter would name it.
enum class Hue : std::uint8_t { Black, Grey, White, Red, Orange, Brown, Yellow, Green, Teal, Blue, Purple, Pink };

/// A bit for each.
using Hues = unsigned;

template <typename... Each>
constexpr Hues huesOf(Each... hue)
{
    return (0U | ... | (1U << static_cast<unsigned>(hue)));
}

inline constexpr Hues anyHue = ~0U;
inline constexpr Hues colourless = huesOf(Hue::Black, Hue::Grey, Hue::White);

/// As it looks on white paper.
Hue hueOf(Paint paint);

} // namespace pasapas
