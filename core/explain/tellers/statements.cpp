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
        if (!said_.contains(rule.plain()))
            text += rule;
        said_.insert(rule.plain());
    }
    return text;
}

} // namespace pasapas
