#pragma once

#include <QString>

#include <istream>
#include <optional>
#include <string>

namespace pasapas {

struct TextLine {
    QString text;
    qint64 number = 0; ///< From 1.
    bool tooLong = false;
};

/// Splits a stream into lines of text, whatever the encoding and the line ends. It reads no further than it must,
/// so it serves a pipe as well as a file, in constant memory.
class LineSource {
public:
    /// In bytes. Reading ends at a longer line, which is returned empty and marked.
    static constexpr std::size_t lineLimit = std::size_t{64} << 20;

    explicit LineSource(std::istream& input) : input_(input) {}

    /// The first bytes of the input, as many as came at once, by which to tell a file that is not text. Call it first.
    QByteArray head();
    std::optional<TextLine> next();
    /// The bytes of the next line, if it has that length and has arrived whole. skip() then passes over it.
    std::optional<std::string_view> peek(std::size_t length);
    void skip(std::size_t length);

private:
    enum class Encoding : std::uint8_t { Unknown, Bytes, Utf16Little, Utf16Big };

    bool have(std::size_t bytes);
    void detectEncoding();
    std::size_t unitSize() const { return encoding_ == Encoding::Bytes ? 1 : 2; }
    char16_t unitAt(std::size_t offset) const;
    QString decode(std::size_t bytes) const;

    std::istream& input_;
    std::string buffer_;
    std::size_t start_ = 0;
    Encoding encoding_ = Encoding::Unknown;
    qint64 number_ = 0;
    bool afterReturn_ = false;
    bool ended_ = false;
};

} // namespace pasapas
