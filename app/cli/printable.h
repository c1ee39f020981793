#pragma once

#include <string>
#include <string_view>

namespace pasapas::cli {

/// Appends UTF-8 text with U+FFFD in place of whatever a terminal would obey: C0 and C1 controls, DEL, and the marks
/// that reorder text. Line ends stay, and a tab becomes `tab`.
void appendPrintable(std::string& out, std::string_view text, char tab = ' ');

} // namespace pasapas::cli
