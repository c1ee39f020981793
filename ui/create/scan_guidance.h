#pragma once

#include "ui/create/corrections.h"

namespace pasapas {

/// What a person is told while they check what was read from a picture.
class ScanGuidance {
    Q_DECLARE_TR_FUNCTIONS(ScanGuidance)

public:
    static QString corners();
    /// What to look at, and how to correct it.
    static QString of(const Corrections& read, Corrections::Mode mode);

private:
    static QStringList instructions(const Corrections& read, Corrections::Mode mode);
};

} // namespace pasapas
