#pragma once

#include "app/cli/command.h"

namespace pasapas::cli {

/// Where a PDF goes: a file, a pipe, or standard output for "-". Both calls throw a UsageError if they fail.
class PdfOutput {
    Q_DECLARE_TR_FUNCTIONS(PdfOutput)

public:
    /// Refuses one of the inputs ("-" is standard input) under any name, and a file that holds anything but a PDF.
    PdfOutput(QString path, const QStringList& inputs);

    /// A file is replaced whole or not at all.
    void write(const QByteArray& pdf) const;

private:
    bool isStream() const;
    void refuseUnlessReplaceable() const;
    void refuseTerminal(int descriptor) const;
    [[noreturn]] void fail(const QString& cause) const;

    QString path_;
};

} // namespace pasapas::cli
