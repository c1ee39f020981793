#include "core/scan/scanner.h"

#include "core/formats/not_text.h"

#include <QBuffer>
#include <QImageReader>
#include <QLibrary>
#include <QPainter>

#ifdef PASAPAS_STATIC_VISION
extern "C" const pasapas::VisionPlugin* pasapasVision();
#endif

namespace pasapas {
namespace {

/// Null where the plugin is not installed, or lacks a library.
const VisionPlugin* plugin()
{
#ifdef PASAPAS_STATIC_VISION
    return pasapasVision();
#else
    static const VisionPlugin* const loaded = [] {
        // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast): a library gives its functions no type.
        const auto entry = reinterpret_cast<const VisionPlugin* (*)()>(
            QLibrary::resolve(QCoreApplication::applicationDirPath() + QStringLiteral("/../lib/pasapas/vision"),
                              VisionPlugin::entryPoint));
        return entry != nullptr ? entry() : nullptr;
    }();
    return loaded;
#endif
}

/// Halved until it is no larger than reading needs, which JPEG does as it decodes.
QSize workingSize(QSize size)
{
    constexpr int longestSide = 2700;
    while (std::max(size.width(), size.height()) > longestSide)
        size = (size / 2).expandedTo({1, 1});
    return size;
}

bool isTooLarge(QSize size)
{
    return qint64{size.width()} * size.height() > Scanner::megapixelLimit * qint64{1'000'000};
}

/// A newspaper prints yesterday's solution beside today's puzzle.
void dropSolutions(std::vector<Scan>& scans)
{
    const auto solution = [](const Scan& scan) {
        return scan.sheet.puzzle.givens.filled().size() > scan.reading.cellCount() * 3 / 4;
    };
    if (!std::ranges::all_of(scans, solution))
        std::erase_if(scans, solution);
}

QImage onWhite(const QImage& picture)
{
    if (!picture.hasAlphaChannel())
        return picture;
    QImage opaque(picture.size(), QImage::Format_RGB32);
    opaque.fill(Qt::white);
    QPainter(&opaque).drawImage(opaque.rect(), picture);
    return opaque;
}

} // namespace

QString Scanner::noPuzzle()
{
    return tr("No sudoku was found in the picture.");
}

QString Scanner::unreadMarks()
{
    return tr("This puzzle has marks or rules that cannot be read from a picture, such as lines, dots or clues outside "
              "the grid.");
}

QString Scanner::damaged()
{
    return tr("The picture is damaged or cut short.");
}

QString Scanner::tooLarge()
{
    return tr("The picture has more than %1 megapixels. Crop it to the puzzle, or make it smaller.")
        .arg(megapixelLimit);
}

QString Scanner::noPlugin()
{
    return tr("This copy of Pas a Pas has no reader of pictures. Type the digits, with a dot for each blank.");
}

Scanner::Result Scanner::read(const QByteArray& bytes, const std::stop_token& stop)
{
    if (bytes.size() > byteLimit)
        return {.problem = [] {
            return tr("The file is larger than %1 MB, which is the most for a picture.").arg(byteLimit / 1'000'000);
        }};
    if (const qsizetype header = bytes.left(NotText::pdfHeaderReach).indexOf("%PDF-"); header >= 0)
        return readPdf(bytes.mid(header), stop);
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer);
    const QSize size = reader.size();
    if (isTooLarge(size))
        return {.problem = tooLarge};
    // In MiB. A scan with sixteen bits a colour takes eight bytes a pixel.
    QImageReader::setAllocationLimit(8 * megapixelLimit);
    reader.setAutoTransform(true);
    if (workingSize(size) != size)
        reader.setScaledSize(workingSize(size));
    const bool jpeg = reader.format() == "jpeg";
    Result result = read(reader.read(), stop);
    // What is missing from a JPEG comes out grey, and with no error.
    if (jpeg && result.scans.empty() && bytes.lastIndexOf("\xFF\xD9") < bytes.size() / 2)
        return {.problem = damaged};
    return result;
}

Scanner::Result Scanner::readPdf(const QByteArray& bytes, const std::stop_token& stop)
{
    if (plugin() == nullptr)
        return {.problem = noPlugin};
    Result all;
    const auto take = [&](const QImage& page) {
        Result result = read(page, stop);
        std::ranges::move(result.scans, std::back_inserter(all.scans));
        if (all.picture.isNull())
            all.picture = result.picture;
    };
    const std::optional<int> pages = plugin()->drawPages(bytes, pageLimit, take, stop);
    dropSolutions(all.scans);
    if (!pages)
        all.problem = [] {
            return tr("This copy of Pas a Pas cannot read a PDF. Take a screenshot of the puzzle, and paste that.");
        };
    else if (pages == 0)
        all.problem = [] { return tr("The PDF is damaged, or needs a password."); };
    else if (pages > pageLimit)
        all.problem = [] {
            return tr("The PDF has more than %1 pages. Save the page that you want by itself.").arg(pageLimit);
        };
    else if (all.scans.empty())
        all.problem = noPuzzle;
    return all;
}

Scanner::Result Scanner::read(const QImage& picture, const std::stop_token& stop)
{
    if (picture.isNull())
        return {.problem = damaged};
    if (isTooLarge(picture.size()))
        return {.problem = tooLarge};
    return read(onWhite(picture.scaled(workingSize(picture.size()), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)),
                {}, stop);
}

Scanner::Result Scanner::read(const QImage& picture, const QPolygonF& corners, const std::stop_token& stop)
{
    constexpr int smallestSide = 64;
    if (plugin() == nullptr)
        return {.problem = noPlugin};
    Result result{.picture = picture};
    if (std::min(picture.width(), picture.height()) >= smallestSide)
        for (GridReading& reading : plugin()->look(picture, corners, stop))
            result.scans.emplace_back(scanOf(std::move(reading), stop)).picture = picture;
    // Whoever marks the corners means that grid, whatever it is.
    std::erase_if(result.scans, [&corners](const Scan& scan) { return corners.isEmpty() && !scan.convincing; });
    dropSolutions(result.scans);
    if (result.scans.empty())
        result.problem = noPuzzle;
    return result;
}

} // namespace pasapas
