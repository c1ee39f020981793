#include "core/learn/progress_tracker.h"

#include "core/game/review.h"
#include "core/game/session.h"

#include <QCryptographicHash>

namespace pasapas {
namespace {

bool isHandSet(const Game& game)
{
    return !game.puzzle().rules->plan().annex.solution.empty();
}

} // namespace

ProgressTracker::ProgressTracker(const QString& file, Session& session) : store_(file), session_(session)
{
    connect(&session, &Session::finished, this, &ProgressTracker::noteFinish);
    connect(&session, &Session::started, this, &ProgressTracker::countFinish);
    connect(&session, &Session::hinted, this,
            [this](Technique technique) { update([technique](Progress& progress) { progress.noteHint(technique); }); });
}

std::set<Technique> ProgressTracker::known()
{
    if (!read_)
        refresh();
    return progress().known();
}

void ProgressTracker::setKnown(const std::vector<Technique>& techniques, bool known)
{
    update([techniques, known](Progress& progress) {
        for (const Technique technique : techniques)
            progress.setKnown(technique, known);
    });
}

void ProgressTracker::noteLesson(const QString& key)
{
    update([key](Progress& progress) { progress.noteLesson(key); });
}

void ProgressTracker::noteReview(const Game& game, const Review& review)
{
    constexpr int nameLength = 12;
    const QByteArray hash =
        QCryptographicHash::hash(QByteArray::fromStdString(game.puzzle().line()), QCryptographicHash::Sha256);
    std::set<Technique> shown = review.techniquesShown();
    std::erase_if(shown, [&game](Technique technique) { return game.record().hinted.contains(technique); });
    const std::set<Technique> missed = review.techniquesMissed();
    if (!game.record().guided && !game.record().aids.contains(keyOf(Aid::Solver)) && shown.size() + missed.size() > 0)
        update(
            [puzzle = QString::fromLatin1(hash.toHex().left(nameLength)), shown, missed,
             today = QDate::currentDate()](Progress& progress) { progress.noteReview(puzzle, shown, missed, today); });
}

void ProgressTracker::conclude(const Wording& problem)
{
    read_ = true;
    if (!store_.hasUnsavedChanges() && session_.game().record().uncounted.isValid() && handedOver_.contains(gameName()))
        session_.amend([](Game& game) {
            game.record().counted = true;
            game.record().uncounted = {};
        });
    emit changed();
    if (problem)
        emit failed(problem);
}

QString ProgressTracker::gameName() const
{
    return QFileInfo(session_.store().path()).completeBaseName();
}

void ProgressTracker::noteFinish()
{
    const Game::Record& record = session_.game().record();
    // With a guide at one's elbow it is no time to compare, and vouches for no grade.
    if (record.counted || record.uncounted.isValid() || record.guided || (!record.grade && !isHandSet(session_.game())))
        return;
    // The game says that its finish is owed until the progress file has it, which may be in a later run.
    session_.amend([](Game& game) { game.record().uncounted = QDate::currentDate(); });
    countFinish();
}

void ProgressTracker::countFinish()
{
    const Game::Record& record = session_.game().record();
    if (!record.uncounted.isValid() || session_.game().moves().empty())
        return;
    const Progress::Finish finish{record.uncounted,
                                  record.grade,
                                  std::chrono::floor<std::chrono::seconds>(session_.played()),
                                  record.hints,
                                  record.mistakes,
                                  session_.game().rules().isClassic() && record.grade &&
                                      session_.game().moves().front().kind != Move::Kind::Import,
                                  record.daily,
                                  gameName(),
                                  record.aids};
    handedOver_.insert(finish.game);
    update([finish](Progress& progress) { progress.noteFinish(finish); });
}

} // namespace pasapas
