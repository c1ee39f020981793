#include "ui/create/scan_guidance.h"

#include "core/scan/guess.h"

namespace pasapas {

QString ScanGuidance::corners()
{
    return tr("Drag the four circles onto the corners of the grid, and choose Read it. With the "
              "keys, Space takes the next circle and the arrows move it.");
}

QString ScanGuidance::of(const Corrections& read, Corrections::Mode mode)
{
    const QString look = read.doubts().empty()
                             ? tr("Compare the board with the picture.")
                             : tr("Check the %n framed cell(s); Tab goes to the next.", nullptr, read.doubts().size());
    QStringList sentences{look};
    if (const int excess = excessOf(read.plan(), read.draft().puzzle().givens); excess > 0)
        sentences << tr("Together, the totals are %1 too high.").arg(excess);
    else if (excess < 0)
        sentences << tr("Together, the totals are %1 too low.").arg(-excess);
    if (read.plan().has(kinds::openCage))
        sentences << tr("A cage has no total.");
    return (sentences + instructions(read, mode)).join(u' ');
}

QStringList ScanGuidance::instructions(const Corrections& read, Corrections::Mode mode)
{
    if (mode == Corrections::Mode::Cages)
        return {tr("To correct a total, click its cage and type it. To correct a cage, drag over all its cells, or "
                   "select them with Shift and the arrows.")};
    if (mode == Corrections::Mode::Regions)
        return {tr("Each cell shows the number of its region. Type another, or drag from the right region into the "
                   "cell. A number that is not in use begins a new region.")};
    const Sheet& sheet = read.draft().sheet();
    const GridReading& reading = read.scan().reading;
    QStringList sentences;
    if (!sheet.grid().filled().empty())
        sentences << tr("Printed digits are bold, and yours blue. Type to correct one, or press G to switch it between "
                        "printed and yours.");
    if (read.plan().has(kinds::cage))
        sentences << tr("To correct a cage or its total, choose Cages.");
    if (!read.plan().regions.empty())
        sentences << tr("To correct a region, choose Regions.");
    if (reading.medium == Medium::Paper && !sheet.entries.empty())
        sentences << tr("Notes written by hand are not read.");
    const QString last(Digit(reading.size).symbol());
    switch (reading.symbols) {
    case Symbols::Ours: break;
    case Symbols::Numbers: sentences << tr("Here 10 is written A, 11 is B, and so on."); break;
    case Symbols::FromZero: sentences << tr("The picture’s 0 is written %1 here.").arg(last); break;
    case Symbols::Letters: sentences << tr("The picture’s A is written 1 here, its B is 2, and so on."); break;
    }
    return sentences;
}

} // namespace pasapas
