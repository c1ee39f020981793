#pragma once

#include <QString>

#include <vector>

namespace pasapas {

/// A piece of a line of text. Spaces, quotes and brackets only part one from the next.
struct Token {
    enum class Kind : std::uint8_t {
        Cells,     ///< Digits and blanks alone.
        Word,      ///< Anything else: prose, a label, the letters of a large board, or cells with a typo.
        Separator, ///< One of: tab , ; | : = #
    };

    Kind kind{};
    QString text;

    bool is(char16_t separator) const { return kind == Kind::Separator && text.front() == separator; }
};

/// A line without what a chat, a markup or a program put around its content.
QString undressed(const QString& plainLine);

std::vector<Token> tokenize(QStringView text);

} // namespace pasapas
