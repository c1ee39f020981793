#include "core/explain/verdict.h"

#include "core/explain/composer.h"

namespace pasapas {

View Verdict::on(const Position& position, Candidate candidate, Answer::Kind kind, Notation notation)
{
    const Rules& rules = position.rules();
    const auto [cell, digit] = candidate;
    const auto there = position.grid().at(cell);
    const CellSet copies = position.grid().cellsWith(digit) & rules.peers(cell);
    const House* shared = copies.empty() ? nullptr : rules.houseHolding({cell, copies.first()});
    View view{{}, {.frames = {{{cell}, Role::Strong}}}};
    QString pattern;
    ConstraintId group{};
    if (kind == Answer::Kind::NoSolution) {
        pattern = tr("No digit is right for {cell}, because there is no solution from here.");
    } else if (kind == Answer::Kind::Unknown) {
        pattern = tr("It is not yet known whether {cell} can be {digit}.");
    } else if (kind == Answer::Kind::Possible) {
        pattern = tr("{cell} can be {digit}, but need not be: there is more than one solution.");
    } else if (there) {
        pattern = tr("{cell} already holds {the there}.");
    } else if (kind == Answer::Kind::Forced) {
        pattern = tr("[placed|{cell} must be {digit}].");
    } else if (shared != nullptr) {
        pattern = tr("[removed|{cell} cannot be {digit}], because {house} already has {the digit}, in {copy}.");
        view.highlights.houses = {shared->id};
        view.highlights.rings = {{{copies.first()}, roleOf(shared->kind)}};
    } else if (!copies.empty()) {
        group = rules.groupOf(cell, copies.first())->origin;
        pattern = tr("[removed|{cell} cannot be {digit}], because {copy} is {digit} too, and it cannot repeat "
                     "{in group}.");
        view.highlights.rings = {{{copies.first()}, Role::Extra}};
    } else {
        pattern = position.allows(candidate) ? tr("[removed|{cell} cannot be {digit}].")
                                             : tr("{the digit} has already been ruled out of {cell}.");
    }
    if (kind == Answer::Kind::RuledOut)
        view.highlights.candidates = {{candidate, Role::Removed}};
    view.text = Composer(rules, notation)
                    .sentence(pattern, {{"cell", cell},
                                        {"digit", digit},
                                        {"there", there.value_or(digit)},
                                        {"house", shared != nullptr ? shared->id : HouseId()},
                                        {"group", group},
                                        {"copy", copies.empty() ? cell : copies.first()}});
    return view;
}

View Verdict::after(const Proof& proof, const Position& start, Candidate candidate, Answer::Kind kind,
                    Notation notation)
{
    Position end = start;
    applyAll(proof, end);
    const bool blocked = end.grid().cellsWith(candidate.digit).intersects(start.rules().peers(candidate.cell));
    return on(blocked && !end.grid().at(candidate.cell) ? end : start, candidate, kind, notation);
}

} // namespace pasapas
