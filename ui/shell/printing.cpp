#include "ui/shell/printing.h"

#include "ui/print/page_painter.h"

#include <QPaintEngine>
#include <QPrintEngine>
#include <QPrinter>

namespace pasapas {
namespace {

/// Qt's dialog may hand the range to CUPS too, which would then pick from the pages already picked.
void keepRangeFromCups(QPrinter& printer)
{
    const auto cupsOptions = static_cast<QPrintEngine::PrintEnginePropertyKey>(0xFE00);
    QStringList options = printer.printEngine()->property(cupsOptions).toStringList();
    if (const qsizetype at = options.indexOf(u"page-ranges"); at >= 0 && at + 1 < options.size()) {
        options.remove(at, 2);
        printer.printEngine()->setProperty(cupsOptions, options);
    }
}

} // namespace

bool printAsAsked(QPrinter& printer, const Printout& printout, const std::stop_token& stop)
{
    // The preview itself shows every page once.
    if (printer.paintEngine()->type() == QPaintEngine::Picture)
        return paintPages(printer, printout, {}, stop);
    PageChoice choice{.copies = printer.supportsMultipleCopies() ? 1 : printer.copyCount(),
                      .collated = printer.collateCopies(),
                      .lastFirst = printer.pageOrder() == QPrinter::LastPageFirst};
    if (printer.printRange() == QPrinter::PageRange) {
        choice.ranges = printer.pageRanges();
        keepRangeFromCups(printer);
    }
    return paintPages(printer, printout, choice, stop);
}

} // namespace pasapas
