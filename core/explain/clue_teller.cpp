#include "core/explain/clue_teller.h"

#include "core/explain/findings.h"
#include "core/explain/kinds.h"

namespace pasapas {

QString ClueTeller::placeOf(const Constraint& constraint) const
{
    const auto name = [this](Cell cell) { return Names::cell(*puzzle_.rules, cell, notation_); };
    const std::vector<Cell>& cells = constraint.cells;
    const bool byFirst = constraint.kind->layout == Layout::Area || cells.front() == cells.back();
    // The word joiners keep the two ends on one line.
    return byFirst ? name(cells.front()) : name(cells.front()) + QStringLiteral("\u2060–\u2060") + name(cells.back());
}

std::vector<Text> ClueTeller::itemsOf(const Clues& clues, Role role) const
{
    std::vector<std::vector<const Constraint*>> groups;
    std::vector<Text> givens;
    for (const Clue& clue : clues) {
        if (const auto* cell = std::get_if<Cell>(&clue)) {
            givens.push_back(composer_.phrase(QStringLiteral("{given}"),
                                              {{"given", Candidate{*cell, puzzle_.givens[*cell]}, role}}));
            continue;
        }
        const Constraint& constraint = puzzle_.rules->plan().constraint(std::get<ConstraintId>(clue));
        if (groups.empty() || groups.back().front()->kind != constraint.kind)
            groups.emplace_back();
        groups.back().push_back(&constraint);
    }
    std::vector<Text> items;
    for (const auto& group : groups) {
        Text& item = items.emplace_back();
        item.append({Kinds::name(*group.front()->kind), Role::Strong});
        if (group.front()->cells.empty())
            continue;
        for (const Constraint* constraint : group) {
            item.append({constraint == group.front() ? QStringLiteral(" (") : QStringLiteral(", ")});
            item.append({placeOf(*constraint), role, constraint->area()});
        }
        item.append({QStringLiteral(")")});
    }
    std::ranges::move(givens, std::back_inserter(items));
    return items;
}

Highlights ClueTeller::light(const Clues& clues, Role role) const
{
    CellSet givens;
    CellSet drawnOn;
    for (const Clue& clue : clues)
        if (const auto* cell = std::get_if<Cell>(&clue))
            givens.insert(*cell);
        else
            drawnOn |= puzzle_.rules->plan().constraint(std::get<ConstraintId>(clue)).area();
    return {.tints = {{givens | drawnOn, role}}, .rings = {{givens, role}}};
}

Text ClueTeller::sizeOf(const Conflict& conflict) const
{
    switch (conflict.clues.size() > 1 ? conflict.size : Conflict::Size::Fewest) {
    case Conflict::Size::Fewest:
        return conflict.clues.size() > 1 ? Text(tr("No smaller set of clues conflicts.")) : Text();
    case Conflict::Size::Irreducible:
        return Text(tr("Without any one of them, the rest of these would fit. There may be a smaller set elsewhere."));
    case Conflict::Size::Unproved: break;
    }
    return Text(tr("It is not known whether the conflict needs them all."));
}

Explanation ClueTeller::conflict(const Conflict& conflict) const
{
    const int count = static_cast<int>(conflict.clues.size());
    const QString pattern = count == 0   ? tr("This board would have no solution even with no clues.")
                            : count == 1 ? tr("This clue cannot be kept: {clues}.")
                                         : tr("These {count} clues cannot all be kept: {clues}.");
    Explanation told{
        .title = tr("No solution"),
        .titleRole = Role::Clash,
        .text = composer_.sentence(pattern, {{"count", count}, {"clues", itemsOf(conflict.clues, Role::Clash)}}),
        .highlights = light(conflict.clues, Role::Clash)};
    if (!conflict.tied.empty())
        told.text += composer_.sentence(tr("These count too, since a rule depends on where they are: {clues}."),
                                        {{"clues", itemsOf(conflict.tied, Role::Strong)}});
    told.text += sizeOf(conflict);
    const Puzzle& alone = conflict.alone;
    if (alone.start().clashing())
        told.conclusion = Findings::of(alone, {.culprits = clashes(*alone.rules, alone.givens)}, notation_).text;
    else if (!conflict.refutation)
        told.conclusion = Text(tr("The search has shown it, but no short proof has been found."));
    return told;
}

Explanation ClueTeller::unneeded(const std::optional<Unneeded>& unneeded) const
{
    Explanation told{.title = tr("Clues not needed"), .titleRole = Role::Guess};
    if (!unneeded) {
        told.text = Text(tr("No solve by logic alone has been found, so there is none to try the clues on."));
        return told;
    }
    const Clues& clues = unneeded->clues;
    const QString pattern =
        clues.size() > 1 ? tr("The solve can do without all of these at once: {clues}. It then reaches the same "
                              "solution, with no harder technique.")
        : !clues.empty() ? tr("The solve can do without this clue: {clues}. It then reaches the same solution, with no "
                              "harder technique.")
        : unneeded->cut
            ? tr("None has been found.")
            : tr("The solve needs every clue. Without any one of them, its techniques would not be enough.");
    told.text = composer_.sentence(pattern, {{"clues", itemsOf(clues, Role::Guess)}});
    if (unneeded->cut)
        told.text += Text(tr("Some clues took too long to try, and count as needed."));
    told.highlights = light(clues, Role::Guess);
    return told;
}

} // namespace pasapas
