#include "core/learn/progress.h"

#include "core/logic/catalogue.h"

#include <algorithm>

namespace pasapas {

namespace {

/// An expert puzzle needs only one or two of the many expert techniques, so no game vouches for those.
bool vouchesFor(const Progress::Finish& game, Technique technique)
{
    const Grade grade = gradeOf(technique);
    if (!game.grade || (game.classic && usesConstraints(technique)))
        return false;
    return game.hints == 0 ? grade <= std::min(*game.grade, Grade::Hard)
                           : grade < std::clamp(*game.grade, Grade::Medium, Grade::Hard);
}

bool hasShown(const Progress& progress, Technique technique)
{
    // One digit that a pattern would have given may have been luck.
    constexpr int gamesToShow = 2;
    const Progress::Skill skill = progress.skillAt(technique);
    return technique == Technique::FullHouse || skill.mastered() || skill.proved > 0 ||
           skill.shownIn.size() >= gamesToShow ||
           (progress.placed && !usesConstraints(technique) && rankOf(technique) <= rankOf(*progress.placed)) ||
           std::ranges::any_of(progress.games,
                               [technique](const Progress::Finish& game) { return vouchesFor(game, technique); });
}

std::set<Technique> techniquesKnown(const Progress& progress, bool byLessons)
{
    std::set<Technique> all;
    for (const Technique technique : allTechniques()) {
        const auto said = progress.knows.find(technique);
        if (said != progress.knows.end()
                ? said->second
                : hasShown(progress, technique) ||
                      (byLessons && progress.lessons.contains(QString::fromUtf8(rowOf(technique).lesson))))
            all.insert(technique);
    }
    // Nobody knows a pattern before the singles.
    if (std::ranges::any_of(all, [](Technique technique) { return gradeOf(technique) >= Grade::Hard; }))
        for (const Technique single : deductionsUpTo(Technique::DeepFiller))
            if (!progress.knows.contains(single))
                all.insert(single);
    return all;
}

/// What is mastered comes back after a day, then 3, 7, 15 and so on. Success before its day lengthens nothing.
void credit(Progress::Skill& skill, QDate today)
{
    constexpr int longestInterval = 180;
    ++skill.streak;
    if (skill.dueOn(today)) {
        skill.interval = std::min(2 * skill.interval + 1, longestInterval);
        skill.due = today.addDays(skill.interval);
    }
}

void blame(Progress::Skill& skill)
{
    skill.streak = skill.interval = 0;
    skill.due = {};
}

/// The one that has seen more says how it stands.
Progress::Skill merged(const Progress::Skill& one, const Progress::Skill& other)
{
    const auto seen = [](const Progress::Skill& skill) {
        return std::int64_t{skill.hinted} + skill.tried + skill.proved + skill.shownIn.size() + skill.missedIn.size();
    };
    Progress::Skill both = seen(other) > seen(one) ? other : one;
    for (const auto count :
         {&Progress::Skill::hinted, &Progress::Skill::tried, &Progress::Skill::unaided, &Progress::Skill::proved})
        both.*count = std::max(one.*count, other.*count);
    for (const auto puzzles : {&Progress::Skill::shownIn, &Progress::Skill::missedIn}) {
        both.*puzzles = one.*puzzles + other.*puzzles;
        (both.*puzzles).removeDuplicates();
    }
    return both;
}

} // namespace

std::set<Technique> Progress::known() const
{
    return techniquesKnown(*this, true);
}

std::set<Technique> Progress::secure() const
{
    return techniquesKnown(*this, false);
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
    blame(skills[technique]);
}

void Progress::notePractice(Technique technique, bool unaided, QDate today)
{
    Skill& skill = skills[technique];
    ++skill.tried;
    skill.unaided += unaided ? 1 : 0;
    unaided ? credit(skill, today) : blame(skill);
}

void Progress::noteProved(Technique technique, QDate today)
{
    ++skills[technique].proved;
    credit(skills[technique], today);
}

void Progress::noteReview(const QString& puzzle, const std::set<Technique>& shown, const std::set<Technique>& missed,
                          QDate today)
{
    // Enough to tell that it is known, and to know a recent game again.
    constexpr int mostKept = 50;
    const auto isNews = [&puzzle](QStringList& puzzles) {
        if (puzzles.contains(puzzle))
            return false;
        puzzles << puzzle;
        if (puzzles.size() > mostKept)
            puzzles.removeFirst();
        return true;
    };
    for (const Technique technique : shown)
        if (isNews(skills[technique].shownIn))
            credit(skills[technique], today);
    for (const Technique technique : missed)
        if (!shown.contains(technique) && isNews(skills[technique].missedIn))
            blame(skills[technique]);
}

void Progress::noteLesson(const QString& key)
{
    if (!lessons.contains(key))
        lessons << key;
}

void Progress::notePlaced(Technique hardest, QDate today)
{
    placed = std::ranges::max(hardest, placed.value_or(hardest), {}, rankOf);
    for (auto& [technique, skill] : skills)
        while (skill.troubled() && !usesConstraints(technique) && rankOf(technique) <= rankOf(hardest))
            credit(skill, today);
}

void Progress::merge(const Progress& other)
{
    // The first release named no game, so two of its games may be alike in everything.
    std::vector<Finish> unmatched = games;
    const std::size_t own = games.size();
    for (const Finish& game : other.games) {
        if (const auto same = std::ranges::find(unmatched, game); same != unmatched.end())
            unmatched.erase(same);
        else
            noteFinish(game);
    }
    if (games.size() > own)
        std::ranges::stable_sort(games, {}, &Finish::date);
    for (const auto& [technique, skill] : other.skills)
        skills[technique] = merged(skillAt(technique), skill);
    for (const QString& key : other.lessons)
        noteLesson(key);
    knows.insert(other.knows.begin(), other.knows.end());
    if (other.placed)
        placed = std::ranges::max(*other.placed, placed.value_or(*other.placed), {}, rankOf);
}

Progress::Skill Progress::skillAt(Technique technique) const
{
    const auto found = skills.find(technique);
    return found != skills.end() ? found->second : Skill();
}

std::vector<std::chrono::seconds> Progress::timesAt(std::optional<Grade> grade) const
{
    std::vector<std::chrono::seconds> times;
    for (const Finish& game : games)
        if (game.countsAt(grade))
            times.push_back(game.time);
    return times;
}

bool Progress::solvedDaily(QDate date, Grade grade) const
{
    return std::ranges::any_of(games, [&](const Finish& game) { return game.daily == date && game.grade == grade; });
}

std::vector<std::chrono::seconds> Progress::unaidedTimesAt(std::optional<Grade> grade) const
{
    std::vector<std::chrono::seconds> times;
    for (const Finish& game : games)
        if (game.countsAt(grade) && game.unaided())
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

} // namespace pasapas
