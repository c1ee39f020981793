#pragma once

#include <QFontInfo>

namespace pasapas {

/// The height of a close-set line. A font's own varies by a fifth from one face to another, which decides whether a
/// drawing fits.
inline double closeLine(const QFont& font)
{
    return QFontInfo(font).pixelSize() * 1.2;
}

} // namespace pasapas
