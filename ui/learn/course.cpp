#include "ui/learn/course.h"

#include "core/learn/progress_tracker.h"

namespace pasapas {

Course::Course(ProgressTracker& tracker)
    : tracker_(tracker), activity_(std::make_unique<ReadActivity>([](Notation) {
          return Activity::Showing{{}, Scene()};
      }))
{
}

void Course::openLesson(const Lesson& lesson, std::optional<Technique> featured, bool onPath)
{
    onPath_ = onPath;
    lesson_ = &lesson;
    technique_ = lesson.techniques.empty() ? Technique() : featured.value_or(lesson.techniques.front());
    screens_ = Screens::of(lesson, technique_);
    finished_.clear();
    turnTo(0);
}

void Course::turnTo(int screen)
{
    screen_ = screen;
    begin(screens_[screen]());
}

void Course::begin(std::unique_ptr<Activity> activity)
{
    activity_ = std::move(activity);
    ink_.reset();
    marked_.reset();
    connect(activity_.get(), &Activity::changed, this, &Course::activityChanged);
    emit screenBegun();
    activityChanged();
}

void Course::activityChanged()
{
    if (activity_->inks().empty())
        marked_.reset();
    emit advanced();
    emit changed();
    if (activity_->finished())
        finished_.insert(screen_);
    if (!lastScreen() || tracker_.progress().lessons.contains(QLatin1String(lesson_->key)))
        return;
    if (finished_.size() < screens_.size())
        emit skipped();
    else
        tracker_.noteLesson(QString::fromLatin1(lesson_->key));
}

void Course::goOn()
{
    if (!lastScreen()) {
        turnTo(screen_ + 1);
    } else if (onPath_) {
        // The path goes on past a lesson that was only skimmed.
        Progress after = tracker_.progress();
        after.noteLesson(QString::fromLatin1(lesson_->key));
        emit taskRequested(Path(std::move(after), QDate::currentDate()).next());
    } else if (lesson_ != &Lessons::all().back()) {
        openLesson(*std::next(lesson_));
    } else {
        emit ended();
    }
}

void Course::setInk(std::optional<Activity::Ink> ink)
{
    ink_ = ink;
    emit changed();
}

void Course::toggleMarking()
{
    if (const auto inks = activity_->inks(); std::ranges::count(inks, Activity::Ink::Mark) > 0)
        setInk(ink_ == Activity::Ink::Mark ? inks.front() : Activity::Ink::Mark);
}

void Course::choose(Digit digit, bool otherInk, std::optional<Cell> cell)
{
    using enum Activity::Ink;
    const std::vector<Activity::Ink> inks = activity_->inks();
    if (inks.empty())
        return;
    Activity::Ink ink = ink_.value_or(inks.front());
    if (otherInk && std::ranges::count(inks, Strike) > 0)
        ink = ink == Strike ? Write : Strike;
    if (ink == Choose) {
        activity_->choose(digit);
    } else if (ink == Mark) {
        marked_ = marked_ == digit ? std::nullopt : std::optional(digit);
        emit changed();
    } else if (cell) {
        activity_->enter({*cell, digit}, ink);
    } else {
        emit cellNeeded();
    }
}

} // namespace pasapas
