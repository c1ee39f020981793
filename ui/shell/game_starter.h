#pragma once

#include "core/explain/wording.h"
#include "core/game/job.h"
#include "core/setter/generator.h"

#include <QDate>

namespace pasapas {

class Session;

/// Makes new puzzles, and starts their games.
class GameStarter : public QObject {
    Q_OBJECT

public:
    explicit GameStarter(Session& session);

    /// At once, since there should always be a board to play on.
    void startEasy();
    void startNew(const PuzzleSpec& spec);
    /// Today's puzzle, from where the player left it if it has been begun.
    void startDaily(Grade grade, QDate day);
    Job& job() { return job_; }

signals:
    void failed(const pasapas::Wording& problem);

private:
    Session& session_;
    Job job_;
};

} // namespace pasapas
