#include "core/explain/text.h"

namespace pasapas {

QString Text::plain() const
{
    QString plain;
    for (const Span& span : spans_)
        plain += span.words;
    return plain;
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
