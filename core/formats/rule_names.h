#pragma once

#include "core/formats/reading.h"

// The names that people and programs give to rules, ours or not.

namespace pasapas {

/// Whether one word, in lower case and with no spaces, is or holds the name of a rule.
bool namesRule(const QString& word);

/// What a text says of the rules.
struct RuleNames {
    explicit RuleNames(const QString& text = {});

    /// "diagonal", "latin", "killer" and "jigsaw" whatever they are called, and any other as it stands.
    QStringList names;
    /// It says nothing else, as in "Sudoku X" or "sudoku, diagonal".
    bool bare = true;
};

/// A puzzle beside a text. One that calls it a diagonal sudoku is honoured if it can be. Any other rule is refused,
/// unless the puzzle needs none to have one solution: then it was only a word.
Reading withRulesNamedIn(const RuleNames& said, Reading reading, qint64 line);

} // namespace pasapas
