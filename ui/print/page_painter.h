#pragma once

#include "ui/print/printout.h"

#include <QPageRanges>
#include <QPageSize>

class QPagedPaintDevice;

namespace pasapas {

/// Which pages go on paper, and how.
struct PageChoice {
    QPageRanges ranges{}; ///< Empty for all.
    int copies = 1;
    bool collated = true;
    bool lastFirst = false;

    /// The numbers, from 1, in the order to print them.
    std::vector<int> sequence(int pageCount) const;
};

/// Lays a printout out on pages, through the same painters as the screen. It may run on any thread. Returns whether
/// the device took it; it does not if no page is chosen.
bool paintPages(QPagedPaintDevice& device, const Printout& printout, const PageChoice& choice = {},
                const std::stop_token& stop = {});

QByteArray pdfOf(const Printout& printout, QPageSize::PageSizeId paper, const std::stop_token& stop = {});

/// Letter in the countries that use it, and A4 elsewhere.
QPageSize::PageSizeId usualPaper();

} // namespace pasapas
