#include "ui/shell/pages.h"

#include "core/game/sheets.h"
#include "core/setter/unavoidable.h"
#include "ui/create/create_page.h"
#include "ui/learn/learn_page.h"
#include "ui/learn/lesson_page.h"
#include "ui/library/library_page.h"
#include "ui/play/play_page.h"
#include "ui/watch/replay_page.h"
#include "ui/watch/watch_page.h"

#include <QAction>

namespace pasapas {
namespace {

Sheet sheetOf(const Scene& scene)
{
    Sheet sheet{givingOnly({scene.rules, scene.digits}, scene.givens)};
    for (const Cell cell : scene.digits.filled() - scene.givens)
        sheet.entries.push_back({cell, scene.digits[cell]});
    // The notes of a lesson are all the candidates that a cell has left, or none.
    for (const Cell cell : scene.rules->cells())
        if (const DigitSet notes = scene.notes[cell.index()]; !notes.empty())
            sheet.keepOnly(cell, notes);
    return sheet;
}

} // namespace

template <typename Kind>
Kind* Pages::adopt(Kind* page)
{
    addWidget(page);
    connect(page, &Page::statusChanged, this, &Pages::changed);
    connect(page, &Page::closed, this, [this] { open(*origin_); });
    connect(page, &Page::lessonRequested, this, [this](Topic topic) {
        lesson().openLesson(Lessons::of(topic.technique), topic.technique);
        visit(lesson());
    });
    connect(page, &Page::practiceRequested, this, [this](Technique technique) {
        lesson().practise(technique);
        visit(lesson());
    });
    emit made(*page);
    return page;
}

Pages::Pages(Session& session, Settings& settings, Tracker& tracker, QAction* newGame, QString draftFile)
    : session_(session),
      settings_(settings),
      tracker_(tracker),
      draftFile_(std::move(draftFile)),
      play_(adopt(new PlayPage(session, settings, newGame)))
{
    const PlayPage::Actions& actions = play_->pageActions();
    connect(actions.watch, &QAction::triggered, this, [this] { open(watch()); });
    connect(actions.findTypo, &QAction::triggered, this, [this] {
        create().load(sheetOf(session_.game()));
        open(create());
    });
    connect(actions.replay, &QAction::triggered, this, [this] {
        replay().load(session_.game());
        visit(replay());
    });
}

WatchPage& Pages::watch()
{
    if (watch_ == nullptr)
        watch_ = adopt(new WatchPage(session_, settings_));
    return *watch_;
}

LearnPage& Pages::learn()
{
    if (learn_ == nullptr) {
        learn_ = adopt(new LearnPage(tracker_, settings_));
        connect(learn_, &LearnPage::dailyRequested, this, &Pages::dailyRequested);
        connect(learn_, &LearnPage::lessonChosen, this, [this](const Lesson& chosen) {
            lesson().openLesson(chosen);
            visit(lesson());
        });
    }
    return *learn_;
}

CreatePage& Pages::create()
{
    if (create_ == nullptr) {
        create_ = adopt(new CreatePage(settings_, draftFile_));
        connect(create_, &CreatePage::playRequested, this, [this] { start(gameOf(create_->sheet()), play()); });
        connect(create_, &CreatePage::watchRequested, this, [this] { start(gameOf(create_->sheet()), watch()); });
        connect(create_, &CreatePage::saveRequested, this, &Pages::saveRequested);
    }
    return *create_;
}

LibraryPage& Pages::library()
{
    if (library_ == nullptr) {
        library_ = adopt(new LibraryPage(session_, settings_));
        connect(library_, &LibraryPage::gameChosen, this, [this] { open(play()); });
        connect(library_, &LibraryPage::mendRequested, this, &Pages::mend);
    }
    return *library_;
}

LessonPage& Pages::lesson()
{
    if (lesson_ == nullptr)
        lesson_ = adopt(new LessonPage(tracker_, settings_));
    return *lesson_;
}

ReplayPage& Pages::replay()
{
    if (replay_ == nullptr)
        replay_ = adopt(new ReplayPage(settings_));
    return *replay_;
}

Page& Pages::current() const
{
    return *qobject_cast<Page*>(currentWidget());
}

std::optional<int> Pages::section() const
{
    const Page* page = &current();
    if (page == library_)
        return std::nullopt;
    return page == watch_ ? 1 : page == learn_ || page == lesson_ ? 2 : page == create_ ? 3 : 0;
}

void Pages::open(Page& page)
{
    // The game in hand may have been deleted from the list.
    if (&current() == library_ && !session_.hasGame())
        emit gameNeeded();
    setCurrentWidget(&page);
    emit changed();
}

void Pages::visit(Page& page)
{
    if (&current() != &page)
        origin_ = &current();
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
    if (&current() == create_)
        create_->load(sheet);
    else
        start(gameOf(sheet), &current() == watch_ ? current() : play());
}

void Pages::mend(const ReadError& error)
{
    const bool replaces = create().malformed() || !create().puzzle().givens.filled().empty();
    create().load({error.salvage.value_or(Puzzle())}, error.draft);
    open(create());
    create().notice().tell(Notice::Tone::Problem, [error, replaces] {
        if (replaces)
            //: %1 names the line and the cause.
            return tr("%1 What could be read is on the board, for you to mend. Your game is as you left it, and Undo "
                      "brings back your draft.")
                .arg(error.message());
        //: %1 names the line and the cause.
        return tr("%1 What could be read is on the board, for you to mend. Your game is as you left it.")
            .arg(error.message());
    });
}

bool Pages::saveDraft()
{
    return create_ == nullptr || create_->saveDraft();
}

bool Pages::malformed() const
{
    return &current() == create_ && create_->malformed();
}

Sheet Pages::currentSheet() const
{
    return &current() == create_ ? Sheet{create_->puzzle()} : sheetOf(currentGame());
}

Game Pages::currentGame() const
{
    const Page* page = &current();
    if (page == create_)
        return gameOf(create_->sheet());
    if (page == learn_ || page == lesson_)
        return gameOf(sheetOf(page->scene()));
    return page == library_ ? library_->chosenGame().value_or(session_.game()) : session_.game();
}

} // namespace pasapas
