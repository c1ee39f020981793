#pragma once

#include "core/recognise/meaning.h"

#include <QStringList>

namespace pasapas {

/// What a setter's text names. It reads English, and by key words alone, so what it finds is only a claim to be tested.
class RulesText {
public:
    /// A sentence that speaks of a kind of rule.
    struct Mention {
        Meaning meaning;
        Hues named = 0; ///< The colours in the sentence,
        Hues akin = 0;  ///< and those that somebody might call so.
        QString sentence;
    };

    explicit RulesText(const std::string& text);

    std::vector<Mention> mentionsOf(const ConstraintKind& kind) const;
    /// The colours that a kind is drawn in by custom.
    static Hues usualHuesOf(const ConstraintKind& kind);
    /// Whether a sentence speaks of drawings of that form.
    static bool speaksOf(const QString& sentence, Motif::Form form);
    /// Whether any sentence speaks of that motif by its colour.
    bool namesColourOf(const Motif& motif) const;

    /// Whether some digits count as other values, or some clues lie. No drawing then means what it seems to.
    bool twistsClues() const;
    /// The lowest and the highest of the digits to be placed, if it says.
    std::optional<std::pair<int, int>> digits() const;
    bool mentionsZero() const;
    /// The boxes, from 1, that it calls magic squares.
    std::vector<int> magicBoxes() const;
    /// The rows or columns, from 1, that it names as indexing.
    std::vector<int> indexingLines(HouseKind kind) const;

private:
    QStringList sentences_;
};

} // namespace pasapas
