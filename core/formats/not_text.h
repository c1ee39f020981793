#pragma once

#include "core/formats/reading.h"

namespace pasapas {

/// Files that people take for a puzzle's, and that we cannot read. Each message says what to do instead.
class NotText {
    Q_DECLARE_TR_FUNCTIONS(NotText)

public:
    /// A PDF's header may come anywhere in so many bytes.
    static constexpr int pdfHeaderReach = 1024;

    /// A picture or a PDF, of a kind in which a puzzle can be looked for.
    static bool isScannable(const QByteArray& head);
    /// By the first bytes of a file.
    static std::optional<ReadError> recognise(const QByteArray& head);
    /// By the root element, for those that are XML.
    static std::optional<ReadError> recogniseXml(const QString& root);

private:
    static QString spreadsheet();
    static QString document();
    static QString picture();
};

} // namespace pasapas
