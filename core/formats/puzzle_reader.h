#pragma once

#include "core/formats/text_reader.h"

#include <stop_token>

namespace pasapas {

/// Reads puzzles in any format that we know, telling which by the content. Formats made of lines are read in constant
/// memory, and a puzzle line is returned as soon as it arrives.
class PuzzleReader {
    Q_DECLARE_TR_FUNCTIONS(PuzzleReader)

public:
    /// In characters, for XML, JSON and saved games, which are read whole.
    static constexpr int documentLimit = 64'000'000;

    /// Reads one of our own saved games. The game layer has it.
    using GameReader = Reading (*)(const QByteArray& bytes);

    explicit PuzzleReader(std::istream& input, GameReader readGame = nullptr, std::stop_token stop = {})
        : lines_(input), readGame_(readGame), stop_(std::move(stop))
    {
    }

    std::optional<Reading> next();
    /// The next record, if that needs no waiting: one already read, or a plain puzzle line that has arrived.
    std::optional<Reading> nextAtHand();

    static std::vector<Reading> readAll(const QByteArray& bytes, GameReader readGame = nullptr);

private:
    /// Reads the rest of the input if this line begins a document. Returns whether it did.
    bool readDocument(const TextLine& first);

    LineSource lines_;
    GameReader readGame_;
    std::stop_token stop_;
    TextReader text_;
    std::vector<Reading> document_;
    std::size_t nextInDocument_ = 0;
    bool begun_ = false;
    bool ended_ = false;
};

} // namespace pasapas
