#include "core/recognise/hue.h"

#include <algorithm>
#include <array>

namespace pasapas {

Hue hueOf(Paint paint)
{
    const std::uint32_t argb = paint.usualArgb();
    const auto channel = [argb](unsigned shift) { return (argb >> shift & 0xFFU) / 255.0; };
    const double red = channel(16);
    const double green = channel(8);
    const double blue = channel(0);
    const auto [least, most] = std::minmax({red, green, blue});
    const double chroma = most - least;
    const double lightness = 1 - channel(24) * (1 - (least + most) / 2);
    if (chroma < 0.075)
        return lightness < 0.22 ? Hue::Black : lightness > 0.96 ? Hue::White : Hue::Grey;

    const double sixths = most == red     ? (green - blue) / chroma + 6
                          : most == green ? (blue - red) / chroma + 2
                                          : (red - green) / chroma + 4;
    const double angle = std::fmod(sixths * 60, 360);
    constexpr std::array<std::pair<int, Hue>, 9> ends{{{12, Hue::Red},
                                                       {42, Hue::Orange},
                                                       {68, Hue::Yellow},
                                                       {158, Hue::Green},
                                                       {186, Hue::Teal},
                                                       {252, Hue::Blue},
                                                       {306, Hue::Purple},
                                                       {346, Hue::Pink},
                                                       {361, Hue::Red}}};
    const Hue hue = std::ranges::find_if(ends, [angle](const auto& end) { return angle < end.first; })->second;
    return hue == Hue::Orange && most < 0.7 ? Hue::Brown : hue;
}

} // namespace pasapas
