#pragma once

#include <cstdint>

namespace pasapas {

enum class ThemeChoice : std::uint8_t { System, Light, Dark };

/// Sets the application's style, palette and style sheet.
void applyPalette(ThemeChoice choice);
/// The rest of the theme. Once there is a sheet, Qt restyles a widget each time that it gets a parent, so a window is
/// built sooner without one.
void applyStyleSheet();

} // namespace pasapas
