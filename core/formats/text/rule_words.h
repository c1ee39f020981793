#pragma once

#include <QString>

#include <optional>

namespace pasapas {

/// The words that give a puzzle its rules, as people type them: in any case, spaced, with semicolons, over several
/// lines.
class RuleWords {
public:
    /// Where they begin in a line, or -1. Whatever looks like a rule counts, so that one we lack is refused by name.
    static qsizetype find(const QString& text);
    /// The two as one, if the next line goes on with the rules that the first has begun.
    static std::optional<QString> joined(const QString& text, const QString& next);
    /// In the strict form of a puzzle line, without any comment after them.
    static QString tidied(const QString& words);
};

} // namespace pasapas
