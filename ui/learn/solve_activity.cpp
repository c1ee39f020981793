#include "ui/learn/solve_activity.h"

#include "core/explain/hint_prompts.h"
#include "core/learn/bank.h"
#include "core/learn/objection.h"

namespace pasapas {

Scene sceneOf(const Exercise& exercise, Technique technique)
{
    Scene scene(exercise.puzzle, exercise.position.grid());
    const Position plain = exercise.position.withoutRemovals();
    const auto struck = [&](Cell cell) { return plain.candidates(cell) != exercise.position.candidates(cell); };
    if (!isSingle(technique) || std::ranges::any_of(plain.emptyCells().toList(), struck))
        scene.showCandidates(exercise.position);
    return scene;
}

SolveActivity::SolveActivity(Technique technique, std::optional<Exercise> exercise, Occasion occasion)
    : technique_(technique), occasion_(occasion), helped_(occasion == Occasion::Lesson ? 1 : 0)
{
    job_.start(
        [technique, given = std::move(exercise)](const std::stop_token& stop) {
            if (given)
                if (Drill drill(*given, technique, stop); !drill.steps().empty())
                    return drill;
            Random random(Random::freshSeed());
            return Drill(nextExercise(technique, random, stop), technique, stop);
        },
        [this](Drill drill) {
            drill_ = std::move(drill);
            emit changed();
        });
}

std::vector<Activity::Ink> SolveActivity::inks() const
{
    if (!drill_ || solved_)
        return {};
    if (isSingle(technique_))
        return {Ink::Write, Ink::Mark};
    return drill_->step().placements.empty() ? std::vector{Ink::Strike, Ink::Write, Ink::Mark}
                                             : std::vector{Ink::Write, Ink::Strike, Ink::Mark};
}

void SolveActivity::enter(Candidate candidate, Ink ink)
{
    helping_ = false;
    claim_ = {candidate, ink == Ink::Write};
    verdict_ = drill_->judge(claim_);
    if (verdict_ == Drill::Verdict::Solved) {
        finish();
    } else if (verdict_ == Drill::Verdict::Wrong) {
        stumble();
    }
    emit changed();
}

HintPages SolveActivity::help() const
{
    return HintPages(
        {.kind = Advice::Kind::Steps, .start = drill_->exercise().position, .proof = {lineOf(drill_->step())}});
}

void SolveActivity::finish()
{
    helped_ = help().count();
    helping_ = solved_ = true;
    if (unaided_)
        emit judged(true);
}

void SolveActivity::stumble()
{
    if (std::exchange(unaided_, false))
        emit judged(false);
}

void SolveActivity::takeOffer()
{
    stumble();
    verdict_.reset();
    helping_ = true;
    if (++helped_ == help().count())
        finish();
    emit changed();
}

View SolveActivity::task(Notation notation) const
{
    const bool places = inks().front() == Ink::Write;
    if (occasion_ == Occasion::Practice)
        return {Text(
            places ? tr("Find a digit that this technique places. Select its cell, and choose the digit.")
                   : tr("Find what this technique rules out. Select a cell, and choose the candidate to strike."))};
    const Trail trail(drill_->exercise().position);
    View view = HintPrompts(drill_->step(), trail, {notation}).whereToLook();
    view.text = Text(tr("The same reasoning works on this board.")) + view.text +
                Text(places ? tr("Select the cell, and then choose its digit.")
                            : tr("Select a cell, and then choose the note that must go."));
    return view;
}

Text SolveActivity::reaction(Notation notation) const
{
    const Position& position = drill_->exercise().position;
    QString pattern;
    if (verdict_ == Drill::Verdict::Partly)
        pattern = tr("[placed|Right.] Strike %n more for the same reason.", nullptr, drill_->owed());
    else if (verdict_ == Drill::Verdict::Other)
        pattern =
            claim_.places
                ? tr("It is true that {cell} is {digit}, but this technique does not show it here. Look for another.")
                : tr("It is true that {cell} is not {digit}, but this technique does not show it here. Look for "
                     "another.");
    else if (verdict_ == Drill::Verdict::Void)
        pattern = position.grid().at(claim_.candidate.cell) ? tr("{cell} is filled already. Choose an empty cell.")
                                                            : tr("{the digit} is not a candidate in {cell}.");
    return Composer(position.rules(), notation)
        .sentence(pattern, {{"cell", claim_.candidate.cell}, {"digit", claim_.candidate.digit}});
}

Activity::Showing SolveActivity::show(Notation notation) const
{
    const QString name = occasion_ == Occasion::Practice ? Names::technique(technique_) : QString();
    if (!drill_)
        return {{.title = tr("Your turn"), .remark = name}, Scene()};
    const Exercise& exercise = drill_->exercise();
    Showing showing{{.title = tr("Your turn"), .remark = name}, sceneOf(exercise, technique_), {}, tr("Help me")};
    Explanation& told = showing.told;
    if (helping_) {
        const HintPages::Page page = help().page(helped_ - 1, notation);
        showing = {page.told, showing.scene, page.earlier, page.more};
        if (page.trail)
            showing.scene = sceneOf({exercise.puzzle, page.trail->position()}, technique_);
        if (occasion_ == Occasion::Lesson) {
            told.title = solved_ ? tr("The answer") : tr("Your turn");
            told.remark.clear();
        }
    } else if (verdict_ == Drill::Verdict::Wrong) {
        const View reason = Objection::to(claim_, exercise.position, technique_, notation);
        showing.earlier = {task(notation).text};
        told = {.title = tr("Not so"),
                .remark = name,
                .titleRole = Role::Clash,
                .text = reason.text + Text(tr("Try again.")),
                .highlights = reason.highlights};
    } else {
        const View asked = task(notation);
        told.text = asked.text;
        told.highlights = asked.highlights;
        told.conclusion = reaction(notation);
    }
    if (verdict_ == Drill::Verdict::Solved) {
        told.title = tr("Right!");
        told.titleRole = Role::Placed;
        told.remark = name;
    } else {
        for (const Candidate struck : drill_->struck())
            told.highlights.candidates.push_back({struck, Role::Removed});
    }
    return showing;
}

} // namespace pasapas
