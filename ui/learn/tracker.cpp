#include "ui/learn/tracker.h"

#include "ui/play/session.h"

namespace pasapas {

Tracker::Tracker(const QString& file, Session& session) : store_(file), session_(session)
{
    connect(&session, &Session::finished, this, &Tracker::countFinish);
    connect(&session, &Session::hinted, this,
            [this](Technique technique) { update([technique](Progress& progress) { progress.noteHint(technique); }); });
}

void Tracker::conclude(const Wording& problem)
{
    emit changed();
    if (problem)
        emit failed(problem);
}

void Tracker::countFinish()
{
    const Game::Record& record = session_.game().record();
    if (record.counted || !record.grade)
        return;
    const Progress::Finish finish{QDate::currentDate(),
                                  *record.grade,
                                  std::chrono::floor<std::chrono::seconds>(session_.played()),
                                  record.hints,
                                  record.mistakes,
                                  session_.game().rules().isClassic() &&
                                      session_.game().moves().front().kind != Move::Kind::Import,
                                  record.daily};
    update([finish](Progress& progress) { progress.games.push_back(finish); });
    session_.amend([](Game& game) { game.record().counted = true; });
}

} // namespace pasapas
