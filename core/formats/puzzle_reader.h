#pragma once

#include "core/formats/formats.h"
#include "core/formats/json/json_text.h"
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

    /// Reads one of our own saved games. The game layer has it.
    using GameReader = Reading (*)(const QByteArray& bytes);

    explicit PuzzleReader(std::istream& input, GameReader readGame = nullptr, std::stop_token stop = {})
        : lines_(input, stop), readGame_(readGame), stop_(std::move(stop)), text_(stop_)
    {
    }

    /// Ask first. If the input is a picture or a PDF, this takes its bytes, up to a few past the limit.
    std::optional<QByteArray> takePicture(qsizetype limit);
    std::optional<Reading> next();
    /// The next record, if that needs no waiting: one already read, or a plain puzzle line that has arrived.
    std::optional<Reading> nextAtHand();

    static std::vector<Reading> readAll(const QByteArray& bytes, GameReader readGame = nullptr);

private:
    struct JsonRead {
        std::deque<Reading> readings{};
        std::vector<TextLine> lines{}; ///< Those that it took after its first.
        qsizetype end = 0;             ///< In its last line.
    };

    /// Hands a line to the reader that it belongs to, which may take more.
    void add(TextLine line);
    std::optional<TextLine> nextLine();
    /// Reads the JSON that begins anywhere in a line, and leaves what follows it. Returns whether that is nothing.
    bool readJsonIn(TextLine& line);
    std::optional<JsonRead> readJsonAt(const TextLine& first, qsizetype start);
    Reading savedGameIn(const JsonText& json, const QString& text, qint64 line) const;
    /// `needed` if the value is a record among others like it.
    std::deque<Reading> recordsIn(const QJsonValue& value, bool amongOthers, bool needed, qint64 line) const;
    void readMarkup(TextLine start);
    void readWhole(const FormatRow& row, QString text);
    /// Lines that turned out not to be a document.
    void addText(const TextLine& lines);
    void endWith(Reading reading);

    LineSource lines_;
    GameReader readGame_;
    std::stop_token stop_;
    TextReader text_;
    std::deque<TextLine> givenBack_; ///< Lines that turned out not to be a document's.
    std::unique_ptr<XmlDocument> xml_;
    decltype(FormatRow::readXml) readXml_ = nullptr;
    bool opened_ = false;
    bool jsonLines_ = false;
    bool begun_ = false; ///< Plain text has been met.
    bool ended_ = false;
};

} // namespace pasapas
