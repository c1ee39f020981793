#pragma once

#include "core/board/digit.h"

#include <QString>

#include <vector>

namespace pasapas {

inline constexpr int classicSize = 9;
inline constexpr int classicCells = classicSize * classicSize;

/// Full-width digits, emoji, typographic dashes and box-drawing characters as their ASCII counterparts.
QString plainForm(const QString& text);

bool isGivenSymbol(QChar symbol);
/// Any of . 0 _ * x X -
bool isBlankSymbol(QChar symbol);
/// A digit, a blank, a question mark, or a character that could not be decoded.
bool isCellSymbol(QChar symbol);
/// With ❶ to ❾ for its digits, which is how those in bold, in colour or in brackets stay so once their markup is gone.
QString stressed(QString text);

/// What stands in the place of one cell, before the board's size says what it means.
struct WrittenCell {
    enum class Kind : std::uint8_t {
        Empty,    ///< A field with nothing in it: a blank, or a margin.
        Blank,    ///< A sign for a blank.
        Doubtful, ///< A question mark: a blank only where nothing else is.
        Number,
        Letter,
        Marked, ///< Digits with a step's mark on them, which only candidates have.
        Word,
    };

    Kind kind = Kind::Empty;
    bool entered = false; ///< Marked as the player's.
    char16_t symbol = 0;  ///< The one to quote.
    DigitSet digits{};    ///< If it could be a list of candidates.
    int number = 0;       ///< For a letter, its place from 1.
    bool stressed = false;

    static WrittenCell of(QChar character);
    /// As people and programs write one: 5, 5.0, **5**, +5, 157*, -1, None.
    static WrittenCell of(QStringView text);

    bool empty() const { return kind == Kind::Empty; }
    bool blank() const { return kind <= Kind::Doubtful; }
    /// Whether it could be a blank or a digit on a board of that many digits.
    bool fits(int size) const
    {
        return blank() || ((kind == Kind::Number || (kind == Kind::Letter && size > classicSize)) && number <= size);
    }
    bool listsCandidates() const { return digits.size() > 1 || kind == Kind::Marked; }
    QString shown() const { return kind == Kind::Number ? QString::number(number) : QString(QChar(symbol)); }

    friend bool operator==(const WrittenCell&, const WrittenCell&) = default;
};

using WrittenCells = std::vector<WrittenCell>;

/// A cell for each character, where + marks the digit after it as the player's.
WrittenCells charactersOf(QStringView text);

} // namespace pasapas
