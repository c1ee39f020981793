#include "core/formats/fpuzzles/metadata.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QRegularExpression>

namespace pasapas {

using namespace Qt::StringLiterals;

namespace {

QRegularExpressionMatch metadataIn(const QJsonValue& cage)
{
    static const QRegularExpression form(uR"(^(?:([a-z]{3,20}):\s*(.*)|FOW|FOGLIGHT)$)"_s,
                                         QRegularExpression::CaseInsensitiveOption |
                                             QRegularExpression::DotMatchesEverythingOption);
    return form.match(cage[u"value"].toString().trimmed());
}

/// A setter who edits the text makes it their own.
QString digestOf(const QString& ruleset)
{
    return QString::fromLatin1(QCryptographicHash::hash(ruleset.toUtf8(), QCryptographicHash::Sha1).toHex().left(12));
}

} // namespace

bool isMetadataCage(const QJsonValue& cage)
{
    return metadataIn(cage).hasMatch();
}

QJsonObject withMetadataInPlace(QJsonObject object)
{
    const auto offer = [&object](const QString& name, const QJsonValue& value) {
        const QString key = name == u"rules" ? u"ruleset"_s : name;
        const bool known = QStringList{"title",      "author",   "ruleset",  "solution", "source",
                                       "antiknight", "antiking", "norowcol", "pasapas"}
                               .contains(key);
        if (known && object.value(key).toString().isEmpty() && !object.value(key).isArray() &&
            !object.value(key).toBool() && value != u"false"_s)
            object[key] = value;
        return known;
    };
    const QJsonObject metadata = object.value(u"metadata").toObject();
    for (auto member = metadata.begin(); member != metadata.end(); ++member)
        offer(member.key(), member.value());

    // The others stay among the drawings, unseen, where fog is looked for.
    QJsonArray drawn;
    QJsonArray ruling;
    for (const bool killer : {false, true})
        for (const auto& cage : object.value(killer ? u"killercage" : u"cage").toArray())
            if (const auto match = metadataIn(cage); !offer(match.captured(1).toLower(), match.captured(2)))
                (killer && !match.hasMatch() ? ruling : drawn).append(cage);
    object[u"cage"] = drawn;
    if (object.value(u"killercage").isArray())
        object[u"killercage"] = ruling;
    return object;
}

QJsonObject sourceCage(const QString& ruleset, bool sukaku)
{
    return {{"cells", QJsonArray()},
            {"value", u"source: Pas a Pas, text %1%2"_s.arg(digestOf(ruleset), sukaku ? u", Sukaku"_s : QString())}};
}

bool hasOwnRuleset(const QJsonObject& object)
{
    return object[u"source"].toString().contains(digestOf(object[u"ruleset"].toString()));
}

bool isOwnLink(const QJsonObject& object)
{
    return object[u"source"].toString().startsWith(u"Pas a Pas");
}

bool isOwnSukaku(const QJsonObject& object)
{
    return isOwnLink(object) && object[u"source"].toString().endsWith(u"Sukaku");
}

} // namespace pasapas
