#pragma once

#include "core/explain/text.h"

#include <numeric>

namespace pasapas {

/// "3 + 4 − 2 = 5", or just the total if the terms are one or too many.
inline Text reckoningOf(const std::vector<int>& terms)
{
    constexpr std::size_t mostTerms = 6;
    const auto signedNumber = [](int number) { return QString::number(number).replace(u'-', u'\u2212'); };
    QString words;
    for (const int term : terms.size() > 1 && terms.size() <= mostTerms ? terms : std::vector<int>())
        words += words.isEmpty()
                     ? signedNumber(term)
                     : QStringLiteral("\u00a0%1\u00a0%2").arg(QChar(term < 0 ? u'\u2212' : u'+')).arg(std::abs(term));
    Text text;
    text.append({words + (words.isEmpty() ? QString() : QStringLiteral("\u00a0=\u00a0")) +
                     signedNumber(std::accumulate(terms.begin(), terms.end(), 0)),
                 Role::Strong});
    return text;
}

/// About how long it is to read. Each figure and sign of an addition counts.
inline qsizetype wordsIn(const Text& text)
{
    const QString plain = text.plain();
    return plain.count(u' ') + plain.count(QChar::Nbsp);
}

} // namespace pasapas
