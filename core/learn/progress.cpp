#include "core/learn/progress.h"

#include <algorithm>

namespace pasapas {

void Progress::noteHint(Technique technique)
{
    ++skills[technique].hinted;
    skills[technique].streak = 0;
}

void Progress::notePractice(Technique technique, bool unaided)
{
    Skill& skill = skills[technique];
    ++skill.tried;
    skill.unaided += unaided ? 1 : 0;
    skill.streak = unaided ? skill.streak + 1 : 0;
}

Progress::Skill Progress::skillAt(Technique technique) const
{
    const auto found = skills.find(technique);
    return found != skills.end() ? found->second : Skill();
}

std::vector<std::chrono::seconds> Progress::timesAt(Grade grade) const
{
    std::vector<std::chrono::seconds> times;
    for (const Finish& game : games)
        if (game.classic && game.grade == grade)
            times.push_back(game.time);
    return times;
}

bool Progress::solvedDaily(QDate date, Grade grade) const
{
    return std::ranges::any_of(games, [&](const Finish& game) { return game.daily == date && game.grade == grade; });
}

Technique Progress::suggestion() const
{
    for (const auto& [technique, skill] : skills)
        if (!skill.mastered())
            return technique;
    const std::vector<Technique> all = deductionsUpTo(Grade::Extreme);
    const auto next = std::ranges::find_if(all, [this](Technique technique) {
        return !usesSums(technique) && technique > (skills.empty() ? Technique::FullHouse : skills.rbegin()->first);
    });
    return next != all.end() ? *next : all.back();
}

} // namespace pasapas
