#include "ui/shell/exporter.h"

#include "core/game/safe_file.h"
#include "core/game/saved_game.h"
#include "ui/paint/painter.h"

#include <QBuffer>
#include <QFileDialog>
#include <QPainter>
#ifdef QT_SVG_LIB
#include <QGuiApplication>
#include <QSvgGenerator>
#endif

namespace pasapas {
namespace {

constexpr int pictureSide = 1200;

void paintPicture(QPaintDevice& device, const Exporter::Picture& picture)
{
    QPainter painter(&device);
    painter.fillRect(QRect({}, picture.size), Theme::light().surface);
    picture.paint(painter);
}

} // namespace

Exporter::Picture Exporter::pictureOf(Scene scene)
{
    scene.selected = scene.pointed = {};
    scene.cursor.reset();
    scene.inHand.reset();
    scene.linkStart.reset();
    return {{pictureSide, pictureSide}, [scene](QPainter& painter) {
                paintBoard(painter, {*scene.rules, QRectF(0, 0, pictureSide * 0.98, pictureSide * 0.98)}, scene,
                           Theme::light());
            }};
}

Exporter::Picture Exporter::pictureOf(const TreeShot& shot)
{
    constexpr QSize largest(6000, 3000);
    constexpr int margin = 20;
    QFont font = QGuiApplication::font();
    font.setPixelSize(44);
    const QSize size = TreeDrawing(shot, font).wholeSize().boundedTo(largest).toSize();
    return {size + QSize(2 * margin, 2 * margin), [shot, font, size](QPainter& painter) {
                TreeDrawing(shot, font).paintWhole(painter, Theme::light(), QRect(QPoint(margin, margin), size));
            }};
}

QImage Exporter::imageOf(const Picture& picture)
{
    QImage image(picture.size, QImage::Format_RGB32);
    paintPicture(image, picture);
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

Exporter::Result Exporter::exportPng(const Picture& picture)
{
    QBuffer png;
    imageOf(picture).save(&png, "PNG");
    return write(askFileToWrite(tr("Picture"), QStringLiteral("png")), png.data());
}

Exporter::Result Exporter::exportSvg([[maybe_unused]] const Picture& picture)
{
#ifdef QT_SVG_LIB
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setTitle(QStringLiteral("Pas a Pas"));
    svg.setDescription({});
    svg.setSize(picture.size / 2);
    svg.setViewBox(QRect({}, picture.size));
    paintPicture(svg, picture);
    return write(askFileToWrite(tr("Picture"), QStringLiteral("svg")), buffer.data());
#else
    return {.problem = [] { return tr("This copy of Pas a Pas cannot write SVG. Export a PNG, or print to a PDF."); }};
#endif
}

} // namespace pasapas
