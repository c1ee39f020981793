#include "core/formats/line_source.h"

#include <QStringDecoder>

#include <array>
#include <utility>

namespace pasapas {
namespace {

/// Windows-1252 is Latin-1 but for these, from 0x80 up. Qt 6.4 decodes it only when built with ICU.
constexpr std::u16string_view windowsExtras = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";

QString fromWindows1252(QByteArrayView bytes)
{
    QString text = QString::fromLatin1(bytes);
    for (QChar& character : text)
        if (character.unicode() >= 0x80 && character.unicode() < 0xA0)
            character = windowsExtras[character.unicode() - 0x80];
    return text;
}

} // namespace

bool LineSource::have(std::size_t bytes)
{
    while (buffer_.size() - start_ < bytes) {
        // One blocking read, then whatever else is already there.
        const auto first = input_.get();
        if (first == std::istream::traits_type::eof())
            return false;
        buffer_.erase(0, start_);
        start_ = 0;
        buffer_.push_back(static_cast<char>(first));
        std::array<char, 16384> chunk; // NOLINT(cppcoreguidelines-pro-type-member-init): written before it is read
        buffer_.append(chunk.data(), input_.readsome(chunk.data(), chunk.size()));
    }
    return true;
}

QByteArray LineSource::head()
{
    have(1);
    return QByteArray::fromStdString(buffer_);
}

void LineSource::detectEncoding()
{
    encoding_ = Encoding::Bytes;
    if (!have(2))
        return;
    if (buffer_.starts_with("\xFF\xFE") || (buffer_[0] != 0 && buffer_[1] == 0))
        encoding_ = Encoding::Utf16Little;
    else if (buffer_.starts_with("\xFE\xFF") || (buffer_[0] == 0 && buffer_[1] != 0))
        encoding_ = Encoding::Utf16Big;
}

char16_t LineSource::unitAt(std::size_t offset) const
{
    const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(buffer_[start_ + at]); };
    if (encoding_ == Encoding::Bytes)
        return byte(offset);
    const bool little = encoding_ == Encoding::Utf16Little;
    return static_cast<char16_t>(byte(offset + (little ? 1 : 0)) << 8 | byte(offset + (little ? 0 : 1)));
}

QString LineSource::decode(std::size_t bytes) const
{
    QString text;
    if (encoding_ == Encoding::Bytes) {
        const QByteArrayView line(buffer_.data() + start_, static_cast<qsizetype>(bytes));
        text = line.isValidUtf8() ? QString::fromUtf8(line) : fromWindows1252(line);
    } else {
        for (std::size_t offset = 0; offset < bytes; offset += 2)
            text.append(QChar(unitAt(offset)));
    }
    // Files joined with cat keep a byte order mark at each seam.
    return text.startsWith(QChar::ByteOrderMark) ? text.mid(1) : text;
}

std::optional<std::string_view> LineSource::peek(std::size_t length)
{
    if (encoding_ != Encoding::Bytes || ended_ || buffer_.size() - start_ <= length)
        return std::nullopt;
    if (std::exchange(afterReturn_, false) && buffer_[start_] == '\n')
        ++start_;
    const char end = buffer_[start_ + length];
    return end == '\n' || end == '\r' ? std::optional(std::string_view(buffer_).substr(start_, length)) : std::nullopt;
}

void LineSource::skip(std::size_t length)
{
    afterReturn_ = buffer_[start_ + length] == '\r';
    start_ += length + 1;
    ++number_;
}

std::optional<TextLine> LineSource::next()
{
    if (encoding_ == Encoding::Unknown)
        detectEncoding();
    const std::size_t unit = unitSize();
    if (!ended_ && afterReturn_ && have(unit) && unitAt(0) == u'\n')
        start_ += unit;
    if (ended_ || !have(unit))
        return std::nullopt;

    std::size_t length = 0;
    while (have(length + unit) && unitAt(length) != u'\n' && unitAt(length) != u'\r') {
        length += unit;
        if (length > lineLimit) {
            ended_ = true;
            return TextLine{{}, ++number_, true};
        }
    }
    TextLine line{decode(length), ++number_};
    ended_ = !have(length + unit);
    afterReturn_ = !ended_ && unitAt(length) == u'\r';
    start_ += ended_ ? length : length + unit;
    return line;
}

} // namespace pasapas
