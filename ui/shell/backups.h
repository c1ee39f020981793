#pragma once

#include "core/game/job.h"
#include "core/learn/backup.h"

namespace pasapas {

class ActionTable;
class Pages;
class ProgressTracker;
class Session;
class Settings;

/// Carries out Back up and Restore, in the background.
class Backups : public QObject {
    Q_OBJECT

public:
    Backups(Pages& pages, Settings& settings, Session& session, ProgressTracker& tracker)
        : pages_(pages), settings_(settings), session_(session), tracker_(tracker)
    {
    }

    void declareActions(ActionTable& actions);
    Job& job() { return job_; }

private:
    void backUp();
    void restore();
    void report(const Backup::Outcome& outcome, const Wording& done);

    Pages& pages_;
    Settings& settings_;
    Session& session_;
    ProgressTracker& tracker_;
    Job job_;
};

} // namespace pasapas
