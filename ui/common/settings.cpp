#include "ui/common/settings.h"

#include "core/explain/language.h"

namespace pasapas {
namespace {

QStringList themeKeys()
{
    return {QStringLiteral("system"), QStringLiteral("light"), QStringLiteral("dark")};
}

} // namespace

QString Settings::language() const
{
    const QString code = stored_.value("language").toString();
    return isLanguage(code) ? code : QString();
}

ThemeChoice Settings::theme() const
{
    return static_cast<ThemeChoice>(std::max<qsizetype>(0, themeKeys().indexOf(stored_.value("theme").toString())));
}

void Settings::setTheme(ThemeChoice choice)
{
    store("theme", themeKeys().at(static_cast<int>(choice)));
}

Grade Settings::grade() const
{
    return gradeWithKey(stored_.value("play/grade").toString().toStdString()).value_or(Grade::Easy);
}

void Settings::setGrade(Grade grade)
{
    store("play/grade", QString::fromStdString(std::string(keyOf(grade))));
}

void Settings::store(const char* key, const QVariant& value)
{
    stored_.setValue(QLatin1String(key), value);
    emit changed();
}

} // namespace pasapas
