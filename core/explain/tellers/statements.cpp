#include "core/explain/tellers/statements.h"

#include "core/explain/kinds.h"

namespace pasapas {

Text Statements::of(const std::vector<RelationId>& relations)
{
    Text text;
    for (const RelationId id : relations) {
        const Relation& relation = rules_.relation(id);
        const Constraint& clue = rules_.plan().constraint(relation.origin);
        const bool numbered = !clue.numbers.empty() && clue.kind->numbers.usual == nullptr;
        const Text rule = numbered ? Kinds::claim(rules_, relation, composer_) : Kinds::rule(clue, rules_.plan());
        // The claims of one clue may begin with the same sentence.
        for (const Text& sentence : rule.sentences(0)) {
            if (!said_.contains(sentence.plain()))
                text += sentence;
            said_.insert(sentence.plain());
        }
    }
    return text;
}

} // namespace pasapas
