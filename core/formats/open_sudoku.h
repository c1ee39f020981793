#pragma once

#include "core/formats/reading.h"

namespace pasapas {

/// OpenSudoku's XML, versions 1 and 2.
class OpenSudoku {
    Q_DECLARE_TR_FUNCTIONS(OpenSudoku)

public:
    static std::vector<Reading> read(const QString& text);

    /// A file is the opening, an element for each game, and the closing.
    static QString opening();
    static QString element(const Sheet& sheet);
    static QString closing();

private:
    static Reading readData(const QString& data, qint64 line);
};

} // namespace pasapas
