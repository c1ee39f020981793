#include "app/cli/printable.h"

namespace pasapas::cli {
namespace {

/// The bytes of the control character that the text starts with, or 0.
std::size_t controlLength(std::string_view text)
{
    const auto within = [text](std::size_t length, std::string_view first, std::string_view last) {
        return text.size() >= length && text.substr(0, length) >= first && text.substr(0, length) <= last;
    };
    if (text.starts_with('\n') || text.starts_with("\r\n"))
        return 0;
    if (static_cast<unsigned char>(text.front()) < ' ' || text.front() == '\x7F')
        return 1;
    if (within(2, "\xC2\x80", "\xC2\x9F") || text.starts_with("\xD8\x9C"))
        return 2;
    if (text.size() < 3 || text.front() != '\xE2')
        return 0;
    const unsigned code =
        0x2000U | (static_cast<unsigned char>(text[1]) & 0x3FU) << 6U | (static_cast<unsigned char>(text[2]) & 0x3FU);
    const bool reorders =
        code == 0x200E || code == 0x200F || (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return reorders ? 3 : 0;
}

} // namespace

void appendPrintable(std::string& out, std::string_view text, char tab)
{
    // With no early exit this loop is vectorised, and nearly all output passes it.
    unsigned char unusual = 0;
    for (const char byte : text)
        unusual |= static_cast<unsigned char>(static_cast<unsigned char>(byte - ' ') > '~' - ' ');
    if (unusual == 0) {
        out.append(text);
        return;
    }
    while (!text.empty()) {
        const std::size_t length = controlLength(text);
        if (length == 0)
            out += text.front();
        else if (text.front() == '\t')
            out += tab;
        else
            out += "\xEF\xBF\xBD";
        text.remove_prefix(length == 0 ? 1 : length);
    }
}

} // namespace pasapas::cli
