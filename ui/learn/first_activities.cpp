#include "ui/learn/first_activities.h"

#include "core/explain/composer.h"
#include "core/game/hint_pages.h"
#include "core/learn/objection.h"
#include "core/search/solver.h"

namespace pasapas {

void CompleteActivity::enter(Candidate candidate, Ink /*ink*/)
{
    helped_ = 0;
    refused_ = candidate;
    if (exercise_.position.allows(candidate) && findSolutions(exercise_.puzzle).first.holds(candidate)) {
        exercise_.position.place(candidate);
        refused_.reset();
    }
    emit changed();
}

void CompleteActivity::takeOffer()
{
    constexpr int stages = 3;
    refused_.reset();
    if (++helped_ > stages)
        enter(exercise_.easiestStep().value().placements.front(), Ink::Write);
    else
        emit changed();
}

Activity::Showing CompleteActivity::show(Notation notation) const
{
    const Position& position = exercise_.position;
    Showing showing{{.title = tr("Your turn"),
                     .text = Text(tr("Finish this grid. Click an empty cell, and then choose its digit in the palette "
                                     "or type it. Look for a row, a column or a box that lacks only one."))},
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
        const View reason = Objection::to({*refused_}, position, Technique::FullHouse, notation);
        showing.told = {.title = tr("Not so"),
                        .titleRole = Role::Clash,
                        .text = reason.text + Text(tr("Try again.")),
                        .highlights = reason.highlights};
    } else if (helped_ > 0) {
        const HintPages::Page page =
            HintPages(
                {.kind = Advice::Kind::Steps, .start = position, .proof = {lineOf(exercise_.easiestStep().value())}})
                .page(helped_ - 1, notation);
        showing = {page.told, showing.scene, page.earlier, page.more.isEmpty() ? tr("Write it") : page.more};
    }
    return showing;
}

Digit MarkActivity::best() const
{
    return exercise_.easiestStep().value().placements.front().digit;
}

void MarkActivity::choose(Digit digit)
{
    marked_ = digit;
    emit changed();
}

Activity::Showing MarkActivity::show(Notation notation) const
{
    const Position& position = exercise_.position;
    const Highlights marks = marked_ ? markNumber(position, *marked_, true) : Highlights();
    const QString pattern =
        !marked_ ? tr("The program can do the crossing out for you. Choose {the best} in the palette.")
        : !marks.onlyPlaces.empty()
            ? tr("Each {digit} is ringed, and wherever another cannot go is shaded. A [placed|framed green cell] is "
                 "the only place left for it in some house. Try other digits too.")
            : tr("Each {digit} is ringed, and wherever another cannot go is shaded. This digit gives nothing now, "
                 "so try another.");
    return {.told = {.title = tr("Mark the number"),
                     .text = Composer(position.rules(), notation)
                                 .sentence(pattern, {{"best", best()}, {"digit", marked_.value_or(best())}}),
                     .highlights = marks},
            .scene = Scene(exercise_.puzzle, position.grid()),
            .offer = marked_ ? QString() : tr("Show me"),
            .chosen = marked_ ? DigitSet{*marked_} : DigitSet()};
}

} // namespace pasapas
