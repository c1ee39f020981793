#include "ui/learn/first_steps.h"

#include "core/explain/composer.h"
#include "core/explain/verdict.h"
#include "core/game/hint_pages.h"
#include "core/search/solver.h"

namespace pasapas {

CellSet Naming::wanted() const
{
    const Rules& rules = *puzzle_.rules;
    return found_ == 0   ? CellSet{rules.cellAt(2, 1)}
           : found_ == 1 ? CellSet{rules.cellAt(0, 3)}
                         : rules.houses()[3].cells;
}

void Naming::tap(Cell cell)
{
    tapped_ = cell;
    right_ = wanted().contains(cell);
    found_ += right_ ? 1 : 0;
    emit changed();
}

Activity::Showing Naming::show(Notation notation) const
{
    const Rules& rules = *puzzle_.rules;
    const Composer composer(rules, notation);
    Showing showing{{.title = tr("Your turn")}, Scene(puzzle_)};
    if (tapped_) {
        showing.told.highlights.houses = rules.housesOf(*tapped_);
        showing.told.text =
            composer.sentence(right_ ? tr("[placed|Yes.] {cell} is {in houses}.") : tr("That is {cell}, {in houses}."),
                              {{"cell", *tapped_}, {"houses", rules.housesOf(*tapped_)}});
    }
    if (!finished())
        showing.told.text += composer.sentence(found_ < 2 ? tr("Click {cell}.") : tr("Click any cell {of house}."),
                                               {{"cell", wanted().first()}, {"house", rules.houses()[3].id}});
    return showing;
}

void Completing::enter(Candidate candidate, Ink /*ink*/)
{
    helped_ = 0;
    refused_ = candidate;
    if (exercise_.position.allows(candidate) && findSolutions(exercise_.puzzle).first.holds(candidate)) {
        exercise_.position.place(candidate);
        refused_.reset();
    }
    emit changed();
}

void Completing::takeOffer()
{
    constexpr int stages = 3;
    refused_.reset();
    if (++helped_ > stages)
        enter(exercise_.easiestStep().value().placements.front(), Ink::Write);
    else
        emit changed();
}

Activity::Showing Completing::show(Notation notation) const
{
    const Position& position = exercise_.position;
    Showing showing{{.title = tr("Your turn"),
                     .text = Text(tr("Finish this grid. Click an empty cell, and then choose its digit under the board "
                                     "or type it. Begin with a house that lacks only one."))},
                    Scene(exercise_.puzzle, position.grid()),
                    {},
                    tr("Help me")};
    if (finished())
        return {{.title = tr("Solved!"),
                 .titleRole = Role::Placed,
                 .text = Text(
                     tr("Every row, column and box has each digit once. A large sudoku has just the same rules."))},
                showing.scene};
    if (refused_) {
        const HintPages reason(answerOn(position, *refused_));
        const bool plain = !position.allows(*refused_);
        showing.told = reason.page(plain ? 0 : reason.count() - 1, notation).told;
        showing.told.title = tr("Not so");
        showing.told.titleRole = Role::Clash;
    } else if (helped_ > 0) {
        const HintPages::Page page =
            HintPages(
                {.kind = Advice::Kind::Steps, .start = position, .proof = {lineOf(exercise_.easiestStep().value())}})
                .page(helped_ - 1, notation);
        showing = {page.told, showing.scene, page.earlier, page.more.isEmpty() ? tr("Write it") : page.more};
    }
    return showing;
}

Activity::Showing Marking::show(Notation notation) const
{
    const Grid& grid = exercise_.position.grid();
    const Digit best = exercise_.easiestStep().value().placements.front().digit;
    const bool shows = marked_ && !markNumber({exercise_.puzzle.rules, grid}, *marked_, true).onlyPlaces.empty();
    const QString pattern =
        !marked_ ? tr("The program can do the crossing out for you. Choose {the best} under the board.")
        : shows  ? tr("Each {digit} is ringed, and wherever another cannot go is shaded. A [placed|framed green cell] "
                       "is the "
                       "only place left for it in some house. Try other digits too.")
                 : tr("Each {digit} is ringed, and wherever another cannot go is shaded. This digit gives nothing now, "
                       "so try another.");
    return {{.title = tr("Mark the number"),
             .text = Composer(*exercise_.puzzle.rules, notation)
                         .sentence(pattern, {{"best", best}, {"digit", marked_.value_or(best)}})},
            Scene(exercise_.puzzle, grid)};
}

void Jotting::enter(Candidate candidate, Ink /*ink*/)
{
    refused_ = candidate.digit;
    if (exercise_.position.allows({cell_, candidate.digit})) {
        notes_.insert(candidate.digit);
        refused_.reset();
    }
    emit changed();
}

Activity::Showing Jotting::show(Notation notation) const
{
    const Position& position = exercise_.position;
    const Composer composer(position.rules(), notation);
    Showing showing{{.title = tr("Your turn"),
                     .highlights = {.houses = position.rules().housesOf(cell_), .frames = {{{cell_}, Role::Strong}}}},
                    Scene(exercise_.puzzle, position.grid())};
    showing.scene.notes[cell_.index()] = notes_;
    if (refused_) {
        const View view = Verdict::on(position, {cell_, *refused_}, Answer::Kind::RuledOut, notation);
        showing.told = {.title = tr("Not so"),
                        .titleRole = Role::Clash,
                        .text = view.text + Text(tr("Try another digit.")),
                        .highlights = view.highlights};
    } else if (finished()) {
        showing.told.title = tr("Right!");
        showing.told.titleRole = Role::Placed;
        showing.told.text = composer.sentence(tr("{cell} can be {or digits}, and nothing else."),
                                              {{"cell", cell_}, {"digits", notes_}});
    } else {
        showing.told.text = composer.sentence(
            notes_.empty()
                ? tr("Note the candidates of {cell}: choose each digit that is in none of its three houses.")
                : tr("[placed|Right.] {cell} has %n more.", nullptr, (position.candidates(cell_) - notes_).size()),
            {{"cell", cell_}});
    }
    return showing;
}

} // namespace pasapas
