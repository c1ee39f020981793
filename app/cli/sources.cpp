#include "app/cli/sources.h"

#include "core/game/sheets.h"
#include "core/scan/scanner.h"

#include <QFileInfo>

#include <iostream>
#include <sstream>

namespace pasapas::cli {

std::optional<std::variant<Sources::Record, Sources::Problem>> Sources::next()
{
    for (;;) {
        if (!scanned_.empty()) {
            Record first = std::move(scanned_.front());
            scanned_.pop_front();
            return first;
        }
        if (!reader_) {
            if (names_.isEmpty())
                return std::nullopt;
            if (Problem problem = open(names_.takeFirst()); !problem.isEmpty())
                return problem;
        } else if (auto reading = reader_->next()) {
            whenEmpty_.clear();
            return Record{std::move(*reading)};
        } else {
            reader_.reset();
            if (!whenEmpty_.isEmpty())
                return whenEmpty_;
        }
    }
}

Sources::Problem Sources::open(const QString& name)
{
    const QFileInfo file(name);
    label_ = name;
    whenEmpty_ = tr("There is no puzzle in it.");
    if (name == u"-") {
        label_ = tr("standard input");
        stream_.reset();
    } else if (file.exists() && !file.isDir()) {
        stream_ = openPuzzleFile(name);
        if (!stream_)
            return tr("The file may not be read.");
    } else {
        // To Windows, the dots of a blank grid name the current folder.
        stream_ = std::make_unique<std::istringstream>(name.toStdString());
        whenEmpty_ = file.isDir() ? tr("It is a folder, not a file.")
                                  : tr("There is no such file, and it is not a puzzle either.");
    }
    reader_ = std::make_unique<PuzzleReader>(stream_ ? *stream_ : std::cin, readSavedGame);
    const auto picture = reader_->takePicture(Scanner::byteLimit);
    return picture ? scan(*picture) : Problem();
}

Sources::Problem Sources::scan(const QByteArray& picture)
{
    reader_.reset();
    const Scanner::Result result = Scanner::read(picture);
    for (const Scan& found : result.scans)
        scanned_.push_back(found.otherBoard ? Record{ReadError{0, Scanner::notClassic}}
                                            : Record{found.sheet, found.doubts});
    return result.problem ? result.problem() : Problem();
}

} // namespace pasapas::cli
