#include "core/explain/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>

#include <algorithm>

namespace pasapas {

bool isLanguage(const QString& code)
{
    return std::ranges::any_of(languages, [&](const Language& known) { return code == QLatin1String(known.code); });
}

QString chooseLanguage(const QStringList& preferences)
{
    for (const QString& preference : preferences)
        if (QString code = preference.section(u'-', 0, 0).section(u'_', 0, 0).toLower(); isLanguage(code))
            return code;
    return QStringLiteral("en");
}

QString systemLanguage()
{
    return chooseLanguage(QLocale::system().uiLanguages());
}

void Translation::switchTo(const QString& code)
{
    if (code == code_)
        return;
    code_ = code;
    for (const Language& language : languages)
        if (code == QLatin1String(language.code))
            QLocale::setDefault(QLocale(QLatin1String(language.locale)));
    QCoreApplication::removeTranslator(&ours_);
    QCoreApplication::removeTranslator(&qts_);
#ifdef QT_STATIC
    const QString qtCatalogues = QStringLiteral(":/i18n");
#else
    const QString qtCatalogues = QLibraryInfo::path(QLibraryInfo::TranslationsPath);
#endif
    if (qts_.load(QStringLiteral("qtbase_") + code, qtCatalogues))
        QCoreApplication::installTranslator(&qts_);
    if (ours_.load(QStringLiteral(":/i18n/pasapas_") + code))
        QCoreApplication::installTranslator(&ours_);
}

} // namespace pasapas
