#include "core/learn/progress.h"

#include "core/logic/catalogue.h"

#include <algorithm>

namespace pasapas {

namespace {

/// An expert puzzle needs only one or two of the many expert techniques, so no game vouches for those.
bool vouchesFor(const Progress::Finish& game, Technique technique)
{
    const Grade grade = gradeOf(technique);
    if (game.classic && usesConstraints(technique))
        return false;
    return game.hints == 0 ? grade <= std::min(game.grade, Grade::Hard)
                           : grade < std::clamp(game.grade, Grade::Medium, Grade::Hard);
}

} // namespace

std::set<Technique> Progress::known() const
{
    std::set<Technique> all;
    for (const Technique technique : allTechniques()) {
        const auto said = knows.find(technique);
        if (said != knows.end() ? said->second
                                : technique == Technique::FullHouse || skillAt(technique).mastered() ||
                                      lessons.contains(QString::fromUtf8(rowOf(technique).lesson)) ||
                                      std::ranges::any_of(games, [technique](const Finish& game) {
                                          return vouchesFor(game, technique);
                                      }))
            all.insert(technique);
    }
    // Nobody knows a pattern before the singles.
    if (std::ranges::any_of(all, [](Technique technique) { return gradeOf(technique) >= Grade::Hard; }))
        for (const Technique single : deductionsUpTo(Technique::DeepFiller))
            if (!knows.contains(single))
                all.insert(single);
    return all;
}

void Progress::setKnown(Technique technique, bool isKnown)
{
    knows.erase(technique);
    if (known().contains(technique) != isKnown)
        knows[technique] = isKnown;
}

void Progress::noteFinish(const Finish& finish)
{
    if (finish.game.isEmpty() || std::ranges::find(games, finish.game, &Finish::game) == games.end())
        games.push_back(finish);
}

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

std::vector<std::chrono::seconds> Progress::unaidedTimesAt(Grade grade) const
{
    std::vector<std::chrono::seconds> times;
    for (const Finish& game : games)
        if (game.classic && game.grade == grade && game.unaided())
            times.push_back(game.time);
    std::ranges::sort(times);
    return times;
}

std::set<QDate> Progress::dailyDays() const
{
    std::set<QDate> days;
    for (const Finish& game : games)
        if (game.daily.isValid())
            days.insert(game.daily);
    return days;
}

int Progress::streakOn(QDate today) const
{
    const std::set<QDate> days = dailyDays();
    int streak = 0;
    for (QDate day = days.contains(today) ? today : today.addDays(-1); days.contains(day); day = day.addDays(-1))
        ++streak;
    return streak;
}

int Progress::longestStreak() const
{
    int longest = 0;
    int run = 0;
    QDate last;
    for (const QDate day : dailyDays()) {
        run = std::exchange(last, day) == day.addDays(-1) ? run + 1 : 1;
        longest = std::max(longest, run);
    }
    return longest;
}

Technique Progress::suggestion() const
{
    const std::vector<Technique>& all = allTechniques();
    int reached = 0;
    for (const Technique technique : all)
        if (const auto skill = skills.find(technique); skill != skills.end()) {
            if (!skill->second.mastered())
                return technique;
            reached = rankOf(technique);
        }
    const auto next = std::find_if_not(all.begin() + reached + 1, all.end(), usesConstraints);
    return next != all.end() ? *next : all.back();
}

} // namespace pasapas
