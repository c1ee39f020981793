#pragma once

class QLayout;
class QWidget;

/// The lengths in pixels that widgets and layouts were given in code. Each remembers what it is at the normal size, so
/// that rounding never adds up.
namespace pasapas {

/// A widget's least and greatest size, and the size of its icon.
void scaleSizes(QWidget* widget, double from, double to);
/// Only a font that was given a size of its own. The others follow the application's.
void scaleOwnFont(QWidget* widget, double ratio);

/// Margins, spacing and fixed spaces, those of inner layouts too. Any that was set since the last call counts as given
/// at the normal size. The layout may be null.
void scaleLayout(QLayout* layout, double scale);

} // namespace pasapas
