#include "core/formats/fpuzzles/lz_string.h"

#include <bit>
#include <map>
#include <vector>

namespace pasapas {
namespace {

constexpr QStringView lzAlphabet = u"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr int bitsPerSymbol = 6;

// The first codes are no phrases: a new unit of 8 bits follows, or one of 16, or the text is over.
constexpr unsigned narrowUnit = 0;
constexpr unsigned wideUnit = 1;
constexpr unsigned endOfText = 2;
constexpr unsigned firstPhrase = 3;

int widthOfCodes(unsigned highest)
{
    return static_cast<int>(std::bit_width(highest));
}

/// Numbers go in lowest bit first, and fill each symbol from its highest bit.
class BitWriter {
public:
    void put(unsigned number, int width)
    {
        for (; width > 0; --width, number >>= 1U) {
            held_ = held_ << 1U | (number & 1U);
            if (++count_ % bitsPerSymbol == 0)
                text_ += lzAlphabet[std::exchange(held_, 0)];
        }
    }

    QString finish()
    {
        put(0, bitsPerSymbol - count_ % bitsPerSymbol);
        return text_ + QString((4 - text_.size() % 4) % 4, u'=');
    }

private:
    QString text_;
    unsigned held_ = 0;
    int count_ = 0;
};

class BitReader {
public:
    explicit BitReader(QStringView text) : text_(text) {}

    /// Nothing past the end, or at a symbol that is not of the alphabet.
    std::optional<unsigned> take(int width)
    {
        unsigned number = 0;
        for (int place = 0; place < width; ++place, ++count_) {
            const qsizetype at = count_ / bitsPerSymbol;
            if (count_ % bitsPerSymbol == 0)
                symbol_ = at < text_.size() ? lzAlphabet.indexOf(text_[at]) : -1;
            if (symbol_ < 0)
                return std::nullopt;
            number |= static_cast<unsigned>(symbol_ >> (bitsPerSymbol - 1 - count_ % bitsPerSymbol) & 1) << place;
        }
        return number;
    }

private:
    QStringView text_;
    qsizetype count_ = 0;
    qsizetype symbol_ = 0;
};

} // namespace

QString lzPacked(QStringView text)
{
    // A phrase is a shorter one, or none (0), and one unit more.
    std::map<std::pair<unsigned, char16_t>, unsigned> codes;
    unsigned next = firstPhrase;
    BitWriter bits;
    unsigned previous = 0;
    for (qsizetype at = 0; at < text.size();) {
        const auto width = widthOfCodes(next);
        const char16_t first = text[at].unicode();
        const bool fresh = !codes.contains({0, first});
        if (fresh)
            codes[{0, first}] = next++;
        if (at > 0)
            codes[{previous, first}] = next++;
        unsigned phrase = codes[{0, first}];
        for (++at; !fresh && at < text.size() && codes.contains({phrase, text[at].unicode()}); ++at)
            phrase = codes[{phrase, text[at].unicode()}];
        if (fresh) {
            bits.put(first < 256 ? narrowUnit : wideUnit, width);
            bits.put(first, first < 256 ? 8 : 16);
        } else {
            bits.put(phrase, width);
        }
        previous = phrase;
    }
    bits.put(endOfText, widthOfCodes(next));
    return bits.finish();
}

std::optional<QString> lzUnpacked(QStringView packed, qsizetype limit)
{
    // Each phrase is a stretch of the text so far.
    struct Phrase {
        qsizetype start = 0;
        qsizetype length = 0;
    };
    std::vector<Phrase> phrases(firstPhrase);
    BitReader bits(packed);
    QString text;
    for (;;) {
        const auto code = bits.take(widthOfCodes(static_cast<unsigned>(phrases.size()) - 1));
        if (!code || *code >= phrases.size())
            return std::nullopt;
        if (*code == endOfText)
            return text;
        const qsizetype start = text.size();
        if (*code < endOfText) {
            const auto unit = bits.take(*code == narrowUnit ? 8 : 16);
            if (!unit)
                return std::nullopt;
            text += QChar(*unit);
            // A new unit takes its code before the phrase that it ends.
            phrases.insert(phrases.end() - (start > 0 ? 1 : 0), {start, 1});
        }
        // Unit by unit, since the newest phrase ends with its own first.
        for (qsizetype index = 0; index < phrases[*code].length; ++index)
            text += QChar(text.at(phrases[*code].start + index));
        if (text.size() > limit)
            return std::nullopt;
        phrases.push_back({start, text.size() - start + 1});
    }
}

} // namespace pasapas
