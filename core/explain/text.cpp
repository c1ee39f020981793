#include "core/explain/text.h"

#include <QList>
#include <QTextBoundaryFinder>

namespace pasapas {

QString Text::plain() const
{
    QString plain;
    for (const Span& span : spans_)
        plain += span.words;
    return plain;
}

std::vector<Text> Text::sentences(int veryShort) const
{
    const QString all = plain();
    QList<qsizetype> starts{0};
    QTextBoundaryFinder finder(QTextBoundaryFinder::Sentence, all);
    for (qsizetype start = 0, end = finder.toNextBoundary(); end > 0;
         start = std::exchange(end, finder.toNextBoundary()))
        if (end - start > veryShort && start - starts.last() > veryShort / 2)
            starts << start;
    starts << all.size();

    std::vector<Text> sentences;
    for (qsizetype index = 0; index + 1 < starts.size() && !empty(); ++index) {
        const qsizetype end = starts[index + 1] - (all[starts[index + 1] - 1] == u' ' ? 1 : 0);
        Text& sentence = sentences.emplace_back();
        qsizetype at = 0;
        for (Span span : spans_) {
            const qsizetype begin = std::exchange(at, at + span.words.size());
            const qsizetype from = std::max(begin, starts[index]);
            span.words = all.mid(from, std::max<qsizetype>(0, std::min(at, end) - from));
            sentence.append(std::move(span));
        }
    }
    return sentences;
}

void Text::append(Span span)
{
    if (span.words.isEmpty())
        return;
    if (!empty() && spans_.back().role == Role::Plain && span.role == Role::Plain)
        spans_.back().words += span.words;
    else
        spans_.push_back(std::move(span));
}

Text& Text::operator+=(const Text& sentence)
{
    if (!empty() && !sentence.empty())
        append({QStringLiteral(" ")});
    for (const Span& span : sentence.spans_)
        append(span);
    return *this;
}

} // namespace pasapas
