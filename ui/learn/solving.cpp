#include "ui/learn/solving.h"

#include "core/explain/composer.h"
#include "core/learn/bank.h"
#include "core/logic/finder.h"

namespace pasapas {

namespace {

HintPages helpWith(const Exercise& exercise, const Step& step)
{
    return HintPages({.kind = Advice::Kind::Steps, .start = exercise.position, .proof = {lineOf(step)}});
}

Activity::Showing showingOf(const HintPages::Page& page, const Exercise& exercise, Technique technique)
{
    Activity::Showing showing{page.told, sceneOf(exercise, technique), page.earlier, page.more};
    if (page.trail) {
        showing.scene = Scene(exercise.puzzle, *page.trail);
        if (!isSingle(technique))
            showing.scene.showCandidates(page.trail->position());
    }
    return showing;
}

} // namespace

Scene sceneOf(const Exercise& exercise, Technique technique)
{
    Scene scene(exercise.puzzle, exercise.position.grid());
    if (!isSingle(technique))
        scene.showCandidates(exercise.position);
    return scene;
}

Example::Example(Exercise exercise, Technique technique)
    : exercise_(std::move(exercise)),
      pages_(helpWith(exercise_, findFirst(exercise_.position, {&technique, 1}).value()))
{
}

Activity::Showing Example::show(Notation notation) const
{
    Showing showing =
        showingOf(pages_.page(page_, notation), exercise_, std::get<Step>(pages_.events().front()).technique);
    showing.told.title = tr("A worked example");
    showing.told.remark = tr("stage %1 of %2").arg(page_ + 1).arg(pages_.count());
    return showing;
}

void Example::takeOffer()
{
    ++page_;
    emit changed();
}

Solving::Solving(Technique technique, std::optional<Exercise> exercise) : technique_(technique)
{
    job_.start(
        [technique, given = std::move(exercise)](const std::stop_token& stop) {
            Random random(Random::freshSeed());
            return Drill(given ? *given : nextExercise(technique, random, stop), technique, stop);
        },
        [this](Drill drill) {
            drill_ = std::move(drill);
            emit changed();
        });
}

std::vector<Activity::Ink> Solving::inks() const
{
    if (!drill_ || solved_)
        return {};
    if (isSingle(technique_))
        return {Ink::Write, Ink::Mark};
    return drill_->step().placements.empty() ? std::vector{Ink::Strike, Ink::Write, Ink::Mark}
                                             : std::vector{Ink::Write, Ink::Strike, Ink::Mark};
}

void Solving::enter(Candidate candidate, Ink ink)
{
    job_.cancel();
    pages_.reset();
    claim_ = {candidate, ink == Ink::Write};
    verdict_ = drill_->judge(claim_);
    if (verdict_ == Drill::Verdict::Solved) {
        finish();
    } else if (verdict_ == Drill::Verdict::Wrong) {
        stumble();
        job_.start(
            [position = drill_->exercise().position, candidate](const std::stop_token& stop) {
                return answerOn(position, candidate, HintStyle::Shortest, {stop});
            },
            [this](Advice advice) {
                page_ = advice.proof.empty() ? 0 : 1;
                pages_.emplace(std::move(advice));
                emit changed();
            });
    }
    emit changed();
}

void Solving::finish()
{
    pages_ = helpWith(drill_->exercise(), drill_->step());
    page_ = pages_->count() - 1;
    solved_ = true;
    if (unaided_)
        emit judged(true);
}

void Solving::stumble()
{
    if (std::exchange(unaided_, false))
        emit judged(false);
}

void Solving::takeOffer()
{
    job_.cancel();
    const bool objecting = verdict_ == Drill::Verdict::Wrong;
    if (objecting && pages_ && page_ + 1 < pages_->count()) {
        ++page_;
    } else if (objecting) {
        pages_.reset();
        verdict_.reset();
    } else {
        stumble();
        verdict_.reset();
        pages_ = helpWith(drill_->exercise(), drill_->step());
        page_ = helped_++;
        if (helped_ == pages_->count())
            finish();
    }
    emit changed();
}

Text Solving::task(Notation notation) const
{
    QString pattern =
        inks().front() == Ink::Write
            ? tr("Find a digit that this technique places. Select its cell, and choose the digit.")
            : tr("Find what this technique rules out. Select a cell, and choose the candidate to strike.");
    if (verdict_ == Drill::Verdict::Partly)
        pattern = tr("[placed|Right.] Strike %n more for the same reason.", nullptr, drill_->owed());
    else if (verdict_ == Drill::Verdict::Other)
        pattern =
            claim_.places
                ? tr("It is true that {cell} is {digit}, but this technique does not show it here. Look for another.")
                : tr("It is true that {cell} is not {digit}, but this technique does not show it here. Look for "
                     "another.");
    else if (verdict_ == Drill::Verdict::Void)
        pattern = drill_->exercise().position.grid().at(claim_.candidate.cell)
                      ? tr("{cell} is filled already. Choose an empty cell.")
                      : tr("{the digit} is not a candidate in {cell}.");
    else if (verdict_ == Drill::Verdict::Wrong)
        pattern = claim_.places ? tr("[removed|{cell} cannot be {digit}].") : tr("[placed|{cell} must be {digit}].");
    return Composer(*drill_->exercise().puzzle.rules, notation)
        .sentence(pattern, {{"cell", claim_.candidate.cell}, {"digit", claim_.candidate.digit}});
}

Activity::Showing Solving::show(Notation notation) const
{
    if (!drill_)
        return {{.title = tr("Your turn"), .remark = Names::technique(technique_)}, Scene()};
    const Exercise& exercise = drill_->exercise();
    Showing showing =
        pages_ ? showingOf(pages_->page(page_, notation), exercise, technique_)
               : Showing{{.title = tr("Your turn"), .remark = Names::technique(technique_), .text = task(notation)},
                         sceneOf(exercise, technique_),
                         {},
                         tr("Help me")};
    if (verdict_ == Drill::Verdict::Wrong) {
        showing.told.title = tr("Not so");
        showing.told.titleRole = Role::Clash;
        if (pages_ && page_ > 0)
            showing.earlier = {task(notation)};
        if (!pages_ || showing.offer.isEmpty())
            showing.offer = tr("Try again");
    } else if (verdict_ == Drill::Verdict::Solved) {
        showing.told.title = tr("Right!");
        showing.told.titleRole = Role::Placed;
        showing.told.remark = Names::technique(technique_);
    } else {
        for (const Candidate struck : drill_->struck())
            showing.told.highlights.candidates.push_back({struck, Role::Removed});
    }
    return showing;
}

} // namespace pasapas
