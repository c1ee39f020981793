#include "core/formats/chain_reader.h"

#include "core/explain/names.h"

#include <QRegularExpression>

namespace pasapas {
namespace {

using namespace Qt::StringLiterals;

bool isPlainFigure(QChar character)
{
    return character >= u'0' && character <= u'9';
}

bool matchesAt(const QRegularExpression& pattern, const QString& text, qsizetype at)
{
    return pattern.match(text, at, QRegularExpression::NormalMatch, QRegularExpression::AnchorAtOffsetMatchOption)
        .hasMatch();
}

} // namespace

ChainReader::ChainReader(QString text, const Rules& rules) : text_(std::move(text)), rules_(rules)
{
    // Editors and web pages turn a hyphen into any dash.
    for (QChar& character : text_)
        if (character.category() == QChar::Punctuation_Dash || character == u'\u2212')
            character = u'-';
}

bool ChainReader::looksLikeChain(const QString& text)
{
    static const QRegularExpression node(uR"((\(\d[\d=,]*\)\s*[a-pr]\d|\dr\d+c\d+\s*=))"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    return text.size() <= longestText && text.contains(u'=') && text.contains(node);
}

std::variant<ClaimedChain, ChainReader::Error> ChainReader::read(const QString& text, const Rules& rules)
{
    if (text.size() > longestText)
        return Error{longestText, [] { return tr("A chain may have %L1 characters at most.").arg(longestText); }};
    ChainReader reader(text, rules);
    reader.readChain();
    if (reader.error_)
        return std::move(*reader.error_);
    return std::move(reader.chain_);
}

void ChainReader::fail(qsizetype place, const Wording& cause)
{
    constexpr int quoted = 10;
    const QString there = withoutControls(text_.mid(place, quoted).simplified());
    if (!error_)
        error_ = {place, [place, there, cause] {
                      //: %1 is a sentence that gives the cause.
                      return there.isEmpty() ? tr("The chain stops short. %1").arg(cause())
                                             //: %2 is some of the chain, and %3 a sentence that gives the cause.
                                             : tr("The chain is not in Eureka notation at character %1, “%2”. %3")
                                                   .arg(QString::number(place + 1), there, cause());
                  }};
    at_ = text_.size();
}

QChar ChainReader::peek()
{
    while (at_ < text_.size() && (text_[at_].isSpace() || text_[at_].category() == QChar::Other_Format))
        ++at_;
    return at_ < text_.size() ? text_[at_].toLower() : QChar();
}

bool ChainReader::take(QStringView word)
{
    peek();
    const bool there = QStringView(text_).sliced(at_).startsWith(word, Qt::CaseInsensitive);
    at_ += there ? word.size() : 0;
    return there;
}

std::optional<bool> ChainReader::takeLink()
{
    static const QRegularExpression arrow(u"(=+|-+)>"_s);
    const QChar sign = peek();
    if ((sign != u'=' && sign != u'-') || matchesAt(arrow, text_, at_))
        return std::nullopt;
    while (at_ < text_.size() && text_[at_] == sign)
        ++at_;
    return sign == u'=';
}

DigitSet ChainReader::readNumbers(int highest, const Wording& missing, const Wording& beyond)
{
    DigitSet numbers;
    if (!isPlainFigure(peek()))
        fail(at_, missing);
    while (at_ < text_.size() && isPlainFigure(text_[at_])) {
        const qsizetype start = at_;
        int value = text_[at_++].digitValue();
        while (highest > 9 && value <= highest && at_ < text_.size() && isPlainFigure(text_[at_]))
            value = 10 * value + text_[at_++].digitValue();
        if (value < 1 || value > highest)
            fail(start, beyond);
        else
            numbers.insert(Digit(value));
    }
    return numbers;
}

DigitSet ChainReader::readDigits()
{
    static const QRegularExpression more(uR"([,|]\d+(?![\dr]))"_s, QRegularExpression::CaseInsensitiveOption);
    const int highest = rules_.digits().size();
    DigitSet digits;
    do {
        digits |= readNumbers(
            highest, [] { return tr("A digit should come here, as in (5)r4c2."); },
            [highest] { return tr("The digits of this board go from 1 to %1.").arg(highest); });
    } while (matchesAt(more, text_, at_) && ++at_ > 0);
    return digits;
}

bool ChainReader::atCell() const
{
    static const QRegularExpression cell(uR"(\s*(r|[a-p]+)\d)"_s, QRegularExpression::CaseInsensitiveOption);
    return matchesAt(cell, text_, at_);
}

CellSet ChainReader::readBlock()
{
    static const QRegularExpression inBox(uR"(b\d+p)"_s, QRegularExpression::CaseInsensitiveOption);
    const Wording missing = [] { return tr("A cell should come here, such as r4c2 or D2."); };
    const Wording beyond = [] { return tr("This board has no such cell."); };
    const auto numbers = [&] { return readNumbers(rules_.size(), missing, beyond); };
    peek();
    const qsizetype start = at_;
    CellSet cells;
    if (!atCell()) {
        fail(start, missing);
    } else if (matchesAt(inBox, text_, at_) && take(u"b")) {
        const DigitSet boxes = numbers();
        take(u"p");
        const DigitSet places = numbers();
        for (const House& box : rules_.houses())
            if (box.kind == HouseKind::Box && boxes.contains(Digit(box.number)))
                for (const Digit place : places)
                    cells.insert(box.cells.toList().at(place.index()));
    } else {
        DigitSet rows;
        if (take(u"r")) {
            rows = numbers();
            if (!take(u"c"))
                fail(at_, [] { return tr("The column should come here, as in r4c2."); });
        } else {
            for (; !isPlainFigure(peek()); ++at_)
                rows |= DigitSet::between(peek().unicode() - u'a' + 1, peek().unicode() - u'a' + 1);
        }
        if (!DigitSet::upTo(rules_.size()).contains(rows))
            fail(start, beyond);
        const DigitSet columns = numbers();
        for (const Digit row : error_ ? DigitSet() : rows)
            for (const Digit column : columns)
                cells.insert(rules_.cellAt(row.index(), column.index()));
    }
    if (cells.empty())
        fail(start, beyond);
    return cells;
}

CellSet ChainReader::readCells()
{
    // In the conclusions, a comma may also begin the next one.
    CellSet cells = readBlock();
    for (qsizetype before = at_; take(u",") || take(u"|") || take(u"&"); before = at_) {
        if (!atCell()) {
            at_ = before;
            break;
        }
        cells |= readBlock();
    }
    return cells;
}

/// Some cells, with the digits of one node or of several that are linked within them.
void ChainReader::readTerms()
{
    const bool bracket = take(u"(");
    const qsizetype start = at_;
    std::vector<DigitSet> sides;
    std::vector<bool> strong;
    if (bracket || !peek().isLetter()) {
        sides.push_back(readDigits());
        while (const auto link = takeLink()) {
            strong.push_back(*link);
            sides.push_back(readDigits());
        }
    } else if (!chain_.terms.empty() && chain_.terms.back().digits.only()) {
        sides.push_back(chain_.terms.back().digits);
    } else {
        fail(start, [] { return tr("A digit should come here, as in (5)r4c2."); });
    }
    if (bracket && !take(u")"))
        fail(at_, [] { return tr("The bracket should close here."); });
    const CellSet cells = readCells();
    for (std::size_t side = 0; side < sides.size() && !error_; ++side) {
        const bool ofSet = (side > 0 && strong[side - 1]) || (side < strong.size() && strong[side]);
        if (!sides[side].only() && (!ofSet || cells.only()))
            fail(start, [] { return tr("Only an almost locked set lists several digits, as in (1=239)r5c123."); });
        if (side > 0)
            chain_.joints.push_back({strong[side - 1]});
        if (!chain_.joints.empty() && chain_.joints.back().strong && chain_.terms.back().cells == cells)
            chain_.joints.back().set = cells;
        chain_.terms.push_back({cells, sides[side]});
    }
    if (std::ssize(chain_.joints) > ClaimedChain::mostLinks)
        fail(start, [] { return tr("A chain may have %1 links at most.").arg(ClaimedChain::mostLinks); });
}

void ChainReader::readChain()
{
    // Solvers put the technique's name first.
    at_ = text_.indexOf(u':') + 1;
    static const QRegularExpression end(uR"(\s*($|[=-]+>|⇒|→|[;.]|loop\b))"_s,
                                        QRegularExpression::CaseInsensitiveOption);
    readTerms();
    bool closes = false;
    while (const auto strong = takeLink()) {
        closes = !*strong && matchesAt(end, text_, at_);
        if (closes)
            break;
        chain_.joints.push_back({*strong});
        readTerms();
    }
    if (!error_ && (!matchesAt(end, text_, at_) || chain_.joints.empty())) {
        peek();
        fail(at_, [] { return tr("A link should come here: = for a strong one, or - for a weak one."); });
    }
    if (error_)
        return;
    if ((take(u"loop") || closes) && chain_.terms.front() != chain_.terms.back()) {
        chain_.joints.push_back({false});
        chain_.terms.push_back(chain_.terms.front());
    }
    readConclusions();
}

void ChainReader::readConclusions()
{
    // Words such as "stte" tell how the solve goes on.
    static const QRegularExpression filler(uR"(([\s,;.⇒→]|[=-]+>|[a-z]+\b)*)"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    for (;;) {
        at_ = std::max(at_, filler.match(text_, at_).capturedEnd());
        if (peek().isNull() && at_ >= text_.size())
            return;
        bool places = peek() == u'+';
        CellSet cells;
        DigitSet digits;
        if (take(u"-") || take(u"+")) {
            take(u"(");
            digits = readDigits();
            take(u")");
            cells = readCells();
        } else {
            cells = readCells();
            places = take(u"=");
            if (!places && !take(u"<>") && !take(u"≠") && !take(u"!="))
                fail(at_, [] { return tr("A conclusion reads r2c2<>5, or r2c2=5."); });
            digits = readDigits();
        }
        for (const Cell cell : cells)
            for (const Digit digit : digits)
                (places ? chain_.placements : chain_.removals).push_back({cell, digit});
    }
}

} // namespace pasapas
