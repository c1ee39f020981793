#include "ui/shell/manual.h"

#include <QFile>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>
#include <QUrl>

namespace pasapas {
namespace {

/// As it is typed in a hurry. It keeps its length, so a position in it is one in the text.
QString asTyped(QString text)
{
    for (QChar& letter : text) {
        while (letter.decompositionTag() == QChar::Canonical)
            letter = letter.decomposition().front();
        letter = letter.toCaseFolded();
    }
    return text.replace(u'’', u'\'').replace(u'×', u'x').replace(u'·', u'.');
}

QString anchorOfHeading(const QString& title)
{
    static const QRegularExpression signs(QStringLiteral("[^\\p{L}\\p{N} -]"));
    return title.toLower().remove(signs).replace(u' ', u'-');
}

Manual::Chapter chapterAt(const QString& path)
{
    QFile file(path);
    Manual::Chapter chapter;
    if (file.open(QIODevice::ReadOnly))
        chapter.markdown = QString::fromUtf8(file.readAll());
    QTextDocument document;
    document.setMarkdown(chapter.markdown);
    chapter.searchable = asTyped(document.toPlainText());
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next())
        if (block.blockFormat().headingLevel() > 0)
            chapter.sections.push_back({block.text(), block.position()});
    assert(!chapter.sections.empty());
    return chapter;
}

} // namespace

Manual::Manual(const QString& language) : language_(language)
{
    for (const char* file : files)
        chapters_.push_back(chapterAt(QStringLiteral(":/manual/%1/%2").arg(language, QLatin1String(file))));
}

Manual::Place Manual::placeAt(int chapter, int position) const
{
    const std::vector<Section>& sections = chapters_.at(chapter).sections;
    const auto after = std::ranges::upper_bound(sections, position, {}, &Section::position);
    return {chapter, std::max(0, static_cast<int>(after - sections.begin()) - 1)};
}

std::optional<Manual::Place> Manual::resolve(const QUrl& link, int from) const
{
    const QString path = link.path().isEmpty() ? QLatin1String(files.at(from)) : link.path();
    const auto named = [&path](const char* file) { return path == QLatin1String(file); };
    const int chapter = static_cast<int>(std::ranges::find_if(files, named) - files.begin());
    if (!link.isRelative() || chapter == std::ssize(files))
        return std::nullopt;
    if (!link.hasFragment())
        return Place{chapter};
    for (const Section& section : chapters_.at(chapter).sections)
        if (anchorOfHeading(section.title) == link.fragment(QUrl::FullyDecoded))
            return placeAt(chapter, section.position);
    return std::nullopt;
}

std::vector<Manual::Match> Manual::find(const QString& words) const
{
    const QString sought = asTyped(words.normalized(QString::NormalizationForm_C).simplified());
    std::vector<Match> matches;
    if (sought.isEmpty())
        return matches;
    for (int chapter = 0; chapter < std::ssize(chapters_); ++chapter) {
        const QString& text = chapters_[chapter].searchable;
        for (qsizetype at = text.indexOf(sought); at >= 0; at = text.indexOf(sought, at + sought.size())) {
            const int position = static_cast<int>(at);
            matches.push_back({placeAt(chapter, position), position, static_cast<int>(sought.size())});
        }
    }
    return matches;
}

} // namespace pasapas
