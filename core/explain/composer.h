#pragma once

#include "core/explain/names.h"
#include "core/explain/text.h"

#include <variant>

namespace pasapas {

/// What fills one gap of a sentence. Sets and vectors become lists.
struct Word {
    using Value = std::variant<Cell, CellSet, Digit, DigitSet, HouseId, std::vector<HouseId>, Candidate,
                               std::vector<Candidate>, RelationId, ConstraintId, int, Text, std::vector<Text>>;

    const char* name;
    Value value;
    Role role = Role::Strong; ///< A house takes the role of its kind instead.
};

/// Fills the gaps of a translated sentence with this puzzle's cells, digits and houses.
///
/// A gap is `{name}`. Words before the name ask for a form, so that each translation gets its own articles:
/// `{in house}`, `{of house}`, `{the digit}`, `{of digit}`, and `{or digits}` or `{nor digits}` for alternatives.
/// `[placed|…]` gives a run of the sentence a role. docs/translating.md has the details.
class Composer {
    Q_DECLARE_TR_FUNCTIONS(Composer)

public:
    Composer(const Rules& rules, Notation notation) : rules_(rules), notation_(notation) {}

    /// Starts with a capital, whatever fills the first gap.
    Text sentence(const QString& pattern, std::initializer_list<Word> words = {}) const;
    /// A label or an item for a list.
    Text phrase(const QString& pattern, std::initializer_list<Word> words = {}) const;

private:
    enum class Form : std::uint8_t { Bare, The, In, Of };
    enum class Joint : std::uint8_t { And, Or, Nor };

    Text fill(QStringView gap, std::initializer_list<Word> words) const;
    std::vector<Text> items(const Word& word, Form form) const;
    Text item(Cell cell, Form form, Role role) const;
    Text item(HouseId id, Form form, Role role) const;
    Text item(Candidate candidate, Form form, Role role) const;
    Text item(RelationId id, Form form, Role role) const;
    Text item(ConstraintId id, Form form, Role role) const;
    /// "rows A and B", if they are several of one kind.
    std::optional<Text> housesTogether(const std::vector<HouseId>& ids, Form form) const;
    QString coordinateOf(HouseKind kind, int number) const;
    Text houseItem(HouseKind kind, int number, const CellSet& cells, Form form) const;
    static Text item(int number, Form form, Role role);
    static Text item(Digit digit, Form form, Role role);
    static Text item(const Text& text, Form form, Role role);
    static QString housePattern(HouseKind kind, Form form);
    static QString wordFor(Joint joint, const QString& next);
    static bool isList(const Text& item);
    static Text list(const std::vector<Text>& items, Joint joint);

    const Rules& rules_;
    Notation notation_;
};

} // namespace pasapas
