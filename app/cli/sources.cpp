#include "app/cli/sources.h"

#include "core/fetch/fetcher.h"
#include "core/game/sheets.h"
#include "core/scan/scanner.h"

#include <QFileInfo>

#include <iostream>
#include <sstream>

namespace pasapas::cli {

std::optional<std::variant<Sources::Record, Sources::Problem>> Sources::next()
{
    for (;;) {
        if (!waiting_.empty()) {
            Record first = std::move(waiting_.front());
            waiting_.pop_front();
            return followed(std::move(first));
        }
        if (!reader_) {
            if (names_.isEmpty())
                return std::nullopt;
            if (Problem problem = open(names_.takeFirst()); !problem.isEmpty())
                return problem;
        } else if (auto reading = reader_->next()) {
            whenEmpty_.clear();
            return followed({std::move(*reading)});
        } else {
            reader_.reset();
            if (!whenEmpty_.isEmpty())
                return whenEmpty_;
        }
    }
}

std::optional<Reading> Sources::nextAtHand()
{
    auto reading = reader_ ? reader_->nextAtHand() : std::nullopt;
    if (!reading || shortIdOf(*reading).isEmpty())
        return reading;
    waiting_.push_back({std::move(*reading)});
    return std::nullopt;
}

Sources::Record Sources::followed(Record record) const
{
    const QString id = shortIdOf(record.reading);
    if (id.isEmpty())
        return record;
    const Wording unasked = [] {
        return tr("This is a short link, whose puzzle is on sudokupad.app. Add --fetch to fetch it from there.");
    };
    Reading reading = fetches_ ? Fetcher::fetch(id) : ReadError{0, unasked};
    if (auto* error = std::get_if<ReadError>(&reading))
        error->line = std::get<ReadError>(record.reading).line;
    return {std::move(reading)};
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
        if (found.unreadMarks)
            waiting_.push_back({ReadError{0, [] {
                                              return Scanner::unreadMarks() + u' ' +
                                                     tr("Open the picture in the game, and trace them there.");
                                          }}});
        else if (found.draft)
            waiting_.push_back({ReadError{
                0, [] {
                    return tr(
                        "Its regions could not all be made out. Open the picture in the game, and mend them there.");
                }}});
        else
            waiting_.push_back({found.sheet, found.doubts});
    return result.problem ? result.problem() : Problem();
}

} // namespace pasapas::cli
