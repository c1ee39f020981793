#pragma once

#include <QString>
#include <QStringDecoder>

#include <deque>
#include <istream>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

namespace pasapas {

struct TextLine {
    QString text;
    qint64 number = 0; ///< From 1.
    bool tooLong = false;
    bool awaited = false; ///< Nothing after it has arrived yet, so whoever sent it may be waiting for an answer.
};

/// Splits a stream into lines of text, whatever their ends. It reads no further than it must, so it serves a pipe as
/// well as a file, in constant memory. The text is UTF-8 unless a byte order mark says otherwise.
class LineSource {
public:
    /// In characters. Reading ends at a longer line, which is returned empty and marked.
    static constexpr qsizetype lineLimit = qsizetype{64} << 20;

    /// A stop is the end of the input, whichever reader is at work.
    explicit LineSource(std::istream& input, std::stop_token stop = {}) : input_(input), stop_(std::move(stop)) {}

    /// The first bytes of the input, as many as came at once, by which to tell a file that is not text. Call it first.
    QByteArray head();
    /// In place of any lines: all the bytes, or the first few more than the limit.
    QByteArray whole(qsizetype limit);
    std::optional<TextLine> next();
    /// Lines that turned out to be another reader's. They come next.
    void giveBack(std::vector<TextLine> lines);
    /// The next line, if it has that many characters, all of them ASCII, and the one after it has arrived and starts
    /// with a digit or a dot. skip() then passes over it.
    std::optional<std::string_view> peek(std::size_t length);
    void skip(std::size_t length);

private:
    /// Waits for more text. False at the end of the input.
    bool read();
    void passLineFeed();

    std::istream& input_;
    std::stop_token stop_;
    std::optional<QStringDecoder> decoder_;
    QByteArray head_;
    std::deque<TextLine> givenBack_;
    QString text_;
    qsizetype start_ = 0;
    std::string peeked_;
    qint64 number_ = 0;
    bool afterReturn_ = false;
    bool ended_ = false;
};

} // namespace pasapas
