#include "ui/shell/exporter.h"

#include "core/game/safe_file.h"
#include "core/game/saved_game.h"
#include "ui/paint/painter.h"

#include <QBuffer>
#include <QFileDialog>
#include <QPainter>
#ifdef QT_SVG_LIB
#include <QSvgGenerator>
#endif

namespace pasapas {
namespace {

constexpr int pictureSide = 1200;

/// In the light theme whatever the window's, and without the selection: a picture goes into other people's pages.
void paintPicture(QPaintDevice& device, Scene scene)
{
    scene.selected = scene.pointed = {};
    scene.cursor.reset();
    scene.inHand.reset();
    scene.linkStart.reset();
    QPainter painter(&device);
    painter.fillRect(0, 0, pictureSide, pictureSide, Theme::light().surface);
    paintBoard(painter, {*scene.rules, QRectF(0, 0, pictureSide * 0.98, pictureSide * 0.98)}, scene, Theme::light());
}

} // namespace

QImage Exporter::pictureOf(const Scene& scene)
{
    QImage image(pictureSide, pictureSide, QImage::Format_RGB32);
    paintPicture(image, scene);
    return image;
}

Exporter::Result Exporter::write(const QString& path, const QByteArray& bytes)
{
    if (const Wording cause = path.isEmpty() ? Wording() : replaceFile(path, bytes))
        return {.problem = [path, cause] {
            //: %2 is a sentence that gives the cause.
            return tr("%1 could not be written. %2").arg(QDir::toNativeSeparators(path), cause());
        }};
    return {path};
}

QString Exporter::askFileToWrite(const QString& description, const QString& suffix)
{
    QFileDialog dialog(window_, {}, settings_.folder(),
                       QStringLiteral("%1 (*.%2)").arg(description.section(QStringLiteral(" ("), 0, 0), suffix));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(QStringLiteral("sudoku.") + suffix);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = dialog.selectedFiles().constFirst();
    settings_.setFolder(QFileInfo(path).path());
    return path;
}

Exporter::Result Exporter::saveGame(const Game& game)
{
    return write(askFileToWrite(tr("Pas a Pas game"), QStringLiteral("pasapas")), SavedGame::write(game));
}

Exporter::Result Exporter::exportSheet(const Sheet& sheet, Format format)
{
    return write(askFileToWrite(rowOf(format).shownName(), QLatin1String(rowOf(format).suffix)),
                 writeSheet(sheet, format).toUtf8());
}

Exporter::Result Exporter::exportPng(const Scene& scene)
{
    QBuffer png;
    pictureOf(scene).save(&png, "PNG");
    return write(askFileToWrite(tr("Picture"), QStringLiteral("png")), png.data());
}

Exporter::Result Exporter::exportSvg([[maybe_unused]] const Scene& scene)
{
#ifdef QT_SVG_LIB
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setTitle(QStringLiteral("Pas a Pas"));
    svg.setDescription({});
    svg.setSize({pictureSide / 2, pictureSide / 2});
    svg.setViewBox(QRect(0, 0, pictureSide, pictureSide));
    paintPicture(svg, scene);
    return write(askFileToWrite(tr("Picture"), QStringLiteral("svg")), buffer.data());
#else
    return {.problem = [] { return tr("This copy of Pas a Pas cannot write SVG. Export a PNG, or print to a PDF."); }};
#endif
}

} // namespace pasapas
