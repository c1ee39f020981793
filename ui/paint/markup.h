#pragma once

#include "ui/paint/theme.h"

namespace pasapas {

/// Paragraphs `gap` pixels apart, the first `muted` of them in grey. Every word is escaped, and each span that has a
/// role is a link to its number among those.
QString htmlOf(const std::vector<Text>& paragraphs, const Theme& theme, int gap, int muted = 0);

} // namespace pasapas
