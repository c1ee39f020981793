#include "ui/common/settings.h"

#include "core/explain/language.h"
#include "core/game/safe_file.h"

#include <QDir>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace pasapas {
namespace {

QStringList themeKeys()
{
    return {QStringLiteral("system"), QStringLiteral("light"), QStringLiteral("dark")};
}

const char* shareKey(Qt::Orientation orientation)
{
    return orientation == Qt::Horizontal ? "window/board-width" : "window/board-height";
}

/// As QSettings writes them, once they have been read back whole. Nothing if the folder has no room for that.
std::optional<QByteArray> iniTextOf(const QVariantMap& values, const QDir& folder)
{
    const QTemporaryDir scratch(folder.filePath(QStringLiteral("saving-XXXXXX")));
    if (!scratch.isValid())
        return std::nullopt;
    QFile file(scratch.filePath(QStringLiteral("written")));
    {
        QSettings written(file.fileName(), QSettings::IniFormat);
        for (auto member = values.begin(); member != values.end(); ++member)
            written.setValue(member.key(), member.value());
    }
    // Under the same name, QSettings would answer from memory.
    if (!file.rename(scratch.filePath(QStringLiteral("read"))) || !file.open(QIODevice::ReadOnly))
        return std::nullopt;
    const QSettings read(file.fileName(), QSettings::IniFormat);
    for (auto member = values.begin(); member != values.end(); ++member)
        if (!read.contains(member.key()) || read.value(member.key()).toString() != member.value().toString())
            return std::nullopt;
    return file.readAll();
}

} // namespace

QString Settings::language() const
{
    const QString code = value("language").toString();
    return isLanguage(code) ? code : QString();
}

ThemeChoice Settings::theme() const
{
    return static_cast<ThemeChoice>(std::max<qsizetype>(0, themeKeys().indexOf(value("theme").toString())));
}

void Settings::setTheme(ThemeChoice choice)
{
    store("theme", themeKeys().at(static_cast<int>(choice)));
}

Settings::HintSize Settings::hintSize() const
{
    const QString key = value("play/hint-size").toString();
    return key == u"digit" ? HintSize::Digit : key == u"step" ? HintSize::Step : HintSize::Automatic;
}

void Settings::setHintSize(HintSize size)
{
    constexpr std::array keys{"automatic", "digit", "step"};
    store("play/hint-size", QLatin1String(keys.at(static_cast<std::size_t>(size))));
}

Settings::Fetching Settings::fetching() const
{
    const QString key = value("links/fetch").toString();
    return key == u"always" ? Fetching::Always : key == u"never" ? Fetching::Never : Fetching::Ask;
}

void Settings::setFetching(Fetching fetching)
{
    constexpr std::array keys{"ask", "always", "never"};
    store("links/fetch", QLatin1String(keys.at(static_cast<std::size_t>(fetching))));
}

int Settings::zoom() const
{
    constexpr int farthest = 24;
    return std::clamp(value("window/zoom").toInt(), -farthest, farthest);
}

std::optional<double> Settings::boardShare(Qt::Orientation orientation) const
{
    const int perMille = value(shareKey(orientation)).toInt();
    return perMille > 0 && perMille < 1000 ? std::optional(perMille / 1000.0) : std::nullopt;
}

void Settings::setBoardShare(Qt::Orientation orientation, std::optional<double> share)
{
    keep(shareKey(orientation), qRound(share.value_or(0) * 1000));
}

PuzzleSpec Settings::spec() const
{
    const auto variant =
        Variant::read(value("play/size", Variant().size).toInt(), value("play/rules").toString().toStdString());
    return {.grade = gradeWithKey(value("play/grade").toString().toStdString()).value_or(Grade::Easy),
            .symmetry = isOn(symmetricGivens) ? Symmetry::Rotate : Symmetry::None,
            .variant = variant && !variant->grades().empty() ? *variant : Variant()};
}

void Settings::setSpec(const PuzzleSpec& spec)
{
    changes_.insert(QStringLiteral("play/size"), spec.variant.size);
    changes_.insert(QStringLiteral("play/rules"), QString::fromStdString(spec.variant.names()));
    store("play/grade", QString::fromStdString(std::string(keyOf(spec.grade))));
}

QString Settings::folder() const
{
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return value("files/folder", QDir(documents).exists() ? documents : QDir::homePath()).toString();
}

QVariant Settings::value(const char* key, const QVariant& otherwise) const
{
    return changes_.value(QLatin1String(key), stored_.value(QLatin1String(key), otherwise));
}

void Settings::store(const char* key, const QVariant& value)
{
    keep(key, value);
    emit changed();
}

void Settings::keep(const char* key, const QVariant& value)
{
    changes_.insert(QLatin1String(key), value);
    save();
}

void Settings::save()
{
    // Another running copy may have changed other keys.
    stored_.sync();
    QVariantMap values;
    for (const QString& key : stored_.allKeys())
        values.insert(key, stored_.value(key));
    const auto isStored = [&](const QString& key) {
        return values.contains(key) && values.value(key).toByteArray() == changes_.value(key).toByteArray();
    };
    if (!unsaved_ && std::ranges::all_of(changes_.keys(), isStored))
        return;
    values.insert(changes_);
    const QFileInfo file(stored_.fileName());
    QDir().mkpath(file.path());
    const auto text = !file.exists() || file.isReadable() ? iniTextOf(values, file.dir()) : std::nullopt;
    unsaved_ = !text || replaceFile(file.filePath(), *text);
    if (unsaved_)
        emit failed([folder = QDir::toNativeSeparators(file.path())] {
            return tr("Your settings could not be saved in %1. The disk may be full, or the folder read-only.")
                .arg(folder);
        });
}

} // namespace pasapas
