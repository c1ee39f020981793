#pragma once

#include <cstdint>

namespace pasapas {

enum class ThemeChoice : std::uint8_t { System, Light, Dark };

/// Sets the application's style, palette and style sheet.
void applyTheme(ThemeChoice choice);

} // namespace pasapas
