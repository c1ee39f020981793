#pragma once

#include "core/formats/json/json_text.h"
#include "core/formats/text/text_reader.h"

#include <stop_token>

namespace pasapas {

/// Reads one of our own saved games. The game layer has it.
using GameReader = Reading (*)(const QByteArray& bytes);

/// Finds the JSON among lines of text: a document, a value on each line, or a part of a page or a program. Its records
/// go to the reader of the text around it, so that all keep their order.
class JsonFinder {
public:
    JsonFinder(LineSource& lines, TextReader& text, GameReader readGame, std::stop_token stop)
        : lines_(lines), text_(text), readGame_(readGame), stop_(std::move(stop))
    {
    }

    /// Reads the JSON that begins anywhere in a line, and leaves what follows it. Returns whether that is nothing.
    /// `amidText` once plain text has been met.
    bool readIn(TextLine& line, bool amidText);
    /// A value has passed a limit, so there is no telling where the next would begin.
    bool ended() const { return ended_; }

private:
    struct Value {
        std::deque<Reading> readings{};
        std::vector<TextLine> lines{}; ///< Those that it took after its first.
        qsizetype end = 0;             ///< In its last line.
    };

    std::optional<Value> readAt(const TextLine& first, qsizetype start, bool amidText);
    Reading savedGameIn(const JsonText& json, const QString& text, qint64 line) const;
    /// `needed` if the value is a record among others like it.
    std::deque<Reading> recordsIn(const QJsonValue& value, bool amongOthers, bool needed, qint64 line) const;

    LineSource& lines_;
    TextReader& text_;
    GameReader readGame_;
    std::stop_token stop_;
    bool jsonLines_ = false;
    bool ended_ = false;
};

} // namespace pasapas
