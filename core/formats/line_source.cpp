#include "core/formats/line_source.h"

#include <algorithm>
#include <array>
#include <utility>

namespace pasapas {

bool LineSource::read()
{
    // One read that waits, for a byte or for all of a byte order mark, and then whatever else is already there.
    constexpr int longestMark = 4;
    std::array<char, 16384> chunk; // NOLINT(cppcoreguidelines-pro-type-member-init): written before it is read
    std::streamsize count = input_.read(chunk.data(), decoder_ ? 1 : longestMark).gcount();
    if (count == 0 || stop_.stop_requested())
        return false;
    count += input_.readsome(chunk.data() + count, std::ssize(chunk) - count);
    const QByteArrayView bytes(chunk.data(), count);
    if (!decoder_) {
        head_ = bytes.toByteArray();
        decoder_.emplace(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    }
    text_.remove(0, std::exchange(start_, 0));
    text_ += decoder_->decode(bytes);
    return true;
}

QByteArray LineSource::head()
{
    if (!decoder_)
        read();
    return head_;
}

QByteArray LineSource::whole(qsizetype limit)
{
    QByteArray bytes = head();
    for (QByteArray chunk(1 << 16, Qt::Uninitialized); bytes.size() <= limit && input_ && !stop_.stop_requested();)
        bytes.append(chunk.data(), input_.read(chunk.data(), chunk.size()).gcount());
    return bytes;
}

void LineSource::passLineFeed()
{
    if (start_ < text_.size() && std::exchange(afterReturn_, false) && text_.at(start_) == u'\n')
        ++start_;
}

std::optional<std::string_view> LineSource::peek(std::size_t length)
{
    passLineFeed();
    const auto size = static_cast<qsizetype>(length);
    if (ended_ || !givenBack_.empty() || text_.size() - start_ <= size + 2)
        return std::nullopt;
    const char16_t* const line = QStringView(text_).utf16() + start_;
    const char16_t after = line[size + (line[size] == u'\r' && line[size + 1] == u'\n' ? 2 : 1)];
    if ((line[size] != u'\n' && line[size] != u'\r') || after < u'.' || after > u'9')
        return std::nullopt;
    peeked_.resize(length);
    char16_t all = 0;
    std::transform(line, line + size, peeked_.data(), [&all](char16_t unit) {
        all |= unit;
        return static_cast<char>(unit);
    });
    return all < 0x80 ? std::optional<std::string_view>(peeked_) : std::nullopt;
}

void LineSource::skip(std::size_t length)
{
    start_ += static_cast<qsizetype>(length);
    afterReturn_ = text_.at(start_++) == u'\r';
    ++number_;
}

void LineSource::giveBack(std::vector<TextLine> lines)
{
    givenBack_.insert(givenBack_.begin(), std::make_move_iterator(lines.begin()), std::make_move_iterator(lines.end()));
}

std::optional<TextLine> LineSource::next()
{
    if (!givenBack_.empty()) {
        TextLine line = std::move(givenBack_.front());
        givenBack_.pop_front();
        return line;
    }
    for (passLineFeed(); !ended_ && start_ == text_.size(); passLineFeed())
        ended_ = !read();
    if (ended_)
        return std::nullopt;
    qsizetype length = 0;
    for (; !ended_; ended_ = !read()) {
        const QStringView rest = QStringView(text_).mid(start_);
        length = std::find_if(rest.begin() + length, rest.end(), [](QChar c) { return c == u'\n' || c == u'\r'; }) -
                 rest.begin();
        if (length > lineLimit) {
            ended_ = true;
            return TextLine{{}, ++number_, true};
        }
        if (length < rest.size())
            break;
    }
    TextLine line{text_.mid(start_, length), ++number_};
    // Files joined with cat keep a byte order mark at each seam.
    if (line.text.startsWith(QChar::ByteOrderMark))
        line.text.remove(0, 1);
    start_ += length;
    afterReturn_ = !ended_ && text_.at(start_++) == u'\r';
    passLineFeed();
    line.awaited = start_ == text_.size() && input_.rdbuf()->in_avail() <= 0;
    return line;
}

} // namespace pasapas
