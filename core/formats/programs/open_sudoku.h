#pragma once

#include "core/formats/programs/xml_document.h"

namespace pasapas {

/// OpenSudoku's XML, versions 1 to 3.
class OpenSudoku {
    Q_DECLARE_TR_FUNCTIONS(OpenSudoku)

public:
    /// Nothing if there are no more.
    static std::optional<Reading> readNext(XmlDocument& xml);

    /// A file is the opening, an element for each game, and the closing.
    static QString opening();
    static QString element(const Sheet& sheet);
    static QString closing();

private:
    static Reading readData(const QString& data, qint64 line);
};

} // namespace pasapas
