#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace pasapas::test {

/// One run of the real pasapas-cli.
struct Cli {
    explicit Cli(const QStringList& arguments, const QByteArray& input = {})
    {
        QProcess process;
        process.start(PASAPAS_CLI, arguments);
        process.write(input);
        process.closeWriteChannel();
        process.waitForFinished(300'000);
        status = process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
        output = QString::fromUtf8(process.readAllStandardOutput());
        errors = QString::fromUtf8(process.readAllStandardError());
        lines = output.split(u'\n', Qt::SkipEmptyParts);
    }

    /// A negative index counts from the end.
    QJsonObject record(qsizetype index) const
    {
        return QJsonDocument::fromJson(lines.value(index < 0 ? lines.size() + index : index).toUtf8()).object();
    }

    int status = 0;
    QString output;
    QString errors;
    QStringList lines;
};

} // namespace pasapas::test
