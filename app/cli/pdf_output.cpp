#include "app/cli/pdf_output.h"

#include "app/cli/terminal.h"
#include "core/game/safe_file.h"

#include <QFileInfo>

#include <filesystem>
#ifdef Q_OS_UNIX
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace pasapas::cli {
namespace {

bool isSameFile(const QString& output, const QString& input)
{
#ifdef Q_OS_UNIX
    const auto look = [](const QString& name, int standard, struct stat& status) {
        return (name == u"-" ? fstat(standard, &status) : stat(QFile::encodeName(name).constData(), &status)) == 0;
    };
    struct stat out {};
    struct stat in {};
    // A terminal or a socket is rightly both.
    return look(output, STDOUT_FILENO, out) && look(input, STDIN_FILENO, in) && out.st_dev == in.st_dev &&
           out.st_ino == in.st_ino && (S_ISREG(out.st_mode) || S_ISFIFO(out.st_mode));
#else
    std::error_code missing;
    return std::filesystem::equivalent(QFileInfo(output).filesystemFilePath(), QFileInfo(input).filesystemFilePath(),
                                       missing);
#endif
}

} // namespace

PdfOutput::PdfOutput(QString path, const QStringList& inputs) : path_(std::move(path))
{
    for (const QString& input : inputs)
        if (isSameFile(path_, input))
            fail(tr("It is also an input, and an input is never replaced."));
    if (path_ == u"-")
        refuseTerminal(fileno(stdout));
    else if (!isStream())
        refuseUnlessReplaceable();
}

void PdfOutput::write(const QByteArray& pdf) const
{
    if (!isStream()) {
        // Again, since making the pages may have taken minutes.
        refuseUnlessReplaceable();
        if (const auto cause = replaceFile(path_, pdf))
            fail(cause());
        return;
    }
    QFile stream(path_);
    if (path_ == u"-" ? stream.open(fileno(stdout), QIODevice::WriteOnly) : stream.open(QIODevice::WriteOnly)) {
        refuseTerminal(stream.handle());
        if (stream.write(pdf) == pdf.size() && stream.flush())
            return;
    }
    //: %1 is the operating system's message.
    fail(tr("The system says: %1").arg(stream.errorString()));
}

bool PdfOutput::isStream() const
{
    std::error_code missing;
    const auto status = std::filesystem::status(QFileInfo(path_).filesystemFilePath(), missing);
    return path_ == u"-" || std::filesystem::is_fifo(status) || std::filesystem::is_character_file(status);
}

void PdfOutput::refuseUnlessReplaceable() const
{
    const QFileInfo info(path_);
    if (info.isDir())
        fail(tr("It is a folder, not a file."));
    // An empty file, such as mktemp makes, has nothing to lose.
    if (!info.exists() || (info.isFile() && info.size() == 0))
        return;
    QFile file(path_);
    if (!info.isFile() || !file.open(QIODevice::ReadOnly) || file.read(5) != "%PDF-")
        fail(tr("It exists and is not a PDF, so it is left as it is. Choose another name."));
}

void PdfOutput::refuseTerminal(int descriptor) const
{
    if (isTerminal(descriptor))
        fail(tr("A terminal cannot show a PDF. Send it to a file or a pipe."));
}

void PdfOutput::fail(const QString& cause) const
{
    //: %2 is a sentence that gives the cause.
    throw UsageError{Cli::tr("%1 could not be written. %2").arg(path_ == u"-" ? tr("Standard output") : path_, cause)};
}

} // namespace pasapas::cli
