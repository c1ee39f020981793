#include "ui/print/page_painter.h"

#include "ui/print/layouts.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace pasapas {
namespace {

class PagePainter {
    Q_DECLARE_TR_FUNCTIONS(PagePainter)

public:
    /// Puts the kinds of page in their order.
    static void layOut(Paper& paper, const Printout& printout, const std::stop_token& stop)
    {
        const Printout::Options& options = printout.options;
        const bool coordinates = options.labels || !printout.solutions.empty();
        layOutFigures(paper, printout.puzzles, {options.perPage, options.title, coordinates, options.nameLine}, stop);
        layOutExercises(paper, printout.exercises, options.title, options.nameLine);
        for (const auto& [caption, steps] : printout.solutions) {
            const QString& named = options.title.isEmpty() || printout.solutions.size() > 1 ? caption : options.title;
            //: %1 describes the puzzle.
            layOutSteps(paper, steps, tr("Worked solution: %1").arg(named), WorkedSolution::described(options.working),
                        stop);
        }
        const QString answers = dotted({options.title, tr("Answers")});
        layOutExercises(paper, printout.filledExercises, answers, false);
        const int perPage = printout.answers.size() <= 4 ? 4 : printout.answers.size() <= 6 ? 6 : 12;
        layOutFigures(paper, printout.answers, {perPage, answers, coordinates}, stop);
    }
};

} // namespace

std::vector<int> PageChoice::sequence(int pageCount) const
{
    std::vector<int> pages;
    pages.reserve(static_cast<std::size_t>(pageCount) * copies);
    for (int round = 0; round < (collated ? copies : 1); ++round)
        for (int page = 1; page <= pageCount; ++page)
            if (ranges.isEmpty() || ranges.contains(page))
                pages.insert(pages.end(), collated ? 1 : copies, page);
    if (lastFirst)
        std::ranges::reverse(pages);
    return pages;
}

bool paintPages(QPagedPaintDevice& device, const Printout& printout, const PageChoice& choice,
                const std::stop_token& stop)
{
    // The device's origin is at its own margins, which a printer may not be able to give up.
    const QPageLayout layout = device.pageLayout();
    Paper paper(
        layout.fullRectPixels(Paper::unitsPerInch).translated(-layout.paintRectPixels(Paper::unitsPerInch).topLeft()));
    PagePainter::layOut(paper, printout, stop);

    const std::vector<int> sequence = choice.sequence(paper.pageCount());
    QPainter painter;
    if (sequence.empty() || stop.stop_requested() || !painter.begin(&device))
        return false;
    const double scale = static_cast<double>(device.logicalDpiX()) / Paper::unitsPerInch;
    painter.scale(scale, scale);
    for (std::size_t index = 0; index < sequence.size() && !stop.stop_requested(); ++index) {
        if (index > 0)
            device.newPage();
        paper.paintPage(painter, sequence[index]);
    }
    return painter.end();
}

QByteArray pdfOf(const Printout& printout, QPageSize::PageSizeId paper, const std::stop_token& stop)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setCreator(QStringLiteral("Pas a Pas"));
    writer.setResolution(Paper::unitsPerInch);
    writer.setPageLayout({QPageSize(paper), QPageLayout::Portrait, {}});
    paintPages(writer, printout, {}, stop);
    return buffer.data();
}

QPageSize::PageSizeId usualPaper()
{
    // Qt knows nothing of the category that the C library has for paper.
    QLocale locale = QLocale::system();
    if (qEnvironmentVariableIsEmpty("LC_ALL") && !qEnvironmentVariableIsEmpty("LC_PAPER"))
        locale = QLocale(qEnvironmentVariable("LC_PAPER"));
    const QLocale::Territory land = locale.territory();
    const bool letter = land == QLocale::UnitedStates || land == QLocale::Canada || land == QLocale::Mexico;
    return letter ? QPageSize::Letter : QPageSize::A4;
}

} // namespace pasapas
