#pragma once

#include "core/formats/formats.h"
#include "core/formats/json/json_finder.h"
#include "core/formats/programs/xml_document.h"
#include "core/formats/text/text_reader.h"

#include <stop_token>

namespace pasapas {

/// Reads puzzles in any format that we know, telling which by the content. XML and formats made of lines are read in
/// constant memory, and a puzzle line is returned as soon as it arrives.
class PuzzleReader {
    Q_DECLARE_TR_FUNCTIONS(PuzzleReader)

public:
    /// In characters, for another program's saved game, which is read whole.
    static constexpr int documentLimit = 16'000'000;

    explicit PuzzleReader(std::istream& input, GameReader readGame = nullptr, std::stop_token stop = {})
        : stop_(std::move(stop)), lines_(input, stop_), text_(stop_), json_(lines_, text_, readGame, stop_)
    {
    }

    /// Ask first. If the input is a picture or a PDF, this takes its bytes, up to a few past the limit.
    std::optional<QByteArray> takePicture(qsizetype limit);
    std::optional<Reading> next();
    /// The next record, if that needs no waiting: one already read, or a plain puzzle line that has arrived.
    std::optional<Reading> nextAtHand();

    static std::vector<Reading> readAll(const QByteArray& bytes, GameReader readGame = nullptr);

private:
    /// Hands a line to the reader that it belongs to, which may take more.
    void add(TextLine line);
    void readMarkup(TextLine start);
    void readWhole(const FormatRow& row, QString text);
    void endWith(Reading reading);

    std::stop_token stop_;
    LineSource lines_;
    TextReader text_;
    JsonFinder json_;
    std::unique_ptr<XmlDocument> xml_;
    decltype(FormatRow::readXml) readXml_ = nullptr;
    bool opened_ = false;
    bool begun_ = false; ///< Plain text has been met.
    bool ended_ = false;
};

} // namespace pasapas
