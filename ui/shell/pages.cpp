#include "ui/shell/pages.h"

#include "core/game/sheets.h"
#include "core/game/stuck.h"
#include "ui/create/create_page.h"
#include "ui/create/scan_page.h"
#include "ui/learn/learn_page.h"
#include "ui/learn/lesson_page.h"
#include "ui/learn/practice_page.h"
#include "ui/library/library_page.h"
#include "ui/play/play_page.h"
#include "ui/review/review_page.h"
#include "ui/watch/watch_page.h"

namespace pasapas {

template <typename Kind>
Kind* Pages::adopt(Kind* page, Section section)
{
    sections_.insert(page, section);
    addWidget(page);
    connect(page, &Page::statusChanged, this, &Pages::changed);
    connect(page, &Page::closed, this, [this, page] { open(*origins_.value(page, play_)); });
    connect(page, &Page::lessonRequested, this, [this](Topic topic) {
        lesson().course().openLesson(Lessons::of(topic.technique), topic.technique);
        visit(lesson());
    });
    connect(page, &Page::taskRequested, this, [this](const Task& task) { openTask(task); });
    emit made(*page);
    return page;
}

Pages::Pages(Session& session, Settings& settings, ProgressTracker& tracker, QAction* newGame, QString draftFile)
    : session_(session),
      settings_(settings),
      tracker_(tracker),
      draftFile_(std::move(draftFile)),
      play_(adopt(new PlayPage(session, settings, tracker, newGame), Section::Play))
{
    connect(play_, &PlayPage::gameNeeded, this, &Pages::gameNeeded);
    connect(play_, &PlayPage::watchRequested, this, [this] { open(watch()); });
    connect(play_, &PlayPage::mendRequested, this, [this] {
        create().load(Draft(sheetOf(session_.game())));
        open(create());
    });
    connect(play_, &PlayPage::retryRequested, this, [this](Technique technique) {
        std::vector<Exercise> own;
        for (Position& position : stuckOn(session_.game(), technique))
            own.push_back({session_.game().puzzle(), std::move(position)});
        openTask({Task::Kind::Practice, technique}, std::move(own));
    });
    connect(play_, &PlayPage::reviewRequested, this, [this] {
        // Before the finish, a review tells which digits are right.
        session_.noteAid(Aid::Check);
        openReview(session_.game());
    });
}

WatchPage& Pages::watch()
{
    if (watch_ == nullptr) {
        watch_ = adopt(new WatchPage(session_, settings_), Section::Watch);
        connect(watch_, &WatchPage::peeked, this, [this] { session_.noteAid(Aid::Solver); });
    }
    return *watch_;
}

LearnPage& Pages::learn()
{
    if (learn_ == nullptr) {
        learn_ = adopt(new LearnPage(tracker_, settings_), Section::Learn);
        connect(learn_, &LearnPage::firstHourRequested, this, &Pages::openFirstHour);
        connect(learn_, &LearnPage::gameRequested, this, &Pages::gameRequested);
        connect(learn_, &LearnPage::dailyRequested, this, &Pages::dailyRequested);
        connect(learn_, &LearnPage::lessonChosen, this, [this](const Lesson& chosen) {
            lesson().course().openLesson(chosen);
            visit(lesson());
        });
    }
    return *learn_;
}

CreatePage& Pages::create()
{
    if (create_ == nullptr) {
        create_ = adopt(new CreatePage(settings_, draftFile_), Section::Create);
        connect(create_, &CreatePage::playRequested, this, [this] { start(create_->shownGame(), play()); });
        connect(create_, &CreatePage::watchRequested, this, [this] { start(create_->shownGame(), watch()); });
        connect(create_, &CreatePage::saveRequested, this, &Pages::saveRequested);
    }
    return *create_;
}

LibraryPage& Pages::library()
{
    if (library_ == nullptr) {
        library_ = adopt(new LibraryPage(session_, settings_), Section::Games);
        connect(library_, &LibraryPage::gameChosen, this, [this] { open(play()); });
        connect(library_, &LibraryPage::reviewRequested, this, &Pages::openReview);
        connect(library_, &LibraryPage::fetchRequested, this, &Pages::fetchRequested);
        connect(library_, &LibraryPage::mendRequested, this, &Pages::mend);
    }
    return *library_;
}

LessonPage& Pages::lesson()
{
    if (lesson_ == nullptr)
        lesson_ = adopt(new LessonPage(tracker_, settings_), Section::Learn);
    return *lesson_;
}

PracticePage& Pages::practice()
{
    if (practice_ == nullptr)
        practice_ = adopt(new PracticePage(tracker_, settings_), Section::Learn);
    return *practice_;
}

ReviewPage& Pages::review()
{
    if (review_ == nullptr) {
        review_ = adopt(new ReviewPage(tracker_, settings_), Section::Play);
        connect(review_, &ReviewPage::retryRequested, this, [this](Technique technique, const Exercise& exercise) {
            openTask({Task::Kind::Practice, technique}, {exercise});
        });
    }
    return *review_;
}

void Pages::openReview(const Game& game)
{
    review().load(game);
    visit(review());
}

void Pages::openTask(const Task& task, std::vector<Exercise> own)
{
    if (task.kind == Task::Kind::Lesson) {
        lesson().course().openLesson(*task.lesson, task.technique, true);
        visit(lesson());
    } else {
        practice().practice().open(task, std::move(own));
        visit(practice());
    }
}

ScanPage& Pages::scan()
{
    if (scan_ == nullptr) {
        scan_ = adopt(new ScanPage(settings_), Section::Play);
        connect(scan_, &ScanPage::playRequested, this, [this] { start(scan_->shownGame(), play()); });
        connect(scan_, &ScanPage::watchRequested, this, [this] { start(scan_->shownGame(), watch()); });
        connect(scan_, &ScanPage::traceRequested, this, &Pages::trace);
        connect(scan_, &ScanPage::hintRequested, this, [this] {
            start(scan_->shownGame(), play());
            play_->action("hint")->trigger();
        });
    }
    return *scan_;
}

Page& Pages::current() const
{
    return *qobject_cast<Page*>(currentWidget());
}

std::vector<const Page*> Pages::withKeys()
{
    return {play_, &watch(), &lesson(), &review(), &create(), &scan(), &library()};
}

void Pages::open(Section section)
{
    switch (section) {
    case Section::Play: open(play()); return;
    case Section::Watch: open(watch()); return;
    case Section::Learn: open(learn()); return;
    case Section::Create: open(create()); return;
    case Section::Games: library().showGames(); break;
    case Section::Collection: library().showCollection(); break;
    }
    sections_.insert(library_, section);
    visit(library());
}

void Pages::open(Page& page)
{
    // The game in hand may have been deleted from the list.
    if (!session_.hasGame())
        emit gameNeeded();
    const Wording kept = &page == scan_ ? Wording() : keepCorrections();
    setCurrentWidget(&page);
    if (kept && &page != create_)
        page.notice().tell(Notice::Tone::Information, kept);
    emit changed();
}

void Pages::visit(Page& page)
{
    // Lessons and exercises lead to each other without end, so both close to where the first was opened from.
    const auto teaches = [this](const Page* some) { return some == lesson_ || some == practice_; };
    // Nor is there a way back to a picture, which goes with its page.
    const bool passing = &current() == scan_ || (teaches(&page) && teaches(&current()));
    if (&current() != &page)
        origins_.insert(&page, passing ? origins_.value(&current(), play_) : &current());
    open(page);
}

void Pages::start(const Game& game, Page& page)
{
    const auto sameEntries = [&] {
        return std::ranges::all_of(game.playable().toList(),
                                   [&](Cell cell) { return game.entry(cell) == session_.game().entry(cell); });
    };
    // The puzzle in hand, with nothing new in it, is no reason for another game.
    if (!session_.hasGame() || game.puzzle() != session_.game().puzzle() || session_.game().solved() ||
        (game.canUndo() && !sameEntries()))
        session_.start(game);
    open(page);
}

void Pages::receive(const Sheet& sheet)
{
    if (current().take(sheet))
        return;
    // A puzzle that was begun before goes on where it was left.
    const Game game = gameOf(sheet);
    const QString begun = game.canUndo() ? QString() : session_.store().unfinishedGameOf(sheet.puzzle);
    Page& page = current().showsGameInHand() ? current() : play();
    const bool resumed = !begun.isEmpty() && begun != session_.store().path() && !session_.resume(begun);
    // The game in hand may have rules that its player told.
    if (!game.canUndo() && session_.hasGame() && !session_.game().solved() &&
        session_.game().puzzle().isSameAs(sheet.puzzle))
        open(page);
    else
        start(game, page);
    if (resumed && session_.game().canUndo())
        page.notice().tell(Notice::Tone::Information,
                           [] { return tr("You had begun this puzzle, so it goes on where you left it."); });
}

void Pages::openFirstHour()
{
    play_->openFirstHour();
    open(play());
}

void Pages::typeIn()
{
    open(create());
    create().beginTyping();
}

void Pages::mend(const ReadError& error)
{
    open(create());
    create().mend(error);
}

void Pages::check(const Scanner::Result& scanned)
{
    if (scanned.scans.size() == 1 && scanned.scans.front().unreadMarks) {
        trace(Corrections(scanned.scans.front()));
        return;
    }
    const Wording kept = keepCorrections();
    visit(scan());
    scan().load(scanned);
    if (kept)
        scan().notice().tell(Notice::Tone::Information, kept);
}

void Pages::trace(const Corrections& read)
{
    open(create());
    create().trace(read);
}

Wording Pages::keepCorrections()
{
    const std::vector<Corrections> unfinished = scan_ != nullptr ? scan_->unfinished() : std::vector<Corrections>();
    for (const Corrections& read : unfinished)
        create().load(read.draft());
    return unfinished.empty() ? Wording() : [] { return tr("The puzzle that you were correcting is kept in Create."); };
}

bool Pages::saveDraft()
{
    keepCorrections();
    return create_ == nullptr || create_->saveDraft();
}

} // namespace pasapas
