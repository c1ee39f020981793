#pragma once

#include "ui/print/printout.h"

#include <QPageSize>

class QPagedPaintDevice;

namespace pasapas {

/// Lays a printout out on pages, through the same painters as the screen. It may run on any thread. Returns whether
/// the device took it.
bool paintPages(QPagedPaintDevice& device, const Printout& printout, const std::stop_token& stop = {});

QByteArray pdfOf(const Printout& printout, QPageSize::PageSizeId paper, const std::stop_token& stop = {});

/// Letter in the countries that use it, and A4 elsewhere.
QPageSize::PageSizeId usualPaper();

} // namespace pasapas
