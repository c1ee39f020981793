#pragma once

#include "ui/paint/theme.h"

namespace pasapas {

/// Whether a span can be pointed at.
inline bool isAnchor(const Span& span)
{
    return span.role != Role::Plain || span.step > 0;
}

/// Paragraphs `gap` pixels apart, the first `muted` of them in grey. Every word is escaped, and each span that has a
/// role or a step is a link to its number among those.
QString htmlOf(const std::vector<Text>& paragraphs, const Theme& theme, int gap, int muted = 0);

} // namespace pasapas
