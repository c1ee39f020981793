#include "core/formats/text/rule_words.h"

#include "core/board/kinds/kinds.h"

#include <QRegularExpression>
#include <QSet>
#include <QStringList>

namespace pasapas {

using namespace Qt::StringLiterals;

namespace {

/// Rules that people name, ours or not.
constexpr QStringView variantNames =
    u"diagonal|latin|magic|killer|jigsaw|irregular|windoku|hyper|anti-?\\w+|knight|king|thermo|arrow|kropki|xv|"
    u"sandwich|"
    u"renban|whisper|palindrome|(?:non-?)?consecutive|disjoint|odd|even|quadruple|clone";
constexpr QStringView cellName = uR"((?:[a-p]\d\d?|r\d\d?c\d\d?)\b)";

/// The words of the kinds that lie on cells, but for cages, which have many spellings; and that of the rules that are
/// not understood.
const QStringList& ownKeys()
{
    static const QStringList keys = [] {
        QStringList words{u"unread"_s};
        for (const ConstraintKind* kind : kinds::all())
            if (kind->layout != Layout::Board && kind != &kinds::cage)
                words << QString::fromUtf8(kind->word);
        return words;
    }();
    return keys;
}

/// `NAME` stands for the name of a rule, `KEY` for one of our own keys, and `CELL` for that of a cell.
QRegularExpression rulePattern(QString pattern)
{
    return QRegularExpression(pattern.replace(u"NAME"_s, u"(?:%1)"_s.arg(variantNames))
                                  .replace(u"KEY"_s, ownKeys().join(u'|'))
                                  .replace(u"CELL"_s, cellName.toString()),
                              QRegularExpression::CaseInsensitiveOption);
}

/// A key and its sign. After a colon, or with a key that is not ours, the value must look like a rule too.
const QRegularExpression& keyPattern()
{
    static const QRegularExpression key = rulePattern(
        uR"((?<=^|[\s,;"`#(])(?:(rules?|regions?|cages?|KEY)\s*=)"
        uR"(|(rules?|variants?|constraints?)\s*[:=](?=\s*(?:NAME|x\b))|(regions?)\s*:(?=\s*\w{16}|\s*(?:\d{4,9}\s+){3}))"
        uR"(|(cages?)\s*:(?=\s*(?:\d+\s*[:=]|$))|(?!diagonal\w*\s*=\W*[\d.]{16})(NAME\w*)\s*=|([a-z][\w-]+)\s*[:=](?=\s*(?:\d+\s*:\s*)?CELL\s*[+-]\s*CELL)))"_s);
    return key;
}

/// The names that follow one another at the start, and after the first only those known to be rules.
QString tidyNames(const QString& value)
{
    static const QRegularExpression list =
        rulePattern(uR"(^\s*([\w-]+(?:\s*[,;+&]\s*[a-z][\w-]*| +(?:and |i |y )? *NAME[\w-]*)*))"_s);
    static const QRegularExpression joint(uR"((?:[\s,;+&]|\b(?:and|i|y)\b)+)"_s);
    return list.match(value).captured(1).toLower().replace(joint, u","_s);
}

QString tidyCages(const QString& value)
{
    static const QRegularExpression spaced(uR"(\s*([+:=])\s*)"_s);
    static const QRegularExpression joint(uR"([\s,;]+)"_s);
    static const QRegularExpression partOfCage = rulePattern(uR"(:|\+|^CELL)"_s);
    QStringList cages = QString(value).replace(spaced, u"\\1"_s).replace(u'=', u':').split(joint, Qt::SkipEmptyParts);
    // A rating or a name may follow. Whatever could be a cage stays, to be read or refused.
    while (cages.size() > 1 && !cages.last().contains(partOfCage))
        cages.removeLast();
    return cages.join(u',');
}

QString tidyRegions(const QString& value)
{
    static const QRegularExpression joint(uR"([\s,;|/]+)"_s);
    // Its rows or its cells may stand apart, and whatever follows them has another length.
    const QStringList groups = value.split(joint, Qt::SkipEmptyParts);
    QString symbols;
    for (const QString& group : groups) {
        if (group.size() != groups.first().size())
            break;
        symbols += group;
    }
    return symbols;
}

} // namespace

qsizetype RuleWords::find(const QString& text)
{
    return text.contains(u'=') || text.contains(u':') ? text.indexOf(keyPattern()) : -1;
}

std::optional<QString> RuleWords::joined(const QString& text, const QString& next)
{
    static const QRegularExpression cages = rulePattern(uR"(^[a-r\d\s,;+:=]*$)"_s);
    static const QRegularExpression someCage = rulePattern(uR"([+:=]\s*CELL|CELL\s*[+,;]|^\s*\d*[+,;]\s*\d*:?\s*$)"_s);
    static const QRegularExpression broken = rulePattern(uR"((?:[+:=]|[+:]\s*[a-p]|,\s*\d+)\s*$)"_s);
    static const QRegularExpression opensCage(uR"(^\s*\d+\s*[:=])"_s);
    static const QRegularExpression names = rulePattern(uR"(^[\s,;]*NAME[\w-]*(?:[\s,;]+[\w-]+)?\s*$)"_s);
    static const QRegularExpression inRegions = rulePattern(uR"(regions?\s*[:=]([\w\s]*)$)"_s);
    static const QRegularExpression symbols(uR"(^[\w\s]+$)"_s);
    static const QRegularExpression puzzle(uR"(^\s*[\w.]{9,}\s)"_s);
    // Only its end matters, and a long one would be searched again for every line.
    const QString end = text.right(1000);
    if (next.trimmed().isEmpty() || (find(next) > 0 && next.contains(puzzle) && !end.contains(inRegions)))
        return std::nullopt;
    if (find(next.trimmed()) == 0 || (next.contains(names) && text.trimmed().endsWith(u',')))
        return text + u' ' + next;
    if (const auto regions = inRegions.match(end); regions.hasMatch() && next.contains(symbols)) {
        // A map of regions is whole when it has as many cells as its symbols make.
        const QString map = regions.captured(1).simplified().remove(u' ');
        const qsizetype kinds = QSet<QChar>(map.begin(), map.end()).size();
        const bool whole = kinds >= 3 && map.size() == kinds * kinds && map.count(map.front()) == kinds;
        return whole ? std::nullopt : std::optional(text.trimmed() + next.simplified().remove(u' '));
    }
    if (!next.contains(cages) || !(next.contains(someCage) || end.contains(broken)))
        return std::nullopt;
    return text.trimmed() + (next.contains(opensCage) && !end.contains(broken) ? u","_s : QString()) + next.trimmed();
}

QString RuleWords::tidied(const QString& words)
{
    static const QRegularExpression comment(uR"(["`#\t)].*)"_s, QRegularExpression::DotMatchesEverythingOption);
    QStringList tidy;
    for (auto match = keyPattern().match(words); match.hasMatch();) {
        const auto next = keyPattern().match(words, match.capturedEnd());
        const QString key = match.captured(match.lastCapturedIndex()).toLower();
        const QString value =
            words.mid(match.capturedEnd(), next.hasMatch() ? next.capturedStart() - match.capturedEnd() : -1)
                .trimmed()
                .remove(comment);
        if (key == u"unread")
            tidy << key + u'=' + value.section(u' ', 0, 0);
        else if (ownKeys().contains(key) || ownKeys().contains(key + u's'))
            tidy << (ownKeys().contains(key) ? key : key + u's') + u'=' + tidyCages(value);
        else if (key.startsWith(u"cage"))
            tidy << u"cages="_s + tidyCages(value);
        else if (key.startsWith(u"region"))
            tidy << u"regions="_s + tidyRegions(value);
        else if (key.startsWith(u"rule") || key.startsWith(u"variant") || key.startsWith(u"constraint"))
            tidy << u"rules="_s + (tidyNames(value).isEmpty() ? value.left(20).remove(u' ') : tidyNames(value));
        else
            tidy << key + u'=' + value.left(20).remove(u' ');
        match = next;
    }
    return tidy.join(u' ');
}

} // namespace pasapas
