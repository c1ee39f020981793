#pragma once

namespace pasapas {

/// How many times their normal size all text and controls are.
double currentScale();
/// A length that is `pixels` at the normal size.
int scaled(int pixels);

/// Gives the application its font at the current scale.
void applyFont();
/// Resizes every widget, and those made later. Fonts, the style sheet, icons, and least and greatest sizes follow.
/// A layout's margins and spacing are given at the normal size; a widget's own sizes at the current one, as font
/// metrics and `scaled` give them. The style scales a new widget's layout; one that is set later needs `scaleLayout`.
void applyScale(double scale);

/// The size of the desktop's text over the size that the pages were drawn for. At least 1.
double desktopTextRatio();

} // namespace pasapas
