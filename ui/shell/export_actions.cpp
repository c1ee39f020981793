#include "ui/shell/export_actions.h"

#include "core/game/session.h"
#include "ui/board/page.h"
#include "ui/shell/menus.h"
#include "ui/shell/pages.h"
#include "ui/shell/print_dialog.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>

namespace pasapas {

ExportActions::ExportActions(const WindowActions& actions, Pages& pages, Settings& settings, Session& session)
    : pages_(pages), settings_(settings), exporter_(&pages, settings)
{
    const auto on = [this](QAction* action, auto slot) { connect(action, &QAction::triggered, this, slot); };
    // This one is asked for the puzzle alone, so it loses nothing.
    on(actions.copy, [this] { copy(pages_.currentSheet().puzzle.excluded.empty() ? Format::Line : Format::Sukaku); });
    for (const auto& [format, action] : actions.copyAs)
        on(action, [this, chosen = format] {
            if (copy(chosen))
                tellLosses(chosen, [] { return tr("Copied."); });
        });
    on(actions.copyPicture,
       [this] { QApplication::clipboard()->setImage(Exporter::pictureOf(pages_.current().scene())); });
    for (const auto& [format, action] : actions.exportAs)
        on(action, [this, chosen = format] {
            if (!suits(chosen))
                return;
            const Exporter::Result result = exporter_.exportSheet(pages_.currentSheet(), chosen);
            report(result);
            if (!result.path.isEmpty())
                tellLosses(chosen,
                           [path = result.path] { return tr("Saved as %1.").arg(QDir::toNativeSeparators(path)); });
        });
    on(actions.exportPng, [this] { report(exporter_.exportPicture(pages_.current().scene(), false)); });
    on(actions.exportSvg, [this] { report(exporter_.exportPicture(pages_.current().scene(), true)); });
    connect(&pages, &Pages::saveRequested, this,
            [this](const QString& kind, const QString& suffix, const QString& text) {
                report(Exporter::write(exporter_.askFileToWrite(kind, suffix), text.toUtf8()));
            });
    on(actions.save, [this, &session] {
        session.save();
        if (sound())
            report(exporter_.saveGame(pages_.currentGame()));
    });
    on(actions.print, [this] {
        if (!sound())
            return;
        PrintDialog dialog(&pages_, pages_.currentSheet(), settings_.notation(), exporter_);
        connect(&dialog, &PrintDialog::written, this, &ExportActions::report);
        dialog.exec();
    });
}

bool ExportActions::sound()
{
    if (pages_.malformed())
        pages_.current().notice().tell(Notice::Tone::Problem, [] {
            return tr("Mend the regions or the cages first. The board is kept here as it is, even if you quit.");
        });
    return !pages_.malformed();
}

bool ExportActions::suits(Format format)
{
    if (!sound())
        return false;
    if (canHold(format, pages_.currentSheet().puzzle))
        return true;
    pages_.current().notice().tell(Notice::Tone::Problem, [] {
        return tr("That format is for classic 9×9 puzzles. This one can be a line of cells, a text grid or a picture.");
    });
    return false;
}

bool ExportActions::copy(Format format)
{
    if (!suits(format))
        return false;
    QApplication::clipboard()->setText(writeSheet(pages_.currentSheet(), format).trimmed());
    return true;
}

void ExportActions::tellLosses(Format format, const Wording& done)
{
    const ContentSet lost = lossesOf(pages_.currentSheet(), format);
    // Without its candidates a Sukaku is another puzzle.
    const auto tone = lost.testFlag(Content::Sukaku) ? Notice::Tone::Problem : Notice::Tone::Information;
    if (lost.toInt() != 0)
        pages_.current().notice().tell(
            tone, [done, lost] { return (QStringList{done()} + describeLosses(lost)).join(u' '); });
}

void ExportActions::report(const Exporter::Result& result)
{
    pages_.current().notice().report(result.problem);
    if (!result.path.isEmpty())
        pages_.current().notice().tell(Notice::Tone::Information, [result] {
            return tr("Saved as %1").arg(QDir::toNativeSeparators(result.path));
        });
}

} // namespace pasapas
