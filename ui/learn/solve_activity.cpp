#include "ui/learn/solve_activity.h"

#include "core/explain/hint_prompts.h"
#include "core/explain/tellers/judgement.h"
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

SolveActivity::SolveActivity(Technique technique, std::optional<Exercise> exercise, Occasion occasion,
                             std::optional<Exercise> last)
    : technique_(technique), occasion_(occasion), helped_(occasion == Occasion::Lesson ? 1 : 0)
{
    const Drill::Asks asks = occasion == Occasion::Lesson     ? Drill::Asks::Nothing
                             : occasion == Occasion::Practice ? Drill::Asks::ThePattern
                                                              : Drill::Asks::AnyPattern;
    job_.start(
        [technique, asks, given = std::move(exercise), last = std::move(last)](const std::stop_token& stop) {
            if (given)
                if (Drill drill(*given, technique, asks, stop); !drill.steps().empty())
                    return drill;
            Random random(Random::freshSeed());
            return Drill(nextExercise(technique, random, last, stop), technique, asks, stop);
        },
        [this](Drill drill) {
            drill_ = std::move(drill);
            emit ready();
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
    claim_ = {candidate, ink == Ink::Write};
    offered_.reset();
    take(drill_->judge(claim_));
}

void SolveActivity::offer(const Reasoning& reasoning)
{
    job_.start([position = drill_->exercise().position,
                reasoning](const std::stop_token& stop) { return judge(position, reasoning, stop); },
               [this, reasoning](Judgement judgement) {
                   if (!solved_)
                       take(drill_->show(reasoning, offered_.emplace(std::move(judgement))));
               });
}

bool SolveActivity::tryOut(const std::vector<Candidate>& written)
{
    const Drill::Verdict verdict = drill_->tryOut(written);
    const bool shown = verdict == Drill::Verdict::Partly || verdict == Drill::Verdict::Solved;
    if (shown) {
        offered_.emplace();
        take(verdict);
    }
    return shown;
}

void SolveActivity::take(Drill::Verdict verdict)
{
    using enum Misstep::Kind;
    helping_ = false;
    verdict_ = verdict;
    // A selection that takes in one cell too many is a slip of the hand as often as of the head.
    const auto misstep = offered_ && offered_->misstep ? std::optional(offered_->misstep->kind) : std::nullopt;
    const bool formless = misstep == NoPattern || misstep == Forks || misstep == NotTwoColours;
    if (verdict == Drill::Verdict::Solved) {
        finish();
    } else if (verdict == Drill::Verdict::Wrong && !formless) {
        stumble();
    } else if (verdict == Drill::Verdict::Wrong || (verdict == Drill::Verdict::Other && !offered_)) {
        stray();
    }
    emit changed();
}

void SolveActivity::stray()
{
    constexpr int forgiven = 2;
    if (++strays_ > forgiven)
        stumble();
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
    offered_.reset();
    helping_ = true;
    if (++helped_ == help().count())
        finish();
    emit changed();
}

View SolveActivity::task(Notation notation) const
{
    const bool places = inks().front() == Ink::Write;
    if (occasion_ == Occasion::Lesson) {
        const Trail trail(drill_->exercise().position);
        View view = HintPrompts(drill_->step(), trail, {notation}).whereToLook();
        view.text = Text(tr("The same reasoning works on this board.")) + view.text +
                    Text(places ? tr("Select the cell, and then choose its digit.")
                                : tr("Select a cell, and then choose the note that must go."));
        return view;
    }
    if (drill_->patternShown()) {
        View view{Text(drill_->step().removals.empty() ? tr("Now write the digit that it gives.")
                                                       : tr("Now click each note that it rules out."))};
        if (familyOf(drill_->step().technique) == Family::Net)
            return view;
        for (const Premise& premise : drill_->step().premises)
            if (isChoice(premise))
                for (const Candidate option : optionsOf(drill_->exercise().position, premise))
                    view.highlights.candidates.push_back({option, Role::Plain});
        return view;
    }
    if (!drill_->owesPattern())
        return {Text(occasion_ == Occasion::Mixed
                         ? tr("Find a digit that must be. Select its cell, and choose the digit.")
                         : tr("Find a digit that this technique places. Select its cell, and choose the digit."))};
    if (familyOf(technique_) == Family::Net)
        return {Text(tr("Press B for a bookmark. Write a digit that you doubt, and then the singles that follow, as "
                        "far as a dead end. Then strike that digit."))};
    if (isIdea(technique_))
        return {Text(tr("Find where this idea applies, and strike a note that it rules out."))};
    if (usesConstraints(technique_))
        return {Text(tr("Select the cells of the sum or the rule that decides something, and press J. Then strike what "
                        "it rules out."))};
    if (occasion_ != Occasion::Mixed && (technique_ == Technique::Colouring || technique_ == Technique::Medusa))
        return {Text(tr("Press C for a colour, and again for a second. Paint notes with the right button. Press J to "
                        "have it checked, and then strike what it rules out."))};
    return {Text(occasion_ == Occasion::Mixed ? tr("Find any pattern that rules something out.")
                                              : tr("Find the pattern.")) +
            Text(tr("Select its cells, with Ctrl or by dragging, or draw its links. Press J to have it checked, and "
                    "then strike what it rules out."))};
}

Explanation SolveActivity::toldOfPattern(Notation notation) const
{
    const Trail trail(drill_->exercise().position);
    if (verdict_ != Drill::Verdict::Other)
        return JudgementTeller(*offered_, trail, {.notation = notation, .noted = true}).verdict();
    //: %1 is a technique.
    return {.title = tr("Your turn"),
            .text = Text(tr("That is sound, but it is another technique: %1. Look for the one that is asked for.")
                             .arg(Names::technique(offered_->step.technique)))};
}

Text SolveActivity::reaction(Notation notation) const
{
    const Position& position = drill_->exercise().position;
    QString pattern;
    if (verdict_ == Drill::Verdict::Partly && offered_)
        pattern = tr("[placed|That is the pattern.]");
    else if (verdict_ == Drill::Verdict::Partly && drill_->owed() <= 0)
        pattern = tr("[placed|Right.] Now show the pattern that says so.");
    else if (verdict_ == Drill::Verdict::Other && occasion_ != Occasion::Lesson &&
             (drill_->patternShown() || occasion_ == Occasion::Mixed))
        pattern = drill_->patternShown()
                      ? tr("That is true, but your pattern does not show it.")
                      : tr("That is true, but it is not the easiest step here. Look for a reason first.");
    else if (verdict_ == Drill::Verdict::Partly)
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
    const bool named = occasion_ != Occasion::Lesson && (occasion_ != Occasion::Mixed || solved_);
    const QString name = !named    ? QString()
                         : solved_ ? Names::step(drill_->step(), drill_->exercise().position)
                                   : Names::technique(technique_);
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
    } else if (offered_ && verdict_ != Drill::Verdict::Partly) {
        showing.earlier = {task(notation).text};
        told = toldOfPattern(notation);
        told.remark = name;
    } else if (verdict_ == Drill::Verdict::Wrong) {
        const View reason =
            Objection::to(claim_, exercise.position,
                          occasion_ == Occasion::Mixed ? std::nullopt : std::optional(technique_), notation);
        showing.earlier = {task(notation).text};
        told = {.title = tr("Not so"),
                .remark = name,
                .titleRole = Role::Clash,
                .text = reason.text + Text(tr("Try again.")),
                .highlights = reason.highlights};
    } else {
        const View asked = task(notation);
        told.text = offered_ ? reaction(notation) + asked.text : asked.text;
        told.highlights = asked.highlights;
        told.conclusion = offered_ ? Text() : reaction(notation);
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
