#include "core/learn/path.h"

#include "core/explain/names.h"

#include <algorithm>
#include <functional>

namespace pasapas {
namespace {

std::optional<Technique> easiestClassicOutside(const std::set<Technique>& some)
{
    for (const Technique technique : allTechniques())
        if (!usesConstraints(technique) && !some.contains(technique))
            return technique;
    return std::nullopt;
}

} // namespace

Task Path::taskFor(Technique technique) const
{
    const auto finished = [this](const Lesson& lesson) {
        return progress_.lessons.contains(QLatin1String(lesson.key));
    };
    const Lesson& own = Lessons::of(technique);
    if (progress_.skillAt(technique).tried > 0 || secure_.contains(technique) || finished(own))
        return {Task::Kind::Practice, technique};
    // The rules, notes and backtracking have no exercises, and come before the first lesson that follows them.
    const auto passed = [this](const Lesson& lesson) {
        return std::ranges::any_of(allTechniques(), [&](Technique later) {
            return later != Technique::FullHouse && &Lessons::of(later) > &lesson &&
                   (secure_.contains(later) || progress_.skillAt(later).tried > 0);
        });
    };
    for (const Lesson& lesson : Lessons::all())
        if (&lesson < &own && lesson.level == Level::FirstSteps && lesson.techniques.empty() && !finished(lesson) &&
            !passed(lesson))
            return {Task::Kind::Lesson, technique, &lesson};
    return {Task::Kind::Lesson, technique, &own};
}

Task Path::next() const
{
    const auto frontier = easiestClassicOutside(secure_);
    // A hint may have shown something far ahead, which can wait its turn.
    for (const Technique technique : allTechniques())
        if (progress_.skillAt(technique).troubled() &&
            (!frontier || rankOf(technique) <= rankOf(*frontier) || secure_.contains(technique)))
            return taskFor(technique);
    const std::vector<Technique> back = due();
    if (back.size() == 1)
        return {Task::Kind::Revision, back.front()};
    return back.empty() && frontier ? taskFor(*frontier) : Task{Task::Kind::Mixed};
}

const std::vector<Technique>& Path::order()
{
    static const std::vector<Technique> ordered = [] {
        std::vector<Technique> all = allTechniques();
        std::ranges::stable_partition(all, std::not_fn(usesConstraints));
        return all;
    }();
    return ordered;
}

std::vector<Technique> Path::due() const
{
    std::vector<Technique> back = allTechniques();
    std::erase_if(back, [this](Technique technique) { return !progress_.skillAt(technique).dueOn(today_); });
    return back;
}

std::vector<Technique> Path::mixture() const
{
    if (std::vector<Technique> back = due(); !back.empty())
        return back;
    const std::set<Technique> known = progress_.known();
    std::vector<Technique> patterns = allTechniques();
    std::erase_if(patterns, [&known](Technique technique) {
        return !known.contains(technique) || isSingle(technique) || usesConstraints(technique);
    });
    return patterns.size() > 1 ? patterns
                               : std::vector{Technique::CrossHatch, Technique::BasicFiller, Technique::DeepFiller};
}

Technique Path::justBeyond() const
{
    return easiestClassicOutside(progress_.known()).value_or(allTechniques().back());
}

QString Path::title(const Task& task)
{
    const QString name = Names::technique(task.technique);
    switch (task.kind) {
    case Task::Kind::Lesson:
        //: %1 is a technique, or a lesson's title.
        return tr("Lesson: %1").arg(task.lesson->techniques.empty() ? Lessons::title(*task.lesson) : name);
    //: %1 is a technique.
    case Task::Kind::Practice: return tr("Practice: %1").arg(name);
    //: %1 is a technique.
    case Task::Kind::Revision: return tr("Revision: %1").arg(name);
    case Task::Kind::Mixed: return tr("Mixed drill");
    case Task::Kind::Placement: return tr("Placement test");
    }
    return {};
}

QString Path::reason(const Task& task) const
{
    const Progress::Skill skill = progress_.skillAt(task.technique);
    if (task.kind == Task::Kind::Mixed)
        return due().empty() ? tr("You have come to the end of the path. This keeps it all fresh.")
                             : tr("Several techniques are due for revision. You are not told which is wanted.");
    if (task.kind == Task::Kind::Revision)
        return tr("It is time to see it again. Each time you get it, it waits longer to come back.");
    if (skill.tried == 0 && skill.troubled())
        return skill.hinted > 0 ? tr("A hint had to show you this in a game.")
                                : tr("A review found that you missed this in a game.");
    return task.kind == Task::Kind::Lesson ? tr("It is the easiest thing that is still new to you.")
                                           : tr("Get %n more in a row, with no help, to master it.", nullptr,
                                                Progress::Skill::toMaster - skill.streak);
}

QString Path::standing(Technique technique) const
{
    const Progress::Skill skill = progress_.skillAt(technique);
    if (skill.mastered())
        return skill.dueOn(today_) ? tr("Due for revision")
                                   : tr("✓ Back in %n day(s)", nullptr, static_cast<int>(today_.daysTo(skill.due)));
    if (skill.troubled())
        return skill.streak > 0 ? tr("Getting there") : tr("Needs practice");
    return secure_.contains(technique) ? tr("✓ Known") : skill.streak > 0 ? tr("Getting there") : QString();
}

Technique Placement::question() const
{
    assert(!finished());
    return rungs.at(middle());
}

void Placement::answer(bool right)
{
    assert(!finished());
    const int asked = middle();
    (right ? passed_ : failed_) = asked;
}

std::optional<Technique> Placement::result() const
{
    return passed_ < 0 ? std::nullopt : std::optional(rungs.at(passed_));
}

} // namespace pasapas
