#include "ui/learn/practice.h"

#include "core/learn/progress_tracker.h"

namespace pasapas {

Practice::Practice(ProgressTracker& tracker, Technique technique, std::vector<Exercise> own)
    : tracker_(tracker), technique_(technique), own_(std::move(own))
{
    tracker.refresh();
}

std::unique_ptr<SolveActivity> Practice::next()
{
    // The player has seen the answer to a position of their own, so it is no test of mastery.
    if (begun_++ < own_.size())
        return std::make_unique<SolveActivity>(technique_, own_[begun_ - 1]);
    auto solving = std::make_unique<SolveActivity>(technique_);
    QObject::connect(solving.get(), &SolveActivity::judged, solving.get(), [this](bool unaided) {
        ++judged_;
        unaided_ += unaided ? 1 : 0;
        tracker_.update(
            [technique = technique_, unaided](Progress& progress) { progress.notePractice(technique, unaided); });
    });
    return solving;
}

Text Practice::goal() const
{
    if (begun_ <= own_.size())
        return Text(tr("This is where you were stuck in your game (position %1 of %2). New exercises come next.")
                        .arg(begun_)
                        .arg(own_.size()));
    const Progress::Skill skill = tracker_.progress().skillAt(technique_);
    Text text;
    if (skill.mastered()) {
        text.append({tr("You have mastered this technique."), Role::Placed});
        return text + Text(tr("Go on for as long as you like."));
    }
    Text dots;
    dots.append({QStringLiteral("●").repeated(skill.streak) +
                     QStringLiteral("○").repeated(Progress::Skill::toMaster - skill.streak),
                 Role::Placed});
    return Text(tr("The goal is %1 in a row with no help and no wrong answer. So far: %2.")
                    .arg(Progress::Skill::toMaster)
                    .arg(skill.streak)) +
           dots;
}

QString Practice::status() const
{
    return judged_ == 0 ? QString() : tr("Unaided: %1 of %2").arg(unaided_).arg(judged_);
}

} // namespace pasapas
