#pragma once

#include "ui/print/printout.h"

class QPrinter;

namespace pasapas {

/// Prints the pages, copies and order that the printer's dialog was asked for. Returns whether the printer took them.
bool printAsAsked(QPrinter& printer, const Printout& printout, const std::stop_token& stop = {});

} // namespace pasapas
