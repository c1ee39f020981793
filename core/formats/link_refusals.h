#pragma once

#include "core/formats/line_source.h"
#include "core/formats/reading.h"

namespace pasapas {

/// Says why a link gives no puzzle by itself, and what to do about it.
class LinkRefusals {
    Q_DECLARE_TR_FUNCTIONS(LinkRefusals)

public:
    /// For a link that is neither read nor one of SudokuPad's short ones. Nothing if the line has no link.
    static std::optional<ReadError> of(const TextLine& line);
    /// It carries the id, for whoever may fetch it.
    static ReadError unfetched(qint64 line, const QString& id);
};

} // namespace pasapas
