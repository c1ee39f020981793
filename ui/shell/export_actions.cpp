#include "ui/shell/export_actions.h"

#include "core/game/session.h"
#include "ui/board/page.h"
#include "ui/shell/pages.h"
#include "ui/shell/print_dialog.h"
#include "ui/watch/watch_page.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>

namespace pasapas {

ExportActions::ExportActions(Pages& pages, Settings& settings, Session& session)
    : pages_(pages), settings_(settings), session_(session), exporter_(&pages, settings)
{
    connect(&pages, &Pages::saveRequested, this,
            [this](const QString& kind, const QString& suffix, const QString& text) {
                report(Exporter::write(exporter_.askFileToWrite(kind, suffix), text.toUtf8()));
            });
}

void ExportActions::declareActions(ActionTable& actions)
{
    const auto add = [&actions](ActionRow row) { actions.add(HelpTopic::Window, std::move(row)); };
    const Wording exportMenu = [] { return tr("&Export"); };
    const Wording copyMenu = [] { return tr("Copy &as"); };
    add({.name = "save",
         .text = [] { return tr("Save &a copy…"); },
         .keys = standardKeys(QKeySequence::Save),
         .section = MenuSection::Files,
         .run = [this] { save(); }});
    // This one is asked for the puzzle alone, so it loses nothing.
    add({.name = "copy",
         .text = [] { return tr("&Copy the puzzle"); },
         .keys = standardKeys(QKeySequence::Copy),
         .section = MenuSection::Clipboard,
         .run = [this] { copy(page().shownSheet().puzzle.excluded.empty() ? Format::Line : Format::Sukaku); }});
    for (const Format format : writtenFormats()) {
        const QString key = QString::fromStdString(std::string(keyOf(format)));
        const Wording text = [format] { return rowOf(format).shownName(); };
        add({.name = "export-" + key,
             .text = text,
             .section = MenuSection::Files,
             .submenu = exportMenu,
             .run = [this, format] { exportAs(format); }});
        add({.name = "copy-" + key,
             .text = text,
             .section = MenuSection::Clipboard,
             .submenu = copyMenu,
             .run = [this, format] { copyAs(format); }});
    }
    add({.name = "exportPng",
         .text = [] { return tr("Picture (PNG)"); },
         .section = MenuSection::Files,
         .submenu = exportMenu,
         .apart = true,
         .run = [this] { report(exporter_.exportPng(Exporter::pictureOf(page().scene()))); }});
    add({.name = "exportSvg",
         .text = [] { return tr("Picture (SVG)"); },
         .section = MenuSection::Files,
         .submenu = exportMenu,
         .run = [this] { report(exporter_.exportSvg(Exporter::pictureOf(page().scene()))); }});
    add({.name = "exportTreePng",
         .text = [] { return tr("Search tree (PNG)"); },
         .section = MenuSection::Files,
         .submenu = exportMenu,
         .run = [this] { exportTree(&Exporter::exportPng); }});
    add({.name = "exportTreeSvg",
         .text = [] { return tr("Search tree (SVG)"); },
         .section = MenuSection::Files,
         .submenu = exportMenu,
         .run = [this] { exportTree(&Exporter::exportSvg); }});
    add({.name = "copyPicture",
         .text = [] { return tr("Picture"); },
         .section = MenuSection::Clipboard,
         .submenu = copyMenu,
         .apart = true,
         .run =
             [this] { QApplication::clipboard()->setImage(Exporter::imageOf(Exporter::pictureOf(page().scene()))); }});
    add({.name = "print",
         .text = [] { return tr("&Print…"); },
         .keys = standardKeys(QKeySequence::Print),
         .section = MenuSection::Files,
         .run = [this] { print(); }});
}

Page& ExportActions::page() const
{
    return pages_.current();
}

void ExportActions::copyAs(Format format) const
{
    if (copy(format))
        tellLosses(format, [] { return tr("Copied."); });
}

void ExportActions::exportAs(Format format)
{
    if (!suits(format))
        return;
    const Exporter::Result result = exporter_.exportSheet(page().shownSheet(), format);
    report(result);
    if (!result.path.isEmpty())
        tellLosses(format, [path = result.path] { return tr("Saved as %1.").arg(QDir::toNativeSeparators(path)); });
}

void ExportActions::exportTree(Exporter::Result (Exporter::*write)(const Exporter::Picture&))
{
    if (const auto shot = page().shownTree())
        report((exporter_.*write)(Exporter::pictureOf(*shot)));
    else
        page().notice().tell(Notice::Tone::Information, [] {
            return tr("There is no search tree here. Open Watch on a puzzle that needs a guess.");
        });
}

void ExportActions::save()
{
    session_.save();
    if (sound())
        report(exporter_.saveGame(page().shownGame()));
}

void ExportActions::print()
{
    if (!sound())
        return;
    const WatchPage& watch = pages_.watch();
    const Sheet sheet = page().shownSheet();
    auto* dialog = new PrintDialog(pages_.window(),
                                   {sheet, settings_.notation(), watch.tickedMethod(*sheet.puzzle.rules),
                                    watch.wantsShortest(), &page() == &watch},
                                   exporter_, settings_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &PrintDialog::written, this, &ExportActions::report);
    dialog->open();
}

bool ExportActions::sound() const
{
    const Wording problem = page().whyNoPuzzle();
    page().notice().report(problem);
    return !problem;
}

bool ExportActions::suits(Format format) const
{
    if (!sound())
        return false;
    if (canHold(format, page().shownSheet().puzzle))
        return true;
    page().notice().tell(Notice::Tone::Problem, [format] {
        if (format == Format::SudokuPad)
            return tr("A SudokuPad link cannot hold a magic square.");
        return tr("That format is for classic 9×9 puzzles. This one can be a line of cells, a text grid or a picture.");
    });
    return false;
}

bool ExportActions::copy(Format format) const
{
    if (!suits(format))
        return false;
    QApplication::clipboard()->setText(writeSheet(page().shownSheet(), format).trimmed());
    return true;
}

void ExportActions::tellLosses(Format format, const Wording& done) const
{
    const ContentSet lost = lossesOf(page().shownSheet(), format);
    // Without its candidates a Sukaku is another puzzle.
    const auto tone = lost.testFlag(Content::Sukaku) ? Notice::Tone::Problem : Notice::Tone::Information;
    if (lost.toInt() != 0)
        page().notice().tell(tone, [done, lost] { return (QStringList{done()} + describeLosses(lost)).join(u' '); });
}

void ExportActions::report(const Exporter::Result& result) const
{
    page().notice().report(result.problem);
    if (!result.path.isEmpty())
        page().notice().tell(Notice::Tone::Information,
                             [result] { return tr("Saved as %1").arg(QDir::toNativeSeparators(result.path)); });
}

} // namespace pasapas
