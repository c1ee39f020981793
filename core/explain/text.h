#pragma once

#include "core/board/rules.h"

#include <QString>

#include <vector>

namespace pasapas {

/// What a word or a mark stands for. Only a theme knows its colour.
enum class Role : std::uint8_t {
    Plain,
    Strong,
    Row,
    Column,
    Box,
    Extra, ///< A diagonal or a sum.
    Placed,
    Removed,
    Guess,
    Clash,
    True,  ///< In a chain, what would be so,
    False, ///< and what would not.
    First, ///< The parts of a pattern, told apart by shape as well as colour.
    Second,
    Third,
    Fourth,
};

constexpr Role partRole(std::size_t index)
{
    return static_cast<Role>(static_cast<std::size_t>(Role::First) + index % 4);
}

constexpr Role roleOf(HouseKind kind)
{
    constexpr std::array roles{Role::Box, Role::Row, Role::Column, Role::Extra, Role::Box, Role::Extra, Role::Extra};
    return roles[static_cast<std::size_t>(kind)];
}

/// A run of plain text, never markup.
struct Span {
    QString words;
    Role role = Role::Plain;
    CellSet cells{}; ///< What pointing at it lights.
    int step = 0;    ///< The step that it links to, if any.
};

/// One or more whole sentences.
class Text {
public:
    Text() = default;
    explicit Text(QString plain) { append({std::move(plain)}); }

    const std::vector<Span>& spans() const { return spans_; }
    bool empty() const { return spans_.empty(); }
    QString plain() const;

    /// One at a time, for a screen that has room for no more. One of `veryShort` characters or fewer stays with
    /// the one before.
    std::vector<Text> sentences(int veryShort = 24) const;

    void append(Span span);
    /// Adds another sentence after a space.
    Text& operator+=(const Text& sentence);
    friend Text operator+(Text first, const Text& second) { return first += second; }

private:
    std::vector<Span> spans_;
};

} // namespace pasapas
