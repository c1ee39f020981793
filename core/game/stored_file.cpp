#include "core/game/stored_file.h"

#include "core/game/safe_file.h"

#include <QDir>
#include <QJsonDocument>

namespace pasapas {

QString StoredFile::tooLarge()
{
    return tr("It is larger than %1 MiB.").arg(sizeLimit >> 20);
}

Wording StoredFile::invalid(QLatin1String key)
{
    return [key] { return tr("Its “%1” is not valid.").arg(key); };
}

std::optional<StoredFile::Refusal> StoredFile::parse(const Format& format, const QByteArray& bytes,
                                                     const Reader& reader)
{
    if (bytes.size() > sizeLimit)
        return Refusal{tooLarge};
    QJsonParseError error{};
    QJsonObject saved = QJsonDocument::fromJson(bytes, &error).object();
    if (error.error != QJsonParseError::NoError)
        return Refusal{[error] { return tr("It is cut short or garbled at byte %L1.").arg(error.offset); }};
    const int version = saved.take(u"version").toInt();
    if (saved.take(u"format") != format.name || version < 1)
        return Refusal{[] { return tr("It is some other kind of file."); }};
    if (version > format.version)
        return Refusal{[] { return tr("It was saved by a newer version of Pas a Pas."); }, false};
    for (int from = version; from < format.version && format.migrate != nullptr; ++from)
        format.migrate(saved, from);
    const Wording cause = reader(saved);
    return cause ? std::optional(Refusal{cause}) : std::nullopt;
}

QByteArray StoredFile::textOf(const Format& format, QJsonObject saved)
{
    saved[u"format"] = format.name;
    saved[u"version"] = format.version;
    return QJsonDocument(saved).toJson(QJsonDocument::Compact) + '\n';
}

std::optional<QByteArray> StoredFile::bytes() const
{
    QFile file(path_);
    return file.open(QIODevice::ReadOnly) ? std::optional(file.read(std::min(file.size(), sizeLimit + 1)))
                                          : std::nullopt;
}

std::optional<StoredFile::Refusal> StoredFile::read(const Reader& reader) const
{
    const auto found = bytes();
    return found ? parse(format_, *found, reader) : Refusal{[] { return tr("It may not be read."); }, false};
}

Wording StoredFile::putAway(const Refusal& refusal) const
{
    const QString place = refusal.damaged ? setAside(path_) : path_;
    return [refusal, moved = place != path_, file = QDir::toNativeSeparators(place)] {
        if (moved)
            //: %1 is a sentence that gives the cause, and %2 a file.
            return tr("Its file is damaged. %1 It has been kept as %2").arg(refusal.cause(), file);
        //: %1 is a sentence that gives the cause, and %2 a file.
        return tr("%1 Its file has been left as it is: %2").arg(refusal.cause(), file);
    };
}

Wording StoredFile::write(const QByteArray& text, const Reader& reader) const
{
    if (text.size() > sizeLimit)
        return tooLarge;
    if (const auto refusal = reader ? parse(format_, text, reader) : std::nullopt)
        return refusal->cause;
    QDir().mkpath(QFileInfo(path_).absolutePath());
    return replaceFile(path_, text);
}

} // namespace pasapas
