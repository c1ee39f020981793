#pragma once

#include <QStringList>
#include <QTranslator>

#include <array>

namespace pasapas {

struct Language {
    const char* code;
    const char* ownName;
    const char* locale; ///< For numbers and dates.
};

// With Spain's locale Qt 6.4 writes two million as 2000.000. Uruguay's has the same separators, and groups them all.
inline constexpr std::array languages{Language{"ca", "Català", "ca"}, Language{"es", "Español", "es_UY"},
                                      Language{"en", "English", "en_GB"}};

bool isLanguage(const QString& code);
/// The first of a user's preferences, such as "ca-ES", that we speak; English if there is none.
QString chooseLanguage(const QStringList& preferences);
QString systemLanguage();

/// Keeps our catalogue and Qt's own installed, in one language, for as long as it lives.
class Translation {
public:
    explicit Translation(const QString& code) { switchTo(code); }

    void switchTo(const QString& code);

private:
    QString code_;
    QTranslator ours_;
    QTranslator qts_;
};

} // namespace pasapas
