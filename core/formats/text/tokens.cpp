#include "core/formats/text/tokens.h"

#include "core/formats/cell_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace pasapas {

QString undressed(const QString& plainLine)
{
    static const QRegularExpression dressing(
        QStringLiteral(
            // A chat's date or time, and its speaker.
            R"(^\s*(\[?\d{1,4}[./-]\d\d?[./-]\d{1,4},? \d\d?:\d\d(:\d\d)?( ?[ap]\.?m\.?)?\]?|\[\d\d?:\d\d[^\]]{0,24}\])( [^:]{1,40}:)?)"
            R"(|^\s*\d\d?:\d\d(:\d\d)? <[^<>]{1,40}>)"
            // A remark after an arrow.
            R"(|\s<-+ [a-z]{2}[^=:]*$)"
            // Quoting, tags and entities.
            R"(|^(>\ ?)+|</?[a-z]\w*(\s[^<>]*)?/?>|&(nbsp|gt|lt|quot);)"
            // What opens and closes a row in a program, and the decimals that it gives a whole number.
            R"(|\b[a-z][\w.]{0,20}\((?=\[)|(?<=[\])}])\s*[,;]\s*(dtype.*)?$|(?<=\d)(\.0+)?e\+00)"),
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression decimalComma(QStringLiteral(R"((?<=\d),0+(?=[;\t]|$))"));
    QString text = plainLine;
    if (std::ranges::all_of(plainLine, [](QChar c) { return c == u' ' || isCellSymbol(c); }))
        return text;
    if (text.count(u';') + text.count(u'\t') > 2)
        text.remove(decimalComma);
    return text.replace(dressing, QStringLiteral(" "));
}

std::vector<Token> tokenize(QStringView text)
{
    const auto isLetterAt = [text](qsizetype at) {
        return at >= 0 && at < text.size() && (text[at] == u'/' || (text[at].isLetter() && !isBlankSymbol(text[at])));
    };
    std::vector<Token> tokens;
    qsizetype begun = 0;
    for (qsizetype at = 0; at <= text.size(); ++at) {
        const QChar next = at < text.size() ? text[at] : u' ';
        // A question mark beside a letter belongs to a link or a sentence.
        if (next == u'?' ? !isLetterAt(at - 1) && !isLetterAt(at + 1) : isCellSymbol(next))
            continue;
        const bool separates = QStringView(u"\t,;|:=#").contains(next);
        if (!separates && !next.isSpace() && !QStringView(u"?!+\"'`“”‘’«»[](){}<>/\\&").contains(next))
            continue;
        if (const QStringView piece = text.mid(begun, at - begun); !piece.isEmpty())
            tokens.push_back(
                {std::ranges::all_of(piece, isCellSymbol) ? Token::Kind::Cells : Token::Kind::Word, piece.toString()});
        if (separates)
            tokens.push_back({Token::Kind::Separator, next});
        begun = at + 1;
    }
    return tokens;
}

} // namespace pasapas
