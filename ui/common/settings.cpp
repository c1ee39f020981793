#include "ui/common/settings.h"

#include "core/explain/language.h"

#include <QDir>
#include <QStandardPaths>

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

Order Settings::order() const
{
    const auto variant = Variant::read(stored_.value("play/size", Variant().size).toInt(),
                                       stored_.value("play/rules").toString().toStdString());
    return {.grade = gradeWithKey(stored_.value("play/grade").toString().toStdString()).value_or(Grade::Easy),
            .symmetry = isOn(symmetricGivens) ? Symmetry::Rotate : Symmetry::None,
            .variant = variant && !variant->grades().empty() ? *variant : Variant()};
}

void Settings::setOrder(const Order& order)
{
    stored_.setValue("play/size", order.variant.size);
    stored_.setValue("play/rules", QString::fromStdString(order.variant.names()));
    store("play/grade", QString::fromStdString(std::string(keyOf(order.grade))));
}

QString Settings::folder() const
{
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return stored_.value("files/folder", QDir(documents).exists() ? documents : QDir::homePath()).toString();
}

void Settings::store(const char* key, const QVariant& value)
{
    stored_.setValue(QLatin1String(key), value);
    emit changed();
}

} // namespace pasapas
