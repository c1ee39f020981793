#include "ui/shell/backups.h"

#include "core/game/session.h"
#include "core/learn/progress_tracker.h"
#include "ui/board/page.h"
#include "ui/shell/exporter.h"
#include "ui/shell/pages.h"

#include <QFileDialog>

namespace pasapas {

void Backups::declareActions(ActionTable& actions)
{
    const Wording title = [] { return tr("&Backup"); };
    const std::initializer_list<ActionRow> rows{
        {.name = "backUp",
         .text = [] { return tr("&Back up my games and progress…"); },
         .section = MenuSection::Files,
         .submenu = title,
         .run = [this] { backUp(); }},
        {.name = "restore",
         .text = [] { return tr("&Restore from a backup…"); },
         .section = MenuSection::Files,
         .submenu = title,
         .run = [this] { restore(); }},
    };
    actions.addAll(HelpTopic::Window, rows);
}

void Backups::backUp()
{
    const QString path = Exporter(&pages_, settings_).askFileToWrite(tr("Backup"), Backup::format.name);
    if (path.isEmpty())
        return;
    session_.save();
    tracker_.refresh();
    job_.start([path, folder = session_.store().folder(), progress = tracker_.progress()](
                   const std::stop_token& stop) { return Backup::write(path, folder, progress, stop); },
               [this, path](const Backup::Outcome& outcome) {
                   report(outcome, [path, count = outcome.games] {
                       return tr("Your progress and %Ln game(s) are saved in %1", nullptr, count)
                           .arg(QDir::toNativeSeparators(path));
                   });
               });
}

void Backups::restore()
{
    const QString path = QFileDialog::getOpenFileName(
        &pages_, tr("Restore from a backup"), settings_.folder(),
        QStringLiteral("%1 (*.%2);;%3 (*)").arg(tr("Backup"), Backup::format.name, tr("All files")));
    if (path.isEmpty())
        return;
    session_.save();
    job_.start(
        [path, folder = session_.store().folder()](const std::stop_token& stop) {
            return Backup::restore(path, folder, stop);
        },
        [this](const Backup::Outcome& outcome) {
            if (outcome.progress) {
                tracker_.update([theirs = *outcome.progress](Progress& progress) { progress.merge(theirs); });
                pages_.open(Pages::Section::Games);
            }
            report(outcome, [count = outcome.games] {
                return tr(
                    "The backup's progress has been added to yours, with %Ln new game(s). All that you had is kept.",
                    nullptr, count);
            });
        });
}

void Backups::report(const Backup::Outcome& outcome, const Wording& done)
{
    Notice& notice = pages_.current().notice();
    if (outcome.problem)
        notice.report(outcome.problem);
    else if (outcome.skipped == 0)
        notice.tell(Notice::Tone::Information, done);
    else
        notice.report([done, count = outcome.skipped] {
            return tr("%Ln game(s) could not be read, and were left out.", nullptr, count) + u' ' + done();
        });
}

} // namespace pasapas
